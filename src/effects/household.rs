//! Keeping the household in IndexedDB, and hearing when another tab has changed it.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::outbox;
use crate::browser::database::Database;
use crate::browser::events::use_window_event;
use crate::browser::{storage, unfinished};
use crate::model::household::ledger::{self, Reading};
use crate::model::household::{Change, Household, Stamped};
use crate::model::vault::StorageError;
use crate::store::household::Job;
use crate::store::{HouseholdAction, Part, Store};

const DATABASE: Database = Database { name: "parlour.family", store: "texts" };

#[hook]
pub fn use_household(store: &Store) {
    outbox::use_outbox(store);
    let refresh = store.sender(HouseholdAction::Refresh);
    // A page restored by Back has missed the news in between.
    use_window_event("pageshow", refresh.reform(|_| ()));
    let news = use_memo((), |()| {
        let channel = BroadcastChannel::new(DATABASE.name).ok()?;
        Some((EventListener::new(&channel, "message", move |_| refresh.emit(())), channel))
    });

    let (store, has_asked_to_persist) = (store.clone(), use_mut_ref(|| false));
    use_effect_with(store.household.job.clone(), move |job| {
        let Some(job) = job.clone() else { return };
        spawn_local(async move {
            let (reading, failure) = run(&job).await;
            if let Some((_, channel)) = news.as_ref().as_ref().filter(|_| !job.changes.is_empty()) {
                let _ = channel.post_message(&JsValue::NULL);
            }
            let has_result = job.changes.iter().any(|it| matches!(it.change, Change::Finish(_)));
            if has_result {
                // The result stays in the outbox until its game can no longer be carried on.
                let _ = unfinished::flush().await;
            }
            store.dispatch(HouseholdAction::Done(reading.map(Part::new), failure));
            if has_result && !has_asked_to_persist.replace(true) {
                storage::ask_to_persist().await;
            }
        });
    });
}

/// Brings in the games' older saves, once.
#[hook]
pub fn use_carrying_over(store: &Store) {
    let store = store.clone();
    let household = &store.household;
    use_effect_with(
        household.is_read && household.unread.is_none() && !household.has_carried_over,
        move |&is_due| {
            if is_due {
let earlier = Household::of_vault(&store.household.log, &store.settings.names(), store.saves.vault());
                store.dispatch(Change::CarryOver(Rc::new(earlier)));
            }
        },
    );
}

async fn run(Job { changes, reads_log }: &Job) -> (Option<Reading>, Option<StorageError>) {
    match update(changes, *reads_log).await {
        Ok(reading) => (Some(reading), None),
        Err(StorageError::Full) => (update(&[], *reads_log).await.ok(), Some(StorageError::Full)),
        Err(failure) => (None, Some(failure)),
    }
}

async fn update(changes: &[Stamped], reads_log: bool) -> Result<Reading, StorageError> {
    let visit = DATABASE.visit(!changes.is_empty()).await?;
    let (keys, mut values) = (visit.keys().await?, Vec::new());
    if reads_log {
        values.extend(keys.iter().cloned().zip(visit.texts().await?));
    } else {
        for key in ledger::least_to_read(&keys, changes) {
            values.extend(visit.get(key).await?.map(|text| (key.clone(), text)));
        }
    }
    let (reading, writes) = ledger::update(&keys, values, changes);
    if !writes.is_empty() {
        visit.write(&writes).await?;
    }
    Ok(reading)
}
