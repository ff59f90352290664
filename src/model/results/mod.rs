//! The log of finished games, and what can be read from it.
//!
//! Games meet the rest of Parlour here: each takes a [`Seating`], and gives back a [`Finished`].

mod career;
pub mod csv;
mod entry;
mod standings;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use career::{Career, Form};
pub use entry::{Entry, Party, ResultId};
pub use standings::{FIRST_RATING, Scope, Standing, Standings};

use super::name::Name;
use super::seat::Seat;
use super::tally::{Outcome, Tally};

pub const MAX_RESULTS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Variant {
    Saw,
    Spock,
    TicTacToe,
    /// Its classic deal.
    Arena,
    FairFight,
    Draft,
    EightBall,
    NineBall,
    TenBall,
    StraightPool,
    Snooker,
    SixRed,
    ThreeCushion,
    StraightRail,
}

impl Variant {
    pub const ALL: [Self; 14] = [
        Self::Saw,
        Self::Spock,
        Self::TicTacToe,
        Self::Arena,
        Self::FairFight,
        Self::Draft,
        Self::EightBall,
        Self::NineBall,
        Self::TenBall,
        Self::StraightPool,
        Self::Snooker,
        Self::SixRed,
        Self::ThreeCushion,
        Self::StraightRail,
    ];

    /// As it is stored.
    pub const fn token(self) -> &'static str {
        match self {
            Self::Saw => "saw",
            Self::Spock => "spock",
            Self::TicTacToe => "tictactoe",
            Self::Arena => "arena",
            Self::FairFight => "fairfight",
            Self::Draft => "draft",
            Self::EightBall => "eightball",
            Self::NineBall => "nineball",
            Self::TenBall => "tenball",
            Self::StraightPool => "straightpool",
            Self::Snooker => "snooker",
            Self::SixRed => "sixred",
            Self::ThreeCushion => "threecushion",
            Self::StraightRail => "straightrail",
        }
    }

    /// The levels at which the computer plays it, weakest first.
    pub const fn levels(self) -> &'static [Level] {
        match self {
            Self::Saw | Self::Spock => &[Level::Random, Level::MindReader],
            Self::TicTacToe => &[Level::Easy, Level::Medium, Level::Perfect],
            Self::Arena | Self::FairFight => &[],
            Self::Draft => &[Level::Easy, Level::Expert],
            _ => &[Level::Easy, Level::Medium, Level::Expert],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    MindReader,
    Easy,
    Medium,
    Perfect,
    Expert,
    /// In a result from before the log.
    Unrecorded,
}

impl Level {
    /// As it is stored.
    pub const fn token(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::MindReader => "mindreader",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
            Self::Expert => "expert",
            Self::Unrecorded => "unrecorded",
        }
    }
}

/// Who has a seat, as a game knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Named(Name),
    Computer(Level),
}

/// A game that is about to start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub game: Variant,
    pub first: Name,
    pub second: Side,
    /// Whether two people each play the computer, as only Saw allows.
    pub is_side_by_side: bool,
    /// For a game that begins with a shuffle or a roll.
    pub seed: u64,
}

/// A game that has just ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub game: Variant,
    pub sides: [Side; 2],
    /// The first side's rounds. A game without rounds counts as one.
    pub score: Tally,
    /// Whether a coach showed anyone a shot.
    #[serde(default)]
    pub has_hints: bool,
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
        Self { game, sides, score, has_hints: false }
    }
}
