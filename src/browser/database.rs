//! Texts under keys in IndexedDB, for what has no room in localStorage.

use std::pin::pin;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use idb::{
    DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, Query, Transaction,
    TransactionMode,
};
use wasm_bindgen::JsValue;

use super::storage::Storage;
use crate::model::vault::StorageError;

/// How long each try at opening may take.
const PATIENCE_MS: [u32; 3] = [1000, 2000, 4000];
/// After a try that has failed.
const PAUSE_MS: u32 = 200;

/// A database with one object store.
pub struct Database {
    pub name: &'static str,
    pub store: &'static str,
}

/// One transaction. No other tab can write until it is over, which is at the first other `await`.
pub struct Visit {
    transaction: Transaction,
    texts: ObjectStore,
}

impl Database {
    pub async fn visit(&self, will_write: bool) -> Result<Visit, StorageError> {
        let mode = if will_write { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        Factory::new().map_err(|_| StorageError::Blocked)?;
        // Safari's first opening can fail, or never answer, and a later one work.
        for patience in PATIENCE_MS {
            match select(pin!(self.begin(mode)), TimeoutFuture::new(patience)).await {
                Either::Left((Ok(visit), _)) => return Ok(visit),
                Either::Left((Err(_), _)) => TimeoutFuture::new(PAUSE_MS).await,
                Either::Right(_) => {}
            }
        }
        Err(Storage::local().err().unwrap_or(StorageError::Silent))
    }

    async fn begin(&self, mode: TransactionMode) -> Result<Visit, Error> {
        let (mut request, store) = (Factory::new()?.open(self.name, Some(1))?, self.store);
        request.on_upgrade_needed(move |event| {
            let _ = event
                .database()
                .and_then(|it| it.create_object_store(store, ObjectStoreParams::new()));
        });
        let database = request.await?;
        let transaction = database.transaction(&[store], mode)?;
        // It stays open until the transaction ends.
        database.close();
        Ok(Visit { texts: transaction.object_store(store)?, transaction })
    }
}

impl Visit {
    /// In order.
    pub async fn keys(&self) -> Result<Vec<String>, StorageError> {
        let keys = self.texts.get_all_keys(None, None).map_err(silent)?.await.map_err(silent)?;
        Ok(keys.iter().map(text).collect())
    }

    /// In the order of the keys.
    pub async fn texts(&self) -> Result<Vec<String>, StorageError> {
        let texts = self.texts.get_all(None, None).map_err(silent)?.await.map_err(silent)?;
        Ok(texts.iter().map(text).collect())
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        let value =
            self.texts.get(Query::Key(key.into())).map_err(silent)?.await.map_err(silent)?;
        Ok(value.as_ref().map(text))
    }

    /// Gives each key its text, or with `None` deletes it. It does all of that or none.
    pub async fn write(
        self,
        writes: &[(impl AsRef<str>, Option<String>)],
    ) -> Result<(), StorageError> {
        let is_asked = writes.iter().all(|(key, text)| {
            let key = JsValue::from(key.as_ref());
            match text {
                Some(text) => self.texts.put(&text.into(), Some(&key)).is_ok(),
                None => self.texts.delete(Query::Key(key)).is_ok(),
            }
        });
        let ending = if is_asked { self.transaction.commit() } else { self.transaction.abort() };
        let is_written = ending.map_err(silent)?.await.is_ok_and(|ending| ending.is_committed());
        is_written.then_some(()).ok_or(StorageError::Full)
    }
}

/// What is not text reads as a text that no format can open.
fn text(value: &JsValue) -> String {
    value.as_string().unwrap_or_default()
}

fn silent(_: Error) -> StorageError {
    StorageError::Silent
}
