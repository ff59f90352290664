//! The household's changes that are on their way to IndexedDB.
//!
//! A write there takes a moment, and is dropped if the page closes first. One to localStorage is
//! done at once, so each change waits there too, and the next page to open sends what it finds.

use yew::prelude::*;

use crate::browser::storage::Storage;
use crate::model::household::{OUTBOX_SIZE, Stamped};
use crate::model::saved::Resumable;
use crate::store::Store;

const PREFIX: &str = "outbox.";

/// Oldest first.
pub fn read() -> Vec<Stamped> {
    let mut left = Vec::new();
    for storage in storages() {
        for key in storage.keys().into_iter().filter(|key| key.starts_with(PREFIX)) {
            let change = storage.get(&key).ok().flatten().and_then(|it| Stamped::resume(&it).ok());
            left.extend(change.map(|change| (key, change)));
        }
    }
    left.sort_by(|one, other| one.0.cmp(&other.0));
    left.into_iter().map(|(_, change)| change).collect()
}

#[hook]
pub fn use_outbox(store: &Store) {
    let known = use_mut_ref(|| store.household.waiting.clone());
    let count = use_mut_ref(|| store.household.waiting.len());
    use_effect_with(store.household.waiting.clone(), move |waiting| {
        let known = known.replace(waiting.clone());
        let lacks = |list: &[Stamped], change: &Stamped| list.iter().all(|it| it.id != change.id);
        known.iter().filter(|change| lacks(waiting, change)).for_each(remove);
        for change in waiting.iter().take(OUTBOX_SIZE).filter(|change| lacks(&known, change)) {
            *count.borrow_mut() += 1;
            add(change, *count.borrow());
        }
    });
}

/// The tab's own storage will do if the shared one is full.
fn storages() -> impl Iterator<Item = Storage> {
    [Storage::local(), Storage::session()].into_iter().flatten()
}

/// The `place` keeps the changes of one second in order.
fn add(change: &Stamped, place: usize) {
    let Some(text) = change.save() else { return };
    let key = format!("{PREFIX}{}.{place:06}.{}", change.at, change.id);
    let _ = storages().any(|storage| storage.set(&key, Some(&text)).is_ok());
}

fn remove(change: &Stamped) {
    let ending = format!(".{}", change.id);
    for storage in storages() {
        let keys = storage.keys();
        for key in keys.iter().filter(|key| key.starts_with(PREFIX) && key.ends_with(&ending)) {
            let _ = storage.set(key, None);
        }
    }
}
