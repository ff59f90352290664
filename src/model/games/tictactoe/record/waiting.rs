//! Games that were finished while the record was full.

use std::collections::HashSet;

use super::{Entry, MAX_GAMES, Record};
use crate::model::household::Household;

/// They are held in memory, oldest first, until there is room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Waiting(Vec<Entry>);

impl Waiting {
    pub fn games(&self) -> &[Entry] {
        &self.0
    }

    pub fn hold(&mut self, entries: Vec<Entry>) {
        self.0.extend(entries);
    }

    /// Lets go of as many as the record has room for now.
    pub fn release(&mut self, household: &Household) -> Vec<Entry> {
        let record = Record::of(household);
        // A download of them may have been imported meanwhile.
        let ids: HashSet<_> = record.games.iter().map(|entry| &entry.id).collect();
        self.0.retain(|entry| !ids.contains(&entry.id));
        self.0.drain(..self.0.len().min(MAX_GAMES.saturating_sub(record.games.len()))).collect()
    }
}
