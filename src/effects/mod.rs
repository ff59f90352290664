//! The store's edge. Each effect watches the state, works the browser, and answers with actions.

mod earlier;
mod history;
mod household;
mod language;
mod offers;
mod outbox;
mod room;
mod sessions;
mod settings;
mod sound;
mod transfer;
mod wake_lock;

use yew::prelude::*;

pub use household::open_household;
pub use language::use_language;
pub use room::{RoomKeeper, last_relay, use_entrance, use_kept_rooms};
pub use sessions::open_game;
pub use transfer::{TransferStart, use_transfer};

use crate::browser::{address, clock, entropy};
use crate::model::games::GameId;
use crate::store::{Arrive, Route, State, Store, use_new_store};

/// The store, opened from the browser and kept in step with it.
#[hook]
pub fn use_open_store() -> Store {
    let store = use_new_store(open);
    // First, so that a result is safe before its game is stored as over.
    outbox::use_outbox(&store);
    history::use_history(&store);
    sessions::use_places(&store);
    sessions::use_reopening();
    settings::use_settings(&store);
    offers::use_offers(&store);
    sound::use_sound(&store);
    sound::use_reading_aloud(&store);
    wake_lock::use_wake_lock(&store);
    store
}

fn open() -> State {
    let mut state = State::new(clock::now(), entropy::id_seed(), outbox::read());
    state.room = room::as_left();
    state.navigation.places = sessions::resume_places();
    state.offers.edit().is_new_start =
        GameId::ALL.iter().all(|game| sessions::read(game.key()).is_none());
    state.apply(settings::read());
    state.apply(Arrive(Route::read(&address::hash())));
    state
}
