//! Texts under keys in IndexedDB.

use std::collections::HashSet;
use std::pin::pin;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use indexed_db_futures::database::Database as Handle;
use indexed_db_futures::error::Error;
use indexed_db_futures::factory::DBFactory;
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionMode};
use wasm_bindgen::JsValue;

use super::events;
use super::storage::Storage;
use crate::model::StorageError;

/// How long each try at opening may take.
const PATIENCE_MS: [u32; 3] = [1000, 2000, 4000];
/// After a try that has failed.
const PAUSE_MS: u32 = 200;

/// A database with one object store.
pub struct Database {
    pub name: &'static str,
    pub store: &'static str,
    /// Raising it shuts out the tabs of earlier releases, which would take what is new for damage.
    pub version: u8,
}

pub struct Connection {
    handle: Handle,
    store: &'static str,
}

/// One transaction. No other tab can write until it is over, which is at the first other `await`.
pub struct Visit<'a> {
    transaction: Transaction<'a>,
    store: &'static str,
}

impl Database {
    /// It is made if there is none.
    pub async fn open(&self) -> Result<Connection, StorageError> {
        let store = self.store;
        DBFactory::new().map_err(|_| StorageError::Blocked)?;
        // Safari's first opening can fail, or never answer, and a later one work.
        for patience in PATIENCE_MS {
            let opening = Handle::open(self.name)
                .with_version(self.version)
                .with_on_upgrade_needed(move |_, handle| {
                    if handle.object_store_names().all(|name| name != store) {
                        handle.create_object_store(store).build()?;
                    }
                    Ok(())
                });
            match select(pin!(opening.into_future()), TimeoutFuture::new(patience)).await {
                Either::Left((Ok(handle), _)) => return Ok(Connection { handle, store }),
                Either::Left((Err(_), _)) => TimeoutFuture::new(PAUSE_MS).await,
                Either::Right(_) => {}
            }
        }
        Err(Storage::local().err().unwrap_or(StorageError::Silent))
    }

    /// Whether it is known that there is none.
    pub async fn is_absent(&self) -> bool {
        let Some(listing) = DBFactory::new().ok().and_then(|it| it.databases().ok()) else {
            return false;
        };
        listing.await.is_ok_and(|all| all.flatten().all(|it| it.name() != self.name))
    }

    pub fn delete(&self) {
        let _ = Handle::delete_by_name(self.name);
    }
}

impl Connection {
    pub fn visit(&self, will_write: bool) -> Result<Visit<'_>, StorageError> {
        let mode = if will_write { TransactionMode::Readwrite } else { TransactionMode::Readonly };
        let transaction =
            self.handle.transaction(self.store).with_mode(mode).build().map_err(silent)?;
        Ok(Visit { transaction, store: self.store })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.handle.clone().close();
    }
}

impl Visit<'_> {
    pub async fn keys(&self) -> Result<HashSet<String>, StorageError> {
        let store = self.transaction.object_store(self.store).map_err(silent)?;
        Ok(store.get_all_keys::<String>().await.map_err(silent)?.flatten().collect())
    }

    /// Each key with its text. What is not text reads as a text that no format can open.
    pub async fn texts(&self, keys: Vec<&str>) -> Result<Vec<(String, String)>, StorageError> {
        let store = self.transaction.object_store(self.store).map_err(silent)?;
        let requests: Vec<_> = keys
            .into_iter()
            .map(|key| (key, store.get::<JsValue, &str, _>(key).primitive()))
            .collect();
        let mut texts = Vec::new();
        for (key, request) in requests {
            let value = request.map_err(silent)?.await.map_err(silent)?;
            texts
                .extend(value.map(|value| (key.to_owned(), value.as_string().unwrap_or_default())));
        }
        Ok(texts)
    }

    pub async fn everything(&self) -> Result<Vec<(String, String)>, StorageError> {
        self.texts(self.keys().await?.iter().map(String::as_str).collect()).await
    }

    /// Gives each key its text, or with `None` deletes it. It does all of that or none.
    ///
    /// `on_progress` hears how many of them it has got through.
    pub async fn write(
        self,
        writes: &[(&str, Option<&str>)],
        on_progress: &dyn Fn(usize),
    ) -> Result<(), StorageError> {
        let store = self.transaction.object_store(self.store).map_err(silent)?;
        for (count, &(key, text)) in (1..).zip(writes) {
            match text {
                Some(text) => {
                    store.put(text).with_key(key).without_key_type().await.map_err(full)?;
                }
                None => store.delete::<&str, _>(key).await.map_err(full)?,
            }
            on_progress(count);
        }
        self.transaction.commit().await.map_err(full)
    }
}

/// Drops `work` when the page is left, which aborts its transaction, and begins again after Back.
///
/// Safari would keep the transaction open in the page it has put away, and no other could read.
pub async fn while_shown<T>(work: impl AsyncFn() -> T) -> T {
    loop {
        if let Either::Left((done, _)) = select(pin!(work()), pin!(events::next("pagehide"))).await
        {
            return done;
        }
        events::next("pageshow").await;
    }
}

fn silent(_: Error) -> StorageError {
    StorageError::Silent
}

fn full(_: Error) -> StorageError {
    StorageError::Full
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use futures_util::future::join;
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    async fn a_page_that_is_left_undoes_its_write_and_makes_it_again_after_back() {
        let connection =
            Database { name: "left", store: "texts", version: 1 }.open().await.unwrap();
        let stored = async || connection.visit(false).unwrap().everything().await.unwrap();
        let tries = Cell::new(0);
        let writing = while_shown(async || {
            tries.set(tries.get() + 1);
            let is_first = tries.get() == 1;
            let leave = |_| {
                if is_first {
                    events::announce("pagehide", "");
                }
            };
            let writes = [("a", Some("1")), ("b", Some("2"))];
            connection.visit(true)?.write(&writes, &leave).await
        });
        let going_back = async {
            events::next("pagehide").await;
            assert_eq!(stored().await, []);
            events::announce("pageshow", "");
        };
        assert_eq!(join(writing, going_back).await.0, Ok(()));
        assert_eq!((tries.get(), stored().await.len()), (2, 2));
    }
}
