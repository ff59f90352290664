//! What is agreed before a series.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{Kind, Ruleset};
use crate::model::name::{Name, NameRule};
use crate::model::seat::Seat;

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };
/// The numbers of racks that a race can be to.
pub const RACES: [u32; 5] = [1, 2, 3, 5, 7];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(rename = "rules")]
    pub options: Ruleset,
    /// Who has each seat. Practice uses only the first.
    pub players: [Player; 2],
    pub breaker: Seat,
    /// How many racks win the race: one of [`RACES`].
    pub race: u32,
    pub breaks: Breaks,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The person's name, which is kept while the computer has the seat.
    pub name: Name,
    /// The computer's level, if it has the seat.
    pub computer: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Breaks {
    Alternate,
    Winner,
}

impl Default for Terms {
    fn default() -> Self {
        Self::of(Ruleset::new(Kind::EightBall))
    }
}

impl Terms {
    /// One rack between two people who have not given their names.
    pub fn of(options: Ruleset) -> Self {
        Self {
            options,
            players: [1, 2].map(|number| Player { name: Name::numbered(number), computer: None }),
            breaker: Seat::First,
            race: 1,
            breaks: Breaks::Alternate,
        }
    }

    /// Whether one person has the table, with no rules.
    pub fn is_practice(&self) -> bool {
        self.options.is_practice
    }

    pub fn computer(&self, seat: Seat) -> Option<Level> {
        self.players[seat].computer.filter(|_| !self.is_practice())
    }

    pub fn name(&self, seat: Seat) -> Name {
        let person = || self.players[seat].name.clone();
        self.computer(seat).map_or_else(person, |level| Name::computer_at(level.into()))
    }

    pub(in crate::model::games::billiards) fn check(&self) -> Result<(), Refusal> {
        let [first, second] = &self.players;
        NAME_RULE.admit(&first.name, None)?;
        NAME_RULE.admit(&second.name, Some(&first.name))?;
        if !self.options.is_sound() {
            return Err(Refusal::Unsuited);
        }
        if RACES.contains(&self.race) { Ok(()) } else { Err(Refusal::Race) }
    }
}
