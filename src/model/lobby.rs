//! A game at one device: its own questions and menus, which start matches.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::results::Finished;
use super::{Game, Match, Seating};

/// A tab stores it as it is, and the store logs its results.
///
/// An `id` is fresh with each action. A match that the action begins takes it as its own.
pub trait Lobby: Clone + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    type Game: Game;
    type Action;
    type Refusal;

    /// A refused action changes nothing.
    fn act(&mut self, action: Self::Action, id: u64) -> Result<(), Self::Refusal>;

    /// Starts a match at once, with no questions.
    fn seat(&mut self, seating: Seating, id: u64);

    fn current(&self) -> Option<&Match<Self::Game>>;

    /// What was read from storage, unless play could not have led to it.
    fn checked(self) -> Option<Self>;

    /// Whether a reload should bring it back.
    fn is_worth_keeping(&self) -> bool {
        *self != Self::default()
    }

    fn is_under_way(&self) -> bool {
        self.current().is_some_and(|current| !current.is_over())
    }

    /// The same, once something has been played that a new game would lose.
    fn has_progress(&self) -> bool {
        self.is_under_way() && self.current().is_some_and(Match::has_begun)
    }

    /// The results that the players have been shown.
    fn results(&self) -> Vec<(u64, Finished)> {
        self.current().map(Match::results).unwrap_or_default()
    }
}
