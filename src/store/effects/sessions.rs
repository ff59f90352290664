//! Keeping each game's session in sessionStorage, so that it survives a reload.

use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::Storage;
use crate::browser::unfinished;
use crate::model::saved::Resumable;
use crate::model::vault::{KeyValueStorage, StorageError};
use crate::store::navigation::Places;
use crate::store::{Action, OfferAction, Part, Section, SessionProblem, State, Store};

const PLACES_KEY: &str = "places";

/// The game as it was stored. One that cannot be read is noted in `state`, and starts afresh.
pub fn resume<M: Resumable + Default>(state: &mut State, game: Section) -> Part<M> {
    let resumed = read(game.key()).map_or_else(|| Ok(M::default()), |text| M::resume(&text));
    let problem = resumed.as_ref().err().copied().map(SessionProblem::Unreadable);
    state.apply(Action::SessionStored(game, problem));
    Part::new(resumed.unwrap_or_default())
}

/// Without them the bar leads to each game's own screen, which is no loss worth a warning.
pub fn resume_places() -> Part<Places> {
    Part::new(read(PLACES_KEY).and_then(|text| Places::resume(&text).ok()).unwrap_or_default())
}

#[hook]
pub fn use_session<M>(store: &Store, game: Section, model: &Part<M>)
where
    M: Resumable + Default + 'static,
{
    let known = store.session_problems.get(&game).copied();
    let on_written = store.try_callback(move |failure: Option<StorageError>| {
        let problem = failure.map(SessionProblem::Unsaved);
        (problem != known).then_some(Action::SessionStored(game, problem))
    });
    // Merely opening the page writes nothing, so an unreadable value outlives a reload.
    let last_text = use_mut_ref(|| {
        read(game.key()).and_then(|text| M::resume(&text).ok()).unwrap_or_default().save()
    });
    let (store, is_under_way) = (store.clone(), store.games.is_under_way(game));
    use_effect_with(model.clone(), move |model| {
        let text = model.save();
        if last_text.replace(text.clone()) != text {
            // With nothing to keep, nothing can be lost.
            on_written.emit(write(game.key(), text.as_deref()).err().filter(|_| text.is_some()));
            unfinished::keep(game.key(), text.filter(|_| is_under_way));
            if store.offers.session(game).is_some() {
                store.dispatch(OfferAction::Withdraw(game));
            }
        }
    });
}

#[hook]
pub fn use_places(store: &Store) {
    let places = store.navigation.places.clone();
    use_effect_with(places, |places| _ = write(PLACES_KEY, places.save().as_deref()));
}

/// Back can restore a page as it was, after a later copy of it in the same tab has played on.
#[hook]
pub fn use_reopening(store: &Store, open: fn() -> State) {
    let here = store.route().section;
    let texts =
        move || Section::GAMES.map(|game| read(game.key()).filter(|_| !game.is_apart_from(here)));
    let when_hidden = use_mut_ref(|| None);
    use_window_event("pagehide", {
        let when_hidden = when_hidden.clone();
        Callback::from(move |_| _ = when_hidden.replace(Some(texts())))
    });
    let on_show = store.try_callback(move |_| {
        (when_hidden.take()? != texts()).then(|| Action::Reopen(Part::new(open())))
    });
    use_window_event("pageshow", on_show);
}

pub fn read(key: &str) -> Option<String> {
    Storage::session().ok()?.get(key).ok()?
}

pub fn write(key: &str, text: Option<&str>) -> Result<(), StorageError> {
    Storage::session()?.set(key, text)
}
