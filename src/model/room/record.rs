//! A match as it is sent and stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::BATCH;
use super::seal::{Seal, Secret};
use crate::model::seat::Seat;

/// Two devices may have the seats' entries in a different order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record(pub Vec<(Seat, Entry)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Move(Value),
    Seal(Seal),
    /// Allowed only once both have sealed.
    Open(Secret),
    Again,
}

/// Some of a match's entries. Each has its number among its seat's, so a repeat does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub table: u64,
    pub entries: Vec<(Seat, usize, Entry)>,
    /// How many the sender has of each seat.
    pub counts: [usize; 2],
}

impl Record {
    pub fn counts(&self) -> [usize; 2] {
        Seat::BOTH.map(|seat| self.of(seat).count())
    }

    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |(by, _)| *by == seat).map(|(_, entry)| entry)
    }

    /// All but the first `known` of each seat. There is always a batch, since it has the counts.
    pub fn batches(&self, table: u64, known: [usize; 2]) -> Vec<Batch> {
        let (counts, mut numbers, mut news) = (self.counts(), [0; 2], Vec::new());
        for &(seat, ref entry) in &self.0 {
            if numbers[seat] >= known[seat] {
                news.push((seat, numbers[seat], entry.clone()));
            }
            numbers[seat] += 1;
        }
        let chunks = news.chunks(BATCH).chain(news.is_empty().then_some(&[][..]));
        chunks.map(|entries| Batch { table, entries: entries.to_vec(), counts }).collect()
    }
}
