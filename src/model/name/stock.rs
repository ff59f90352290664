//! The names that Parlour gives. They are stored and sent in English, and translated when shown.

use super::Name;
use crate::model::level::Level;

#[derive(Clone, Copy)]
pub(crate) struct Stock {
    pub key: &'static str,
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
        AS_SHOWN.as_flattened().contains(&without_level)
    }

    /// What the computer is called. A game lets it be typed too, and that player is a guest.
    pub fn computer() -> Self {
        Self("Computer".to_owned())
    }

    /// What the computer is called where it plays at several levels.
    pub(in crate::model) fn computer_at(level: Level) -> Self {
        Self(format!("Computer ({})", level.token()))
    }

    /// The level of the computer that has this name, if one has.
    pub fn computer_level(&self) -> Option<Level> {
        let rest = self.0.strip_prefix("Computer")?;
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

    pub(crate) fn stock(&self) -> Option<Stock> {
        let key = match self.as_str() {
            "Guest" => "guest",
            "Guest 2" => "second-guest",
            "Player 1" => "first-player",
            "Player 2" => "second-player",
            "Computer" => "computer",
            "Computer (easy)" => "easy",
            "Computer (medium)" => "medium",
            "Computer (perfect)" => "perfect",
            "Computer (expert)" => "expert",
            _ => return None,
        };
        Some(Stock { key })
    }
}
