//! The stores of earlier releases. They are left as they are while a tab of one may still be open.

#![cfg_attr(
    not(test),
    expect(clippy::unnecessary_wraps, reason = "`wasm_split` adds the failure of the download")
)]

use std::collections::BTreeMap;

use wasm_split_helpers::SplitLoaderError;

use crate::browser::database::Database;
use crate::browser::storage::Storage;
use crate::browser::{clock, entropy};
use crate::model::formats::earlier::{Due, HEAD, Stores, is_saves_key};
use crate::model::household::Household;
use crate::model::{Name, StorageError};

pub const DATABASE: Database = Database { name: "parlour.family", store: "texts", version: 1 };

pub type Migration = Box<dyn FnOnce(&mut Household)>;

/// Enough of them to tell whether they have changed, if there are any.
pub async fn look(recent: Vec<Name>) -> Result<Option<Stores>, StorageError> {
    let mut texts = BTreeMap::new();
    if !DATABASE.is_absent().await {
        texts.extend(DATABASE.open().await?.visit(false)?.texts(vec![HEAD]).await?);
    }
    for (key, storage) in saves() {
        texts.extend(storage.get(&key)?.map(|text| (key, text)));
    }
    Ok((!texts.is_empty()).then(|| Stores {
        texts,
        recent,
        now: clock::now(),
        seed: entropy::id_seed(),
    }))
}

/// What takes them in, unless `household` has them as they are.
pub async fn prepare(
    mut stores: Stores,
    household: &Household,
) -> Result<Option<Migration>, StorageError> {
    match stores.due(household) {
        Due::Nothing => {}
        Due::Deleting => {
            saves().for_each(|(key, storage)| _ = storage.set(&key, None));
            DATABASE.delete();
        }
        Due::Reading => {
            if stores.texts.contains_key(HEAD) {
                stores.texts.extend(DATABASE.open().await?.visit(false)?.everything().await?);
            }
            return migration(stores).await.map(Some).map_err(|_| StorageError::Silent);
        }
    }
    Ok(None)
}

fn saves() -> impl Iterator<Item = (String, Storage)> {
    Storage::local().into_iter().flat_map(|storage| {
        let keys = storage.keys().into_iter();
        keys.filter(|key| is_saves_key(key)).map(move |key| (key, storage.clone()))
    })
}

/// The readers are downloaded only where there is something to read.
#[cfg(not(test))]
#[wasm_split_helpers::wasm_split(earlier, fallible)]
fn migration(stores: Stores) -> Result<Migration, SplitLoaderError> {
    Ok(Box::new(move |household| stores.migrate(household)))
}

/// The tests' program is never split, so it has no loader to import.
#[cfg(test)]
fn migration(stores: Stores) -> impl Future<Output = Result<Migration, SplitLoaderError>> {
    std::future::ready(Ok(Box::new(move |household: &mut _| stores.migrate(household)) as _))
}
