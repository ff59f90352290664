//! Finding the games that an earlier tab left unfinished, and acting on the player's answer.

use gloo::history::{BrowserHistory, History};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::sessions;
use crate::browser::events::use_window_event;
use crate::browser::storage::Storage;
use crate::browser::{address, unfinished};
use crate::model::household::Change;
use crate::store::{Action, Answer, OfferAction, Route, Section, SessionProblem, Store};

#[hook]
pub fn use_offers(store: &Store) {
    let look = Callback::from({
        let store = store.clone();
        move |()| spawn_local(find(store.clone()))
    });
    use_effect_with((), {
        let look = look.clone();
        move |()| look.emit(())
    });
    // The other page may have played on since this one was left.
    use_window_event("pageshow", look.reform(|_| ()));

    let store = store.clone();
    use_effect_with(store.offers.answer, move |&answer| match answer {
        None => {}
        Some((game, Answer::CarryOn)) => carry_on(&store, game),
        Some((game, Answer::Forget)) => {
            unfinished::keep(game.key(), None);
            store.dispatch(OfferAction::Withdraw(game));
        }
    });
}

async fn find(store: Store) {
    // A game is carried on through sessionStorage.
    let (Ok(copies), Ok(_)) = (unfinished::read().await, Storage::session()) else { return };
    let (mut offers, mut apart) = (Vec::new(), Vec::new());
    for (key, text) in copies {
        let Some(game) = Section::GAMES.into_iter().find(|game| game.key() == key) else {
            continue;
        };
        if sessions::read(&key).is_some() {
            apart.extend(game.is_apart_from(store.route().section).then_some(game));
        } else if store.household.waiting.iter().any(|it| ends(&it.change, game)) {
            // The page closed as that game ended, and to carry on would count it twice.
            unfinished::keep(game.key(), None);
        } else {
            offers.push((game, text));
        }
    }
    store.dispatch(OfferAction::Found { offers, apart });
}

fn ends(change: &Change, game: Section) -> bool {
    matches!(change, Change::Finish(finished) if game.plays(finished.game))
}

/// The page loads afresh, since this bundle may not hold that game.
fn carry_on(store: &Store, game: Section) {
    if let Err(error) = sessions::write(game.key(), store.offers.session(game)) {
        return store.dispatch(Action::SessionStored(
            store.route().section,
            Some(SessionProblem::Unsaved(error)),
        ));
    }
    let (here, route) = (store.route().section, Route::home(game));
    if game.is_apart_from(here) {
        address::load(&route.href_from(here));
    } else {
        BrowserHistory::new().replace(route.hash());
        address::reload();
    }
    store.dispatch(OfferAction::Withdraw(game));
}
