//! A match as it is sent and stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::seal::{Seal, Secret};
use crate::model::game::History;
use crate::model::seat::Seat;

/// Two devices may have the seats' entries in a different order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(alias = "programme")]
    pub lineup: u64,
    pub history: History,
    /// How many of each seat's entries the history's snapshot stands for.
    #[serde(default)]
    pub skipped: [u32; 2],
    #[serde(alias = "deeds")]
    pub entries: Vec<(Seat, Entry)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    #[serde(alias = "place")]
    Move(Value),
    Seal(Seal),
    /// Allowed only once both have sealed.
    Open(Secret),
    Again,
}

impl Record {
    pub const fn new(lineup: u64, history: History) -> Self {
        Self { lineup, history, skipped: [0; 2], entries: Vec::new() }
    }

    /// The entries of `seat` that are still listed, each with its number.
    pub fn entries_of(&self, seat: Seat) -> impl Iterator<Item = (u64, &Entry)> {
        let own = self.entries.iter().filter(move |(by, _)| *by == seat);
        (self.skipped[seat].into()..).zip(own.map(|(_, entry)| entry))
    }

    /// How many entries each seat has made.
    pub fn counts(&self) -> [u64; 2] {
        Seat::BOTH.map(|seat| u64::from(self.skipped[seat]) + self.entries_of(seat).count() as u64)
    }

    pub fn length(&self) -> u64 {
        self.counts().iter().sum()
    }
}
