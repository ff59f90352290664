//! What a screen may know about the room's match. It has no field for the other seat's pick.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::model::any_game::AnyGame;
use crate::model::game::{Game, Turn};
use crate::model::results::Finished;
use crate::model::seat::Seat;
use crate::model::tally::Tally;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchView {
    pub id: u64,
    pub seat: Option<Seat>,
    pub game: AnyGame,
    /// The host's games against the guest, with this one if it is over.
    pub score: Tally,
    pub is_sealed: [bool; 2],
    pub own_pick: Option<Value>,
    /// The move that is being got ready. Nobody has checked it.
    pub preview: Option<Value>,
    /// Whose secret is due, and has not been opened.
    pub withholder: Option<Seat>,
    pub is_overdue: bool,
    /// Whose secret was not the one that they had sealed.
    pub cheat: Option<Seat>,
    /// Whether the game was replaced by the host's during this turn, because the two differed.
    pub was_corrected: bool,
    pub wants_again: [bool; 2],
    pub results: Vec<(u64, Finished)>,
}

impl MatchView {
    pub fn is_own_turn(&self) -> bool {
        self.seat.map(Turn::Seat) == Some(self.game.waits_for())
    }

    pub fn own_pick<Move: DeserializeOwned>(&self) -> Option<Move> {
        Move::deserialize(self.own_pick.as_ref()?).ok()
    }

    pub fn preview<Move: DeserializeOwned>(&self) -> Option<Move> {
        Move::deserialize(self.preview.as_ref()?).ok()
    }
}
