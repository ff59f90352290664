//! The store's edge. Each effect watches the state, works the browser, and answers with actions.

mod billiards_computer;
mod history;
mod household;
mod language;
mod offers;
mod outbox;
mod post;
mod room;
mod saves;
mod sessions;
mod settings;
mod sound;
mod wake_lock;

use rand_pcg::Pcg64Mcg;
use yew::prelude::*;

pub use language::use_language;

use super::games::billiards::BilliardsState;
use super::games::{BILLIARDS_PAGE, FIRST_PAGE, FRONT_DOOR, Lobby};
use super::household::HouseholdState;
use super::{Action, Part, Route, Section, State, Store, use_new_store};
use crate::browser::{address, clock, entropy};
use crate::games::with_games;
use crate::model::games::billiards::protocol;
use crate::model::remote;

macro_rules! sessions {
    ($($section:ident in $key:ident { $($rest:tt)* })*) => {
        fn resume_sessions(state: &mut State) {
            $(state.games.$key = Lobby::resumed(sessions::resume(state, Section::$section));)*
        }

        #[hook]
        fn use_sessions(store: &Store) {
            $(sessions::use_session(store, Section::$section, store.games.$key.session());)*
        }
    };
}
with_games!(sessions);

/// The store of `index.html`, opened from the browser and kept in step with it.
#[hook]
pub fn use_first_page_store() -> Store {
    let vault = use_memo((), |()| saves::StoredVault::open());
    let store = use_new_store(|| {
        let mut state = open_first_page();
        state.apply(vault.read().into());
        state
    });
    use_common_effects(&store, Route::on_first_page);
    saves::use_saving(&store, vault);
    household::use_carrying_over(&store);
    use_sessions(&store);
    sessions::use_reopening(&store, open_first_page);
    post::use_post(&store);
    room::use_room::<remote::Table>(&store);
    store
}

fn open_first_page() -> State {
    let mut state = State::new(&FIRST_PAGE);
    resume_sessions(&mut state);
    state.games.post.read(post::read());
    state.room = room::as_left::<remote::Table>();
    open_common_parts(&mut state, Route::on_first_page);
    state
}

/// The same with Saw alone.
#[hook]
pub fn use_front_door_store() -> Store {
    let store = use_new_store(open_front_door);
    use_common_effects(&store, Route::on_first_page);
    sessions::use_session(&store, Section::Saw, &store.games.saw);
    sessions::use_session(&store, Section::Duel, &store.games.duel);
    sessions::use_reopening(&store, open_front_door);
    store
}

fn open_front_door() -> State {
    let mut state = State::new(&FRONT_DOOR);
    state.games.duel = sessions::resume(&mut state, Section::Duel);
    state.games.saw = sessions::resume(&mut state, Section::Saw);
    open_common_parts(&mut state, Route::on_first_page);
    state
}

/// The store of `billiards.html`.
#[hook]
pub fn use_billiards_store() -> Store {
    let store = use_billiards_door_store();
    room::use_room::<protocol::Table>(&store);
    store
}

/// The same with nothing to run a room.
#[hook]
pub fn use_billiards_door_store() -> Store {
    let store = use_new_store(open_billiards_page);
    use_common_effects(&store, Route::on_billiards_page);
    sessions::use_session(&store, Section::Billiards, &store.games.billiards.visit);
    sessions::use_reopening(&store, open_billiards_page);
    billiards_computer::use_computer(&store);
    store
}

fn open_billiards_page() -> State {
    let mut state = State::new(&BILLIARDS_PAGE);
    let visit = sessions::resume(&mut state, Section::Billiards);
    state.games.billiards = BilliardsState::resumed(visit);
    state.room = room::as_left::<protocol::Table>();
    open_common_parts(&mut state, Route::on_billiards_page);
    state
}

fn open_common_parts(state: &mut State, read_route: fn(&str) -> Route) {
    state.now = clock::now();
    state.ids = Pcg64Mcg::new(entropy::id_seed().into());
    state.household = Part::new(HouseholdState::open(outbox::read()));
    state.navigation.places = sessions::resume_places();
    state.offers.edit().is_new_start =
        Section::GAMES.iter().all(|game| sessions::read(game.key()).is_none());
    state.apply(settings::read().into());
    state.apply(Action::Arrive(read_route(&address::hash())));
}

#[hook]
fn use_common_effects(store: &Store, read_route: fn(&str) -> Route) {
    // First, so that a result is safe before its game is stored as over, or the page is left.
    household::use_household(store);
    history::use_history(store, read_route);
    sessions::use_places(store);
    settings::use_settings(store);
    offers::use_offers(store);
    sound::use_sound(store);
    sound::use_reading_aloud(store);
    wake_lock::use_wake_lock(store);
}
