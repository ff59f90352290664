//! Long-lived saves that are never lost, on a [`Shelf`] that may be full, damaged or shared.
//!
//! Play is saved as *edits*: functions from the stored text to the new text. An edit always
//! starts from what is on the shelf now, so two tabs both count. One that cannot be written is
//! held in memory, shows in every read, and is tried again with each later edit.

mod draft;
mod shelf;

use std::rc::Rc;

use draft::Draft;
pub use shelf::{MemoryShelf, Shelf, StorageError};

use super::saved::ReadError;

/// Makes new text from the stored text. It must change nothing when run again on its own result.
type Edit = Rc<dyn Fn(Option<&str>) -> Result<String, ReadError>>;

/// A key, and the text that it is to hold, if any.
pub type Change = (String, Option<String>);

/// Why some play is not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Trouble {
    /// The shelf would not take it.
    #[from]
    Storage(StorageError),
    /// Saving would overwrite something that cannot be read.
    #[from]
    InTheWay(ReadError),
}

/// The saves on a shelf, together with whatever could not be put there.
pub struct Vault {
    shelf: Box<dyn Shelf>,
    is_blocked: bool,
    unsaved: Vec<Draft>,
    /// Each key's last edit, which another tab, writing in the same instant, may yet overwrite.
    unsettled: Vec<(String, Edit)>,
}

impl Vault {
    /// Opens `shelf`. Without one, saves last as long as the vault and [`Vault::trouble`] says so.
    pub fn new(shelf: Option<Box<dyn Shelf>>) -> Self {
        let shelf = shelf.filter(|shelf| shelf.keys().is_ok() && shelf.get("").is_ok());
        Self {
            is_blocked: shelf.is_none(),
            shelf: shelf.unwrap_or_else(|| Box::new(MemoryShelf::default())),
            unsaved: Vec::new(),
            unsettled: Vec::new(),
        }
    }

    /// Why something would be lost if the page closed now.
    pub fn trouble(&self) -> Option<Trouble> {
        let blocked = self.is_blocked.then_some(StorageError::Blocked.into());
        blocked.or_else(|| self.unsaved.iter().find_map(|draft| draft.trouble))
    }

    /// Tries again to write what is unsaved, and puts back what another tab has just overwritten.
    pub fn retry(&mut self) {
        for (key, edit) in std::mem::take(&mut self.unsettled) {
            if self.stored(&key).is_some() {
                self.draft(key).edits.push(edit);
            }
        }
        self.flush();
    }

    /// Declares that other tabs have had time to see this one's edits.
    pub fn settle(&mut self) {
        self.unsettled.clear();
    }

    /// Makes all of `changes` or, if the shelf refuses one, none.
    pub fn commit(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let mut undo = Vec::new();
        let written = changes.iter().try_for_each(|(key, text)| {
            let before = self.shelf.get(key)?;
            self.shelf.set(key, text.as_deref())?;
            undo.push((key, before));
            Ok(())
        });
        if written.is_err() {
            // Backwards, each step returns to a state that has already fitted.
            for (key, before) in undo.into_iter().rev() {
                let _ = self.shelf.set(key, before.as_deref());
            }
            return written;
        }
        self.settle();
        self.unsaved.retain(|draft| changes.iter().all(|(key, _)| *key != draft.key));
        self.flush();
        Ok(())
    }

    /// The same saves on a shelf of their own, so that changing them changes nothing else.
    pub(crate) fn copy(&self) -> Self {
        let keys = self.shelf.keys().unwrap_or_default().into_iter();
        let entries = keys.filter_map(|key| self.stored(&key).map(|text| (key, text)));
        Self {
            shelf: Box::new(MemoryShelf::holding(entries.collect())),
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
        self.draft(key).edits.push(edit);
        self.flush();
    }

    /// The keys that start with `prefix`, saved or not.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.shelf.keys().unwrap_or_default();
        let is_new = |draft: &&Draft| self.stored(&draft.key).is_none();
        keys.extend(self.unsaved.iter().filter(is_new).map(|draft| draft.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// The text under `key`, with any unsaved edits.
    pub(super) fn get(&self, key: &str) -> Option<String> {
        let draft = self.unsaved.iter().find(|draft| draft.key == key);
        draft.map_or_else(|| self.stored(key), |draft| draft.text.clone())
    }

    pub(super) fn is_saved(&self, key: &str) -> bool {
        !self.is_blocked && self.unsaved.iter().all(|draft| draft.key != key)
    }

    /// The text that is really on the shelf under `key`.
    pub(super) fn stored(&self, key: &str) -> Option<String> {
        self.shelf.get(key).ok().flatten()
    }

    /// Why the stored text under `key` cannot be read, when unsaved edits hide it from `get`.
    pub(super) fn obstacle(&self, key: &str) -> Option<ReadError> {
        match self.unsaved.iter().find(|draft| draft.key == key)?.trouble? {
            Trouble::InTheWay(error) => Some(error),
            Trouble::Storage(_) => None,
        }
    }

    fn draft(&mut self, key: String) -> &mut Draft {
        let index = self.unsaved.iter().position(|draft| draft.key == key).unwrap_or_else(|| {
            self.unsaved.push(Draft::new(key));
            self.unsaved.len() - 1
        });
        &mut self.unsaved[index]
    }

    fn flush(&mut self) {
        for mut draft in std::mem::take(&mut self.unsaved) {
            self.unsettled.retain(|(key, _)| *key != draft.key);
            match draft.write(&*self.shelf) {
                Ok(true) => self.unsettled.extend(draft.edits.pop().map(|edit| (draft.key, edit))),
                Ok(false) => {}
                Err(trouble) => {
                    draft.trouble = Some(trouble);
                    self.unsaved.push(draft);
                }
            }
        }
    }
}
