//! The log of finished games, and what can be read from it.
//!
//! Games meet the rest of Parlour here: each gives back a [`Finished`].

mod career;
pub mod csv;
mod entry;
pub mod log;
mod ranking;
mod ratings;
mod standings;
#[cfg(test)]
mod tests;

use std::ops::Not;

use serde::{Deserialize, Serialize};

pub use career::{Career, Form};
pub use entry::{Entry, Party, ResultId};
pub use ranking::Ranking;
pub use ratings::FIRST_RATING;
pub use standings::{Scope, Standing, Standings};

use super::games::Variant;
use super::{Chair, Level, Name, Outcome, Seat, Several, Tally};

pub const MAX_RESULTS: usize = 100_000;

/// Who has a seat, as a game knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Named(Name),
    Computer(Level),
}

impl Side {
    pub const fn name(&self) -> Option<&Name> {
        if let Self::Named(name) = self { Some(name) } else { None }
    }

    pub const fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = *self { Some(level) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub game: Variant,
    pub sides: Several<Side>,
    /// The first side's rounds. A game without rounds counts as one, as does a group's.
    pub score: Tally,
    /// There if more than two played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Ranking>,
    /// Whether anyone had aids.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub has_aids: bool,
    /// Whether a coach showed anyone a shot.
    #[serde(default)]
    pub has_hints: bool,
    /// Whatever else the game's own statistics need, such as the weapon that was picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<u8>,
}

impl Finished {
    pub fn won_by(winner: Option<Seat>, game: Variant, sides: impl Into<Several<Side>>) -> Self {
        let outcome = match winner {
            Some(Seat::First) => Outcome::Won,
            Some(Seat::Second) => Outcome::Lost,
            None => Outcome::Tied,
        };
        Self::new(game, sides, Tally::from_iter([outcome]))
    }

    pub fn new(game: Variant, sides: impl Into<Several<Side>>, score: Tally) -> Self {
        let (ranking, has_aids, has_hints, note) = Default::default();
        Self { game, sides: sides.into(), score, ranking, has_aids, has_hints, note }
    }

    pub fn ranked(game: Variant, sides: Several<Side>, ranking: Ranking) -> Self {
        let score = Tally::from_iter([ranking.outcome(Chair::First)]);
        Self { ranking: sides.is_group().then_some(ranking), ..Self::new(game, sides, score) }
    }

    /// `None` if they had no part in it.
    pub fn outcome_of(&self, name: &Name) -> Option<Outcome> {
        let (chair, _) = self.sides.seated().find(|(_, side)| side.name() == Some(name))?;
        Some(match self.ranking {
            Some(ranking) => ranking.outcome(chair),
            None => self.score.seen_from(chair.seat()?).balance(),
        })
    }
}
