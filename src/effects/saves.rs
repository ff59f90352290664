//! The real vault, in localStorage. It carries out the store's requests, and hears other tabs.

use std::cell::{Cell, RefCell};

use js_sys::Date;
use yew::prelude::*;

use crate::model::games::GameId;
use crate::store::Action;
use crate::browser::events::use_window_event;
use crate::browser::storage::{self, Storage};
use crate::model::vault::{KeyValueStorage, Vault};
use crate::store::saves::Snapshot;
use crate::store::{use_store, Part, SaveRequest, SavesAction, Store};

/// How long after a write another tab can still be writing from an older copy.
const RACE_MS: f64 = 1000.0;

struct StoredVault {
    vault: RefCell<Vault>,
    /// By the clock, not a timer: a tablet freezes the timers of a tab in the background.
    changed_at: Cell<Option<f64>>,
}

#[derive(PartialEq, Properties)]
struct Props {
    vault: Part<StoredVault>,
}

/// Reads the saves, and returns what keeps them stored.
pub fn open_saves(store: &Store) -> Html {
    let vault = Part::new(StoredVault::open());
    store.dispatch(vault.read());
    html! { <SavesKeeper {vault} /> }
}

#[component]
fn SavesKeeper(Props { vault }: &Props) -> Html {
    let (store, vault) = (use_store(), vault.clone());
    super::household::use_carrying_over(&store);
    use_effect_with(store.saves.requests.front().cloned(), {
        let store = store.clone();
        move |request| {
            if let Some(request) = request {
                let answer = vault.carry_out(request);
                store.dispatch(vault.read());
                store.dispatch(SavesAction::Done);
if let Some(answer) = answer { store.dispatch(answer); }
            }
        }
    });
    // Catching up ends the watch for an overwritten edit, so no other key may set it off.
    let on_storage = store.try_callback(|event| {
        storage::concerns(&event, &GameId::ALL.map(GameId::key)).then_some(SaveRequest::CatchUp)
    });
    use_window_event("storage", on_storage);
    // A page restored by Back has missed the storage events in between.
    use_window_event("pageshow", store.callback(|_| SaveRequest::CatchUp));
    Html::default()
}

impl StoredVault {
    fn open() -> Self {
        let storage =
            Storage::local().ok().map(|storage| Box::new(storage) as Box<dyn KeyValueStorage>);
        Self {
            vault: RefCell::new(Vault::new(storage)),
            
            changed_at: Cell::new(None),
        }
    }

    fn read(&self) -> SavesAction {
        let snapshot = Snapshot::new(self.vault.borrow().copy());
        SavesAction::Read(Part::new(snapshot))
    }

    fn carry_out(&self, request: &SaveRequest) -> Option<Action> {
        let vault = &mut self.vault.borrow_mut();
        if self.changed_at.get().is_some_and(|then| Date::now() - then > RACE_MS) {
            vault.settle();
        }
        let SaveRequest::Change(change) = request else {
            vault.retry();
            return None;
        };
        // Asked only once there is something to keep, since Firefox puts the question to the user.
        if self.changed_at.replace(Some(Date::now())).is_none()
        {
            yew::platform::spawn_local(async { _ = storage::ask_to_persist().await });
        }
        change(vault)
    }
}

