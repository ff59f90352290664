//! Keeping the household in IndexedDB, and hearing when another tab has changed it.

use std::collections::HashSet;

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::BroadcastChannel;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::earlier::{self, Migration};
use crate::browser::database::{Database, Visit, while_shown};
use crate::browser::events::use_window_event;
use crate::browser::{storage, unfinished};
use crate::model::StorageError;
use crate::model::formats::earlier::is_saves_key;
use crate::model::household::{Change, Household};
use crate::store::household::Job;
use crate::store::{HouseholdAction, LookBack, Store, use_store};

const DATABASE: Database = Database { name: "parlour.records", store: "pages", version: 2 };
/// How often a task tells of its progress.
const WRITES_A_STEP: usize = 8;

/// Returns what keeps it stored.
pub fn open_household(store: &Store) -> Html {
    store.dispatch(HouseholdAction::Open);
    html! { <HouseholdKeeper /> }
}

#[component]
fn HouseholdKeeper() -> Html {
    let store = use_store();
    let look_back = store.sender(LookBack);
    // A page restored by Back has missed the news in between.
    use_window_event("pageshow", look_back.reform(|_| ()));
    use_window_event(
        "storage",
        store.try_callback(|event| storage::concerns(&event, is_saves_key).then_some(LookBack)),
    );
    use_channel(earlier::DATABASE.name, look_back);
    let tell_other_tabs = use_channel(DATABASE.name, store.sender(HouseholdAction::Refresh));
    let has_asked_to_persist = use_mut_ref(|| false);
    use_effect_with(store.household.job.clone(), move |job| {
        let Some(job) = job.clone() else { return };
        spawn_local(async move {
            let outcome = while_shown(async || run(&job, &store).await).await;
            let ending = outcome.unwrap_or_else(|why| HouseholdAction::Failed(None, why));
            if job.has_writes() {
                tell_other_tabs.emit(());
            }
            let has_result = job.changes.iter().any(|it| matches!(it.change, Change::Finish(_)));
            if has_result {
                // The result stays in the outbox until its game can no longer be carried on.
                let _ = unfinished::flush().await;
            }
            store.dispatch(ending);
            // Asked only once there is something to keep, since Firefox puts the question to the user.
            if (has_result || job.task.is_some()) && !has_asked_to_persist.replace(true) {
                storage::ask_to_persist().await;
            }
        });
    });
    Html::default()
}

/// Returns what sends a message to the other tabs.
#[hook]
fn use_channel(name: &'static str, on_message: Callback<()>) -> Callback<()> {
    let open = use_memo((), |()| {
        let channel = BroadcastChannel::new(name).ok()?;
        Some((EventListener::new(&channel, "message", move |_| on_message.emit(())), channel))
    });
    Callback::from(move |()| {
        if let Some((_, channel)) = &*open {
            _ = channel.post_message(&JsValue::NULL);
        }
    })
}

/// All of a job is one transaction: the reading, any migration, the changes and the task.
async fn run(job: &Job, store: &Store) -> Result<HouseholdAction, StorageError> {
    let connection = DATABASE.open().await?;
    let (mut known, mut migration) = (job.known.clone(), None::<Migration>);
    if job.looks_back
        && let Some(stores) = earlier::look(store.settings.names()).await?
    {
        (known, _) = read(&connection.visit(false)?, &known).await?;
        migration = earlier::prepare(stores, &known).await?;
    }
    let will_write = job.has_writes() || migration.is_some();
    let visit = connection.visit(will_write)?;
    let (mut stored, keys) = read(&visit, &known).await?;
    if let Some(migrate) = migration {
        migrate(&mut stored);
    }
    let mut changed = stored.clone();
    let answer = job.run(&mut changed);
    if will_write {
        let writes = changed.records().writes(&keys);
        let on_progress = |done: usize| {
            if job.task.is_some() && done.is_multiple_of(WRITES_A_STEP) {
                store.dispatch(HouseholdAction::Progress([done, writes.len()]));
            }
        };
        if let Err(why) = visit.write(&writes, &on_progress).await {
            return Ok(HouseholdAction::Failed(Some(stored), why));
        }
    }
    Ok(HouseholdAction::Done(changed, answer))
}

async fn read(
    visit: &Visit<'_>,
    known: &Household,
) -> Result<(Household, HashSet<String>), StorageError> {
    let keys = visit.keys().await?;
    Ok((known.reread(&keys, visit.texts(known.records().lacks(&keys)).await?), keys))
}
