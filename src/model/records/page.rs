//! Some records of one kind, as the text that is stored.

use std::any::Any;
use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Kind, Record};
use crate::model::{checksum, json};

/// A record's id, rank and value, which is `null` once it has been removed.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Row<'a>(pub u64, pub u64, #[serde(borrow)] pub &'a RawValue);

#[derive(Debug)]
pub struct Page {
    /// `KIND.NUMBER.COUNT.CHECKSUM`, so that keys alone show what has changed and how much there is.
    pub key: String,
    pub kind: String,
    pub number: u64,
    pub text: String,
    /// Of the records that have not been removed.
    pub count: usize,
    parsed: OnceCell<Box<dyn Any>>,
}

impl Row<'_> {
    pub fn is_removed(self) -> bool {
        self.2.get() == "null"
    }

    /// Of two rows with one id, the greater stays. Every device must make the same choice.
    pub fn weight(&self) -> (u64, bool, &str) {
        (self.1, self.is_removed(), self.2.get())
    }
}

impl Page {
    /// This is the merge.
    pub fn of(kind: &str, number: u64, mut rows: Vec<Row>) -> Self {
        rows.sort_by(|one, other| {
            one.0.cmp(&other.0).then_with(|| other.weight().cmp(&one.weight()))
        });
        rows.dedup_by_key(|row| row.0);
        let count = rows.iter().filter(|row| !row.is_removed()).count();
        Self::new(kind, number, count, json::to_string(&rows))
    }

    pub fn new(kind: &str, number: u64, count: usize, text: String) -> Self {
        let key = format!("{kind}.{number}.{count}.{:x}", checksum::wide(&text));
        Self { key, kind: kind.to_owned(), number, text, count, parsed: OnceCell::new() }
    }

    /// In the order of their ids.
    pub fn rows(&self) -> Vec<Row<'_>> {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    pub fn kinded_rows(&self) -> impl Iterator<Item = (&str, Row<'_>)> {
        self.rows().into_iter().map(|row| (&*self.kind, row))
    }

    /// A value that cannot be read, such as a later release's game, is passed over but stays stored.
    pub fn records<K: Kind>(&self) -> &[Record<K>] {
        let open = |Row(id, rank, value)| Record {
            id,
            rank,
            value: serde_json::from_str(value.get()).ok().filter(K::is_sound),
        };
        let parse = || self.rows().into_iter().map(open).collect::<Vec<_>>();
        let parsed = self.parsed.get_or_init(|| Box::new(parse()));
        parsed.downcast_ref::<Vec<_>>().map_or(&[], Vec::as_slice)
    }
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}
