//! The real vault, in localStorage. It carries out the store's requests, and hears other tabs.

use std::cell::{Cell, RefCell};

use js_sys::Date;
use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::{self, Storage};
use crate::model::backup::{Restore, discard_unreadable};
use crate::model::games::spock::Roster;
use crate::model::games::tictactoe::{Record, Waiting};
use crate::model::vault::{KeyValueStorage, Vault};
use crate::store::saves::Snapshot;
use crate::store::{use_store, Part, Report, SaveRequest, SavesAction, Store};

/// How long after a write another tab can still be writing from an older copy.
const RACE_MS: f64 = 1000.0;

struct StoredVault {
    vault: RefCell<Vault>,
    waiting: RefCell<Waiting>,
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
                let report = vault.carry_out(request);
                store.dispatch(vault.read());
                store.dispatch(SavesAction::Done(report));
            }
        }
    });
    // Catching up ends the watch for an overwritten edit, so no other key may set it off.
    let on_storage = store.try_callback(|event| {
        storage::concerns(&event, &["spock.", "tictactoe."]).then_some(SaveRequest::CatchUp)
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
            waiting: RefCell::default(),
            changed_at: Cell::new(None),
        }
    }

    fn read(&self) -> SavesAction {
        let snapshot = Snapshot::new(self.vault.borrow().copy(), self.waiting.borrow().clone());
        SavesAction::Read(Part::new(snapshot))
    }

    fn carry_out(&self, request: &SaveRequest) -> Option<Report> {
        let vault = &mut self.vault.borrow_mut();
        if self.changed_at.get().is_some_and(|then| Date::now() - then > RACE_MS) {
            vault.settle();
        }
        let waiting = &mut self.waiting.borrow_mut();
        let report = change(vault, waiting, request);
        // Only these can have made room in the record, here or in another tab.
        if matches!(
            request,
            SaveRequest::DeleteGames(_) | SaveRequest::Discard(_) | SaveRequest::CatchUp
        ) {
            waiting.retry(vault);
        }
        // Asked only once there is something to keep, since Firefox puts the question to the user.
        if *request != SaveRequest::CatchUp && self.changed_at.replace(Some(Date::now())).is_none()
        {
            yew::platform::spawn_local(async { _ = storage::ask_to_persist().await });
        }
        report
    }
}

fn change(vault: &mut Vault, waiting: &mut Waiting, request: &SaveRequest) -> Option<Report> {
    match request.clone() {
        SaveRequest::CatchUp => {
            vault.retry();
            None
        }
        SaveRequest::Player(edit) => {
            edit.apply(vault);
            None
        }
        SaveRequest::RenamePlayer { from, to } => {
            Some(match Roster::rename(vault, &from, to.clone()) {
                Ok(()) => Report::PlayerMoved { from, to: Some(to) },
                Err(error) => Report::RosterRefused(error),
            })
        }
        SaveRequest::DeletePlayer(from) => Some(match Roster::delete(vault, &from) {
            Ok(()) => Report::PlayerMoved { from, to: None },
            Err(error) => Report::RosterRefused(error),
        }),
        SaveRequest::RecordGames(games) => {
            Some(Report::GamesRecorded(waiting.record(vault, games)))
        }
        SaveRequest::ImportGames(file, choices) => {
            Some(match Record::import_choosing(vault, &file.sheet.games, &choices) {
                Ok(merge) => Report::Imported(merge.counts(), file),
                Err(error) => Report::NotImported(error),
            })
        }
        SaveRequest::DeleteGames(id) => Some(match Record::delete(vault, id.as_deref()) {
            Ok(()) => Report::GamesDeleted,
            Err(error) => Report::NotDeleted(error),
        }),
        SaveRequest::Restore(backup, flipped, choices) => {
            let plan = Restore::plan_choosing(&backup, vault, &flipped, &choices);
            Some(match plan.carry_out(vault) {
                Ok(()) => Report::Restored { has_changed: !plan.changes_nothing() },
                Err(error) => Report::NotRestored(error),
            })
        }
        SaveRequest::Discard(key) => discard_unreadable(vault, &key).err().map(Report::NotDeleted),
    }
}
