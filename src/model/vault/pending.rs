//! The edits to one key that are not on the storage yet.

use super::{Edit, KeyValueStorage, Trouble};
use crate::model::saved::ReadError;

#[derive(Clone, Default)]
pub struct Pending {
    pub key: String,
    pub edits: Vec<Edit>,
    /// What the edits have made of `base`.
    pub text: Option<String>,
    /// Why the last write failed.
    pub trouble: Option<Trouble>,
    /// What was stored when the edits were last run, and whether it could be read.
    base: Option<String>,
    base_error: Option<ReadError>,
    edits_run: usize,
}

impl Pending {
    pub fn new(key: String) -> Self {
        Self { key, ..Self::default() }
    }

    /// Brings `text` up to date with the storage and the edits, then stores it if that is safe.
    ///
    /// Returns whether the storage changed.
    pub fn write(&mut self, target: &dyn KeyValueStorage) -> Result<bool, Trouble> {
        let stored = target.get(&self.key);
        if let Ok(stored) = &stored
            && *stored != self.base
        {
            self.base.clone_from(stored);
            self.text.clone_from(stored);
            (self.edits_run, self.base_error) = (0, None);
        }
        for edit in self.edits.iter().skip(self.edits_run) {
            let text = edit(self.text.as_deref());
            self.base_error = self.base_error.or(text.as_ref().err().copied());
            // Over unreadable text, play goes on from nothing, in memory only.
            self.text = text.or_else(|_| edit(None)).ok();
        }
        self.edits_run = self.edits.len();

        if let Some(error) = self.base_error {
            return Err(error.into());
        }
        let is_new = stored? != self.text;
        if is_new {
            target.set(&self.key, self.text.as_deref())?;
        }
        Ok(is_new)
    }
}
