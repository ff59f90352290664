//! The names that Parlour gives. They are stored and sent in English, and translated when shown.

use super::Name;
use crate::model::Level;

#[derive(Clone, Copy)]
pub(crate) struct Stock {
    pub key: &'static str,
    /// Which of several that are alike it is, from 2.
    pub number: Option<u8>,
}

/// How each language shows the stock names, and the Mind Reader's. A test of the catalogues holds
/// them to this.
const AS_SHOWN: [[&str; 6]; 6] = [
    ["guest", "guest 2", "player 1", "player 2", "computer", "mind reader"],
    ["gast", "gast 2", "spieler 1", "spieler 2", "computer", "gedankenleser"],
    ["invitado", "invitado 2", "jugador 1", "jugador 2", "máquina", "mentalista"],
    ["invité", "invité 2", "joueur 1", "joueur 2", "ordinateur", "télépathe"],
    ["访客", "访客2", "玩家1", "玩家2", "电脑", "读心大师"],
    ["ضيف", "ضيف 2", "لاعب 1", "لاعب 2", "الحاسوب", "قارئ الأفكار"],
];

impl Name {
    /// Whether it could be taken for a guest's or a computer's, at any level and in any language.
    pub fn is_reserved(&self) -> bool {
        let key = self.key();
        let without_level = key.split(['(', '（']).next().unwrap_or_default().trim();
        AS_SHOWN.as_flattened().contains(&without_level) || self.stock().is_some()
    }

    /// What the computer is called. A game lets it be typed too, and that player is a guest.
    pub fn computer() -> Self {
        Self("Computer".to_owned())
    }

    /// What the computer is called where it plays at several levels.
    pub fn computer_at(level: Level) -> Self {
        Self(format!("Computer ({})", level.token()))
    }

    /// The level of the computer that has this name, if one has.
    pub fn computer_level(&self) -> Option<Level> {
        let rest = self.unrepeated().0.strip_prefix("Computer")?;
        if rest.is_empty() {
            Some(Level::Unrecorded)
        } else {
            rest.strip_prefix(" (")?.strip_suffix(')')?.parse().ok()
        }
    }

    /// What a person is called until they give a name.
    pub(in crate::model) fn numbered(number: u8) -> Self {
        Self(format!("Player {number}"))
    }

    /// What one guest is called, and then a second.
    pub(in crate::model) fn guests() -> [Self; 2] {
        ["Guest", "Guest 2"].map(|name| Self(name.to_owned()))
    }

    /// What the guest or computer is called that is the `number`th of this name in a match.
    pub(in crate::model) fn repeated(&self, number: usize) -> Self {
        if number > 1 { Self(format!("{} {number}", self.0)) } else { self.clone() }
    }

    fn unrepeated(&self) -> (&str, Option<u8>) {
        let parts = self.0.rsplit_once(' ').and_then(|(stem, end)| Some((stem, end.parse().ok()?)));
        match parts {
            Some((stem @ "Guest", number @ 3..=8)) => (stem, Some(number)),
            Some((stem, number @ 2..=8)) if stem.ends_with(')') => (stem, Some(number)),
            _ => (&self.0, None),
        }
    }

    pub(crate) fn stock(&self) -> Option<Stock> {
        let (stem, number) = self.unrepeated();
        let key = match stem {
            "Guest" => "guest",
            "Guest 2" => "second-guest",
            "Player 1" => "first-player",
            "Player 2" => "second-player",
            "Computer" => "computer",
            "Computer (random)" => "random",
            "Computer (mindreader)" => "mindreader",
            "Computer (easy)" => "easy",
            "Computer (medium)" => "medium",
            "Computer (perfect)" => "perfect",
            "Computer (expert)" => "expert",
            _ => return None,
        };
        Some(Stock { key, number })
    }
}
