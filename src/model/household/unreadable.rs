//! Stored text that could not be opened. It is set aside and reported, until somebody deletes it.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Household;
use crate::model::checksum;
use crate::model::records::{Kind, Put};
use crate::model::saved::ReadError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: ReadError,
}

impl Kind for Unreadable {
    const NAME: &'static str = "device.unreadable";
}

impl Unreadable {
    pub(in crate::model) fn put(&self) -> Put {
        Put::new(checksum::wide([&*self.key, &self.text].concat()), 0, self)
    }
}

impl Household {
    /// What a database with these `keys` holds, given the texts that this copy lacked.
    pub fn reread(&self, keys: &HashSet<String>, fetched: Vec<(String, String)>) -> Self {
        let (mut records, damaged) = self.records.reread(keys, fetched);
        let set_aside = |(key, text)| Unreadable { key, text, error: ReadError::Damaged }.put();
        records.put(&damaged.into_iter().map(set_aside).collect::<Vec<_>>());
        if records == self.records { self.clone() } else { self.with(records) }
    }

    pub fn unreadable(&self) -> impl Iterator<Item = &Unreadable> {
        self.records.values().map(|(_, unreadable)| unreadable)
    }

    pub fn discarding(&self, key: &str) -> Vec<Put> {
        self.records.removals(|_, it: &Unreadable| it.key == key)
    }
}
