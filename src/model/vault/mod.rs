//! Long-lived saves that are never lost, on a [`KeyValueStorage`] that may be full, damaged or shared.
//!
//! Play is saved as *edits*: functions from the stored text to the new text. An edit always
//! starts from what is on the storage now, so two tabs both count. One that cannot be written is
//! held in memory, shows in every read, and is tried again with each later edit.

mod pending;
mod storage;

use std::rc::Rc;

use pending::Pending;
pub use storage::{KeyValueStorage, MemoryStorage, StorageError};

use super::saved::ReadError;

/// Makes new text from the stored text. It must change nothing when run again on its own result.
type Edit = Rc<dyn Fn(Option<&str>) -> Result<String, ReadError>>;

/// A key, and the text that it is to hold, if any.
pub type Change = (String, Option<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Trouble {
    /// The storage would not take it.
    #[from]
    Storage(StorageError),
    /// Saving would overwrite something that cannot be read.
    #[from]
    InTheWay(ReadError),
}

/// The saves on a storage, together with whatever could not be put there.
pub struct Vault {
    storage: Box<dyn KeyValueStorage>,
    is_blocked: bool,
    unsaved: Vec<Pending>,
    /// Each key's last edit, which another tab, writing in the same instant, may yet overwrite.
    unsettled: Vec<(String, Edit)>,
}

impl Vault {
    /// Opens `storage`. Without one, saves last as long as the vault and [`Vault::trouble`] says so.
    pub fn new(storage: Option<Box<dyn KeyValueStorage>>) -> Self {
        let storage = storage.filter(|storage| storage.keys().is_ok() && storage.get("").is_ok());
        Self {
            is_blocked: storage.is_none(),
            storage: storage.unwrap_or_else(|| Box::new(MemoryStorage::default())),
            unsaved: Vec::new(),
            unsettled: Vec::new(),
        }
    }

    /// Why something would be lost if the page closed now.
    pub fn trouble(&self) -> Option<Trouble> {
        let blocked = self.is_blocked.then_some(StorageError::Blocked.into());
        blocked.or_else(|| self.unsaved.iter().find_map(|pending| pending.trouble))
    }

    /// Tries again to write what is unsaved, and puts back what another tab has just overwritten.
    pub fn retry(&mut self) {
        for (key, edit) in std::mem::take(&mut self.unsettled) {
            if self.stored(&key).is_some() {
                self.pending(key).edits.push(edit);
            }
        }
        self.flush();
    }

    /// Declares that other tabs have had time to see this one's edits.
    pub fn settle(&mut self) {
        self.unsettled.clear();
    }

    /// Makes all of `changes` or, if the storage refuses one, none.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let mut undo = Vec::new();
        let written = changes.iter().try_for_each(|(key, text)| {
            let before = self.storage.get(key)?;
            self.storage.set(key, text.as_deref())?;
            undo.push((key, before));
            Ok(())
        });
        if written.is_err() {
            // Backwards, each step returns to a state that has already fitted.
            for (key, before) in undo.into_iter().rev() {
                let _ = self.storage.set(key, before.as_deref());
            }
            return written;
        }
        self.settle();
        self.unsaved.retain(|pending| changes.iter().all(|(key, _)| *key != pending.key));
        self.flush();
        Ok(())
    }

    /// The same saves on a storage of their own, so that changing them changes nothing else.
    pub(crate) fn copy(&self) -> Self {
        let keys = self.storage.keys().unwrap_or_default().into_iter();
        let entries = keys.filter_map(|key| self.stored(&key).map(|text| (key, text)));
        Self {
            storage: Box::new(MemoryStorage::holding(entries.collect())),
            is_blocked: self.is_blocked,
            unsaved: self.unsaved.clone(),
            unsettled: Vec::new(),
        }
    }

    /// Whether closing the page would lose something.
    pub(crate) fn holds_unsaved_play(&self) -> bool {
        !self.unsaved.is_empty() || (self.is_blocked && !self.keys("").is_empty())
    }

    pub(super) fn edit(&mut self, key: String, edit: Edit) {
        self.pending(key).edits.push(edit);
        self.flush();
    }

    /// The keys that start with `prefix`, saved or not.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_default();
        let is_new = |pending: &&Pending| self.stored(&pending.key).is_none();
        keys.extend(self.unsaved.iter().filter(is_new).map(|pending| pending.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// The text under `key`, with any unsaved edits.
    pub(super) fn get(&self, key: &str) -> Option<String> {
        let pending = self.unsaved.iter().find(|pending| pending.key == key);
        pending.map_or_else(|| self.stored(key), |pending| pending.text.clone())
    }

    pub(super) fn is_saved(&self, key: &str) -> bool {
        !self.is_blocked && self.unsaved.iter().all(|pending| pending.key != key)
    }

    /// The text that is really on the storage under `key`.
    pub(super) fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(key).ok().flatten()
    }

    /// Why the stored text under `key` cannot be read, when unsaved edits hide it from `get`.
    pub(super) fn obstacle(&self, key: &str) -> Option<ReadError> {
        match self.unsaved.iter().find(|pending| pending.key == key)?.trouble? {
            Trouble::InTheWay(error) => Some(error),
            Trouble::Storage(_) => None,
        }
    }

    fn pending(&mut self, key: String) -> &mut Pending {
        let index =
            self.unsaved.iter().position(|pending| pending.key == key).unwrap_or_else(|| {
                self.unsaved.push(Pending::new(key));
                self.unsaved.len() - 1
            });
        &mut self.unsaved[index]
    }

    fn flush(&mut self) {
        for mut pending in std::mem::take(&mut self.unsaved) {
            self.unsettled.retain(|(key, _)| *key != pending.key);
            match pending.write(&*self.storage) {
                Ok(true) => {
                    self.unsettled.extend(pending.edits.pop().map(|edit| (pending.key, edit)));
                }
                Ok(false) => {}
                Err(trouble) => {
                    pending.trouble = Some(trouble);
                    self.unsaved.push(pending);
                }
            }
        }
    }
}
