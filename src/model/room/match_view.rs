//! What a screen may know about the room's match. It has no field for another's pick.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::results::Finished;
use crate::model::{AnyGame, Chair, Chairs, Game, Tally, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct MatchView {
    pub id: u64,
    /// The chair that this device acts for now, of those that are its `own`.
    pub chair: Option<Chair>,
    pub own: Chairs,
    pub game: AnyGame,
    /// The first seat's games against the second, with this one if it is over.
    pub score: Tally,
    pub is_sealed: Chairs,
    pub own_pick: Option<Value>,
    /// The move that is being got ready. Nobody has checked it.
    pub preview: Option<Value>,
    /// Whose secret is due, and has not been opened.
    pub withholder: Option<Chair>,
    pub is_overdue: bool,
    pub cheat: Option<Culprit>,
    pub wants_again: Chairs,
    pub results: Vec<(u64, Finished)>,
    /// Whether this device played, and the host has the same results.
    pub counts_here: bool,
}

/// Whose device has broken its word, so that the match does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Culprit {
    #[serde(rename = "seat")]
    Chair(Chair),
    /// It passed on what the rules or a seat's own device would not have.
    Host,
}

impl MatchView {
    pub fn is_own_turn(&self) -> bool {
        self.chair.map(Turn::Chair) == Some(self.game.waits_for())
    }

    pub fn own_pick<Move: DeserializeOwned>(&self) -> Option<Move> {
        Move::deserialize(self.own_pick.as_ref()?).ok()
    }

    pub fn preview<Move: DeserializeOwned>(&self) -> Option<Move> {
        Move::deserialize(self.preview.as_ref()?).ok()
    }
}
