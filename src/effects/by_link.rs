//! Keeping the games by link in localStorage, since each link may open in a new tab.

use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::{self, Storage};
use crate::model::by_link::{LinkGames, LinkRules};
use crate::model::games::GameId;
use crate::model::vault::KeyValueStorage;
use crate::store::by_link::{LinkAction, LinkState};
use crate::store::{SessionProblem, Store};

#[hook]
pub fn use_link_games(store: &Store, game: GameId, rules: LinkRules) -> LinkState {
    let key = game.link_key().unwrap_or_default();
    let read = move || {
        let text = Storage::local().and_then(|storage| storage.get(key)).ok().flatten();
        LinkAction::Read(game, rules, text.map_or_else(|| Ok(LinkGames::default()), |it| LinkGames::resume(rules, &it)))
    };
    let links = store.links.get(&game).cloned().unwrap_or_default();
    let LinkState { games, edits, problem, .. } = links.clone();
    let on_written = store.callback(move |error| LinkAction::Written(game, error));
    use_effect_with(edits, move |&edits| {
        if edits > 0 && !matches!(problem, Some(SessionProblem::Unreadable(_))) {
            on_written.emit(Storage::local().and_then(|it| it.set(key, games.save().as_deref())).err());
        }
    });
    use_window_event("storage", store.try_callback(move |event| storage::concerns(&event, &[key]).then(read)));
    let store = store.clone();
    use_effect_with((), move |()| {
        store.dispatch(read());
        move || store.dispatch(LinkAction::Left(game))
    });
    links
}
