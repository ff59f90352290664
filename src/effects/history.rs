//! The address bar and the browser's history.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::history::{BrowserHistory, History};
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::address;
use crate::store::{Arrive, Journey, Route, Store};

/// Kept with a history entry: the screen that Back leads to from it.
struct CameFrom(Route);

#[hook]
pub fn use_history(store: &Store) {
    let on_move = store.callback(move |()| Arrive(Route::read(&address::hash())));
    use_effect_with((), move |()| {
        let listener = BrowserHistory::new().listen(move || on_move.emit(()));
        || drop(listener)
    });

    let journey = store.navigation.journey.clone();
    use_effect_with(store.has_unsaved_play(), |&is_at_risk| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = is_at_risk.then(|| {
            EventListener::new_with_options(
                &window(),
                "beforeunload",
                options,
                Event::prevent_default,
            )
        });
        || drop(listener)
    });

    let here = store.route().clone();
    use_effect_with(journey, move |journey| {
        if let Some(journey) = journey {
            travel(journey, here);
        }
    });
}

fn travel(journey: &Journey, here: Route) {
    let history = BrowserHistory::new();
    let came_from = history.location().state::<CameFrom>();
    match (journey, came_from) {
        (Journey::To(route), _) => history.push_with_state(route.hash(), CameFrom(here)),
        (Journey::Up(route), Some(came_from)) if came_from.0.is_same_screen(route) => {
            history.back();
        }
        (Journey::Up(route) | Journey::Instead(route), _) => history.replace(route.hash()),
    }
}
