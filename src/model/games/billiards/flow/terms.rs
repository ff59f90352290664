//! What is agreed before a series.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{Company, Kind, Ruleset};
use crate::model::{Chair, Name, NameRule, Seat, Several};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };
/// The numbers of racks that a race can be to.
pub const RACES: [u32; 5] = [1, 2, 3, 5, 7];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(rename = "rules")]
    pub options: Ruleset,
    /// Who has each chair. Practice uses only the first.
    pub players: Several<Player>,
    /// The side that breaks first.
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
    /// One rack between people who have not given their names.
    pub fn of(options: Ruleset) -> Self {
        let player = |number| Player { name: Name::numbered(number), computer: None };
        let others = (3..).take(options.company.players.saturating_sub(2)).map(player);
        Self {
            options,
            players: Several::from([1, 2].map(player)).with(others),
            breaker: Seat::First,
            race: 1,
            breaks: Breaks::Alternate,
        }
    }

    /// Whether one person has the table, with no rules.
    pub fn is_practice(&self) -> bool {
        self.options.is_practice
    }

    pub fn computer(&self, chair: impl Into<Chair>) -> Option<Level> {
        self.players.at(chair.into())?.computer.filter(|_| !self.is_practice())
    }

    pub fn name(&self, chair: impl Into<Chair>) -> Name {
        let names = self.lineup(0).names;
        names.at(chair.into()).unwrap_or(&names[Seat::First]).clone()
    }

    /// Another game, between the first two of these players.
    pub(super) fn for_two(&self, options: Ruleset) -> Self {
        let options = Ruleset { company: Company::default(), ..options };
        Self { options, players: self.players.pair().into(), ..self.clone() }
    }

    pub(in crate::model::games::billiards) fn check(&self) -> Result<(), Refusal> {
        for (chair, Player { name, .. }) in self.players.seated() {
            NAME_RULE.admit(name, None)?;
            for earlier in self.players.iter().take(chair.index()) {
                NAME_RULE.admit(name, Some(&earlier.name))?;
            }
        }
        let (game, Company { players, way, .. }) =
            (self.options.kind.logged_as(), self.options.company);
        let is_seated = players == self.players.len()
            && game.seats(players)
            && way == game.way_for(players, way);
        if !(is_seated && self.options.is_sound()) {
            return Err(Refusal::Unsuited);
        }
        if RACES.contains(&self.race) { Ok(()) } else { Err(Refusal::Race) }
    }
}
