//! Stand-ins for localStorage.

use std::cell::Cell;
use std::rc::Rc;

use parlour::model::vault::{KeyValueStorage, MemoryStorage, StorageError, Vault};

/// A storage with a quota, counted in UTF-16 units as the strictest browsers do.
#[derive(Clone)]
pub struct SmallStorage {
    contents: MemoryStorage,
    used: Rc<Cell<usize>>,
    quota: Rc<Cell<usize>>,
}

impl SmallStorage {
    /// Five mebibytes, at two bytes a unit.
    pub fn new() -> Self {
        let quota = Rc::new(Cell::new(5 * 1024 * 1024 / 2));
        Self { contents: MemoryStorage::default(), used: Rc::default(), quota }
    }

    pub fn leave_room_for(&self, units: usize) {
        self.quota.set(self.used.get() + units);
    }

    /// Opens the storage, as one more tab would.
    pub fn vault(&self) -> Vault {
        Vault::new(Some(Box::new(self.clone())))
    }

    pub fn snapshot(&self) -> Vec<(String, String)> {
        let mut keys = self.keys().unwrap();
        keys.sort();
        keys.into_iter().map(|key| (key.clone(), self.get(&key).unwrap().unwrap())).collect()
    }
}

impl KeyValueStorage for SmallStorage {
    fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.contents.keys()
    }

    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.contents.get(key)
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), StorageError> {
        let units = |text: &str| ["parlour.", key, text].concat().encode_utf16().count();
        let freed = self.get(key)?.as_deref().map_or(0, units);
        let used = self.used.get() - freed + text.map_or(0, units);
        if used > self.quota.get() {
            return Err(StorageError::Full);
        }
        self.used.set(used);
        self.contents.set(key, text)
    }
}
