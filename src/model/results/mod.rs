//! The log of finished games, and what can be read from it.
//!
//! Games meet the rest of Parlour here: each takes a [`Seating`], and gives back a [`Finished`].

mod career;
pub mod csv;
mod entry;
pub mod log;
mod standings;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use career::{Career, Form};
pub use entry::{Entry, Party, ResultId};
pub use standings::{FIRST_RATING, Scope, Standing, Standings};

use super::games::GameId;
use super::games::Variant;
use super::level::Level;
use super::name::Name;
use super::seat::Seat;
use super::tally::{Outcome, Tally};

pub const MAX_RESULTS: usize = 100_000;

/// Who has a seat, as a game knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Named(Name),
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub game: Variant,
    pub first: Name,
    pub second: Side,
    /// Whether two people each play the computer, as only Saw allows.
    pub is_side_by_side: bool,
    /// For a game that begins with a shuffle or a roll.
    pub seed: u64,
}

impl Seating {
    /// Where these players play. Against the computer, that is the game of the variant's own name.
    pub fn venue(&self) -> GameId {
        let own = GameId::with_key(self.game.token());
        let is_own = match self.second {
            Side::Named(_) => self.is_side_by_side,
            // The front door needs two people.
            Side::Computer(_) => own != Some(GameId::FIRST),
        };
        own.filter(|_| is_own).unwrap_or(self.game.game())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub game: Variant,
    pub sides: [Side; 2],
    /// The first side's rounds. A game without rounds counts as one.
    pub score: Tally,
    /// Whether a coach showed anyone a shot.
    #[serde(default)]
    pub has_hints: bool,
    /// Whatever else the game's own statistics need, such as the weapon that was picked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<u8>,
}

impl Finished {
    pub fn won_by(winner: Option<Seat>, game: Variant, sides: [Side; 2]) -> Self {
        let outcome = match winner {
            Some(Seat::First) => Outcome::Won,
            Some(Seat::Second) => Outcome::Lost,
            None => Outcome::Tied,
        };
        Self::new(game, sides, Tally::from_iter([outcome]))
    }

    pub const fn new(game: Variant, sides: [Side; 2], score: Tally) -> Self {
        Self { game, sides, score, has_hints: false, note: None }
    }
}
