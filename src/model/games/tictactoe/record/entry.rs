//! One finished game, as the record keeps it.

use serde::{Deserialize, Serialize};

use crate::model::games::tictactoe::{Board, Matchup, Mode};
use crate::model::results::ResultId;
use crate::model::{ANY_NAME, Name, NameRule, json};

/// Imported games may have shorter names than the form takes.
pub const RECORDED_NAME: NameRule = ANY_NAME;

/// When a game was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayedAt {
    /// Seconds since the start of 1970, in UTC.
    Time(i64),
    /// What a file said, when that was nothing or no certain date.
    Written(String),
}

/// A finished game. An imported one may have nothing but its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Tells it from every other game. Empty until the record gives it one.
    pub id: String,
    pub played_at: PlayedAt,
    /// X, then O.
    pub names: [Option<Name>; 2],
    pub mode: Option<Mode>,
    pub game: Board,
}

impl Entry {
    /// The entry for a match that finished at `seconds`, with an id made from a `random` number.
    pub fn new(finished: &Matchup, random: u64, seconds: i64) -> Self {
        Self {
            id: id_from(random),
            played_at: PlayedAt::Time(seconds),
            names: finished.sides.each_ref().map(|side| Some(side.name())),
            mode: Some(finished.mode()),
            game: finished.game,
        }
    }

    /// The id of its record. For a game that was played here, that is its result's too.
    pub(super) fn key(&self) -> u64 {
        let made = self.shared_result_id().filter(|_| is_generated(&self.id));
        // Sheets that are made by hand all count from 1, so such an id is not enough.
        made.unwrap_or_else(|| ResultId::of(&json::to_string(self))).0
    }
}

/// The letter keeps spreadsheets from reading the id as a number.
pub fn id_from(bits: u64) -> String {
    format!("g{bits:016x}")
}

/// Whether `id` has the form of those that Parlour makes, which no two games share by chance.
pub fn is_generated(id: &str) -> bool {
    id.strip_prefix('g').is_some_and(|hex| hex.len() == 16 && u64::from_str_radix(hex, 16).is_ok())
}
