//! Keeping each game's session in sessionStorage, so that it survives a reload.

use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::Storage;
use crate::browser::{address, unfinished};
use crate::model::games::GameId;
use crate::model::saved::Resumable;
use crate::model::{Lobby, StorageError};
use crate::store::games::{GameState, Load, SessionStored};
use crate::store::navigation::Places;
use crate::store::{Part, SessionProblem, Store, use_store};

const PLACES_KEY: &str = "places";

/// Gives a game its session, and returns what keeps that stored.
pub fn open_game<L: GameState>(store: &Store) -> Html {
    store.dispatch(Load::<L>::new(read(L::GAME.key())));
    html! { <SessionKeeper<L> /> }
}

/// Without them the bar leads to each game's own screen, which is no loss worth a warning.
pub fn resume_places() -> Part<Places> {
    Part::new(read(PLACES_KEY).and_then(|text| Places::resume(&text).ok()).unwrap_or_default())
}

#[component]
fn SessionKeeper<L: GameState>() -> Html {
    let (store, game) = (use_store(), L::GAME);
    // Merely opening the page writes nothing, so an unreadable value outlives a reload.
    let last_text = use_mut_ref(|| {
        read(game.key()).and_then(|text| L::Lobby::resume(&text).ok()).unwrap_or_default().save()
    });
    use_effect_with(L::of(&store.games).lobby().clone(), move |lobby| {
        let text = lobby.save();
        if last_text.replace(text.clone()) == text {
            return;
        }
        // With nothing to keep, nothing can be lost.
        let failure = write(game.key(), text.as_deref()).err().filter(|_| text.is_some());
        unfinished::keep(game.key(), text.filter(|_| lobby.is_under_way()));
        let is_known =
            store.session_problems.get(&game) == failure.map(SessionProblem::Unsaved).as_ref();
        if !is_known || store.offers.is_new_start || store.offers.has(game) {
            store.dispatch(SessionStored(game, failure));
        }
    });
    Html::default()
}

#[hook]
pub fn use_places(store: &Store) {
    let places = store.navigation.places.clone();
    use_effect_with(places, |places| _ = write(PLACES_KEY, places.save().as_deref()));
}

/// Back can restore a page as it was, after a later copy of it in the same tab has played on.
#[hook]
pub fn use_reopening() {
    let texts = || GameId::ALL.map(|game| read(game.key()));
    let when_hidden = use_mut_ref(|| None);
    use_window_event("pagehide", {
        let when_hidden = when_hidden.clone();
        Callback::from(move |_| _ = when_hidden.replace(Some(texts())))
    });
    let on_show = move |_| {
        if when_hidden.take().is_some_and(|before| before != texts()) {
            address::reload();
        }
    };
    use_window_event("pageshow", on_show.into());
}

pub fn read(key: &str) -> Option<String> {
    Storage::session().ok()?.get(key).ok()?
}

pub fn write(key: &str, text: Option<&str>) -> Result<(), StorageError> {
    Storage::session()?.set(key, text)
}
