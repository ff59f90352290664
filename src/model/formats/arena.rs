//! Versions 1 and 2 of the Arena's session. Text that the players had not yet reached is empty.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Session;
use crate::model::games::arena::{Abilities, Arena, Dealing, Drafter, Format, Look};
use crate::model::results::Side;
use crate::model::{History, Lineup, Match, Name, Seat, Step, Tally};

#[derive(Deserialize)]
struct Old {
    name1: String,
    name2: String,
    abilities1: String,
    abilities2: String,
    seed: String,
    turns: u32,
    earlier: Tally,
    /// Since version 2.
    #[serde(default)]
    choices: Choices,
}

#[derive(Default, Deserialize)]
struct Choices {
    next: Format,
    drafter: Option<Drafter>,
    looks: Option<[Look; 2]>,
    dealt: Format,
    picks: String,
    blows: String,
}

impl Session for Arena {
    fn upgrade(text: &str, id: u64) -> Option<Value> {
        let old: Old = serde_json::from_str(text).ok()?;
        let names = [&old.name1, &old.name2];
        if old.name2.is_empty() {
            return Some(json!({ "naming": Some(&old.name1).filter(|name| !name.is_empty()) }));
        } else if old.abilities1.is_empty() {
            return Some(json!({ "named": names }));
        }
        let bare = [Abilities::from_text(&old.abilities1)?, Abilities::from_text(&old.abilities2)?];
        let current = if old.seed.is_empty() { None } else { Some(old.as_match(bare, id)?) };
        let Choices { next, drafter, looks, .. } = old.choices;
        Some(json!({ "series": {
            "names": names, "bare": bare, "current": current, "turns": old.turns,
            "format": next, "drafter": drafter, "looks": looks.unwrap_or(Look::USUAL),
        } }))
    }
}

impl Old {
    fn as_match(&self, bare: [Abilities; 2], id: u64) -> Option<Match<Dealing>> {
        let Choices { drafter, dealt, picks, blows, .. } = &self.choices;
        let side = |name: &String| Name::try_from(name.clone()).ok().map(Side::Named);
        let mut lineup = Lineup::new(id, dealt.game(), [side(&self.name1)?, side(&self.name2)?]);
        lineup.computers[Seat::Second] =
            drafter.filter(|_| *dealt == Format::Draft).map(Drafter::level);
        let mut steps = vec![Step::Chance(self.seed.parse().ok()?)];
        for pick in picks.split_terminator('-') {
            steps.push(Step::One(pick.parse().ok()?));
        }
        steps.extend(blows.parse().ok().map(Step::Chance));
        Match::new(lineup, Some(bare), History { score: self.earlier, ..History::default() })?
            .after(steps)
    }
}
