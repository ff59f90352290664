//! What a game supplies, so that a [`Match`](super::Match) can do its chores.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::hand::Feat;
use super::results::Finished;
use super::{Chair, Chairs, Lineup, Outcome, Seat, Tally};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Chair(Chair),
    /// Picks that these make at once, in secret.
    Picks(Chairs),
    Chance,
    Nobody,
}

impl Turn {
    pub fn of(seat: Seat) -> Self {
        Self::Chair(seat.into())
    }

    pub fn of_both() -> Self {
        Self::Picks(Chairs::of(Chair::among(2)))
    }
}

/// What a [`Turn`] waited for. A seed is drawn only when it is due, so nobody can foresee it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step<Move> {
    One(Move),
    /// In the order of their chairs.
    #[serde(rename = "both")]
    Picks(Vec<Move>),
    Chance(u64),
}

/// What a match keeps from those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub games: u32,
    /// The first seat's.
    pub score: Tally,
    /// The first seed of the first of them.
    #[serde(alias = "fighters")]
    pub first_chance: Option<u64>,
    /// Where the recorded moves begin, in a game that has a [`Game::snapshot`].
    pub snapshot: Option<String>,
    /// For a result that a link or an earlier release has named already.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result_id: Option<u64>,
    /// Whether it comes from an earlier version of a stored room, and so must be dealt as it was there.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_migrated: bool,
}

/// The rules of one game. A secret pick never reaches it before all the others have.
pub trait Game: Clone + Debug + PartialEq + 'static {
    /// What is settled besides the lineup. Between devices it is the default.
    type Options: Clone + Debug;
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Refusal;

    fn start(lineup: &Lineup, options: &Self::Options, history: &History) -> Option<Self>;

    fn waits_for(&self) -> Turn;

    /// A refused step changes nothing.
    fn play(&mut self, step: Step<Self::Move>) -> Result<(), Self::Refusal>;

    /// Empty until it is over.
    fn results(&self) -> Vec<Finished>;

    /// Whether one secret pick is lawful, whatever the others.
    fn allows(&self, _pick: &Self::Move) -> bool {
        true
    }

    /// How each round of secret picks went for `chair`.
    fn outcomes(&self, _chair: Chair) -> Vec<Outcome> {
        Vec::new()
    }

    /// What the winning weapon did in the last of them.
    fn feat(&self) -> Option<Feat> {
        None
    }

    /// The state, for a game that is too long to be sent and stored move by move.
    fn snapshot(&self) -> Option<String> {
        None
    }

    /// The same with whatever is worth storing, but too much to send.
    fn full_snapshot(&self) -> Option<String> {
        self.snapshot()
    }

    /// What its rematch begins with, as [`History::snapshot`].
    fn sequel(&self, _seed: u64) -> Option<String> {
        None
    }
}
