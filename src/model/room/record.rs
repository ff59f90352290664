//! A match as it is sent and stored.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::BATCH;
use super::seal::{Seal, Secret};
use crate::model::{Chair, PerChair};

/// Two devices may have the chairs' entries in a different order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record(pub Vec<(Chair, Entry)>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Move(Value),
    Seal(Seal),
    /// Allowed only once all have sealed.
    Open(Secret),
    Again,
}

/// Some of a match's entries. Each has its number among its chair's, so a repeat does no harm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub table: u64,
    pub entries: Vec<(Chair, usize, Entry)>,
    /// How many the sender has of each chair.
    pub counts: PerChair<usize>,
}

impl Record {
    pub fn counts(&self) -> PerChair<usize> {
        let mut counts = PerChair::default();
        for &(chair, _) in &self.0 {
            counts[chair] += 1;
        }
        counts
    }

    pub fn of(&self, chair: Chair) -> impl Iterator<Item = &Entry> {
        self.0.iter().filter(move |(by, _)| *by == chair).map(|(_, entry)| entry)
    }

    /// All but the first `known` of each chair. There is always a batch, since it has the counts.
    pub fn batches(&self, table: u64, known: PerChair<usize>) -> Vec<Batch> {
        let (counts, mut numbers, mut news) =
            (self.counts(), PerChair::<usize>::default(), Vec::new());
        for &(chair, ref entry) in &self.0 {
            if numbers[chair] >= known[chair] {
                news.push((chair, numbers[chair], entry.clone()));
            }
            numbers[chair] += 1;
        }
        let chunks = news.chunks(BATCH).chain(news.is_empty().then_some(&[][..]));
        chunks.map(|entries| Batch { table, entries: entries.to_vec(), counts }).collect()
    }
}
