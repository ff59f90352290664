//! A place that keeps text under keys.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum StorageError {
    /// It cannot be reached at all.
    Blocked,
    Full,
    /// It is there, but fails to open or never answers.
    Silent,
}

/// The browser's localStorage, or a stand-in for it.
pub trait KeyValueStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError>;

    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// Writes `text`, or removes the key when there is none.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageError>;
}

/// A storage that lasts as long as the program. Its clones share their contents, as tabs do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<BTreeMap<String, String>>>);

impl MemoryStorage {
    pub(super) fn holding(entries: BTreeMap<String, String>) -> Self {
        Self(Rc::new(RefCell::new(entries)))
    }
}

impl KeyValueStorage for MemoryStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let mut entries = self.0.borrow_mut();
        match text {
            Some(text) => entries.insert(key.to_owned(), text.to_owned()),
            None => entries.remove(key),
        };
        Ok(())
    }
}
