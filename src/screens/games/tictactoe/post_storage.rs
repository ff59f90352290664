//! Keeping the games by link in localStorage, since each link may open in a new tab.

use yew::prelude::*;

use crate::browser::events::use_window_event;
use crate::browser::storage::{self, Storage};
use crate::model::games::tictactoe::post::LinkGames;
use crate::model::saved::{ReadError, Resumable};
use crate::model::vault::KeyValueStorage;
use crate::store::games::tictactoe::post::{PostAction, PostState};
use crate::store::{SessionProblem, Store};

const KEY: &str = "post";

fn read() -> Result<LinkGames, ReadError> {
    let text = Storage::local().and_then(|storage| storage.get(KEY)).ok().flatten();
    text.map_or_else(|| Ok(LinkGames::default()), |text| LinkGames::resume(&text))
}

#[hook]
pub fn use_post(store: &Store) {
    let PostState { link_games, edits, problem, .. } = store.games.tictactoe.post.clone();
    let on_written = store.callback(PostAction::Written);
    use_effect_with(edits, move |&edits| {
        if edits > 0 && !matches!(problem, Some(SessionProblem::Unreadable(_))) {
            let text = link_games.save();
            on_written.emit(Storage::local().and_then(|it| it.set(KEY, text.as_deref())).err());
        }
    });
    let on_storage = store
        .try_callback(|event| storage::concerns(&event, &[KEY]).then(|| PostAction::Read(read())));
    use_window_event("storage", on_storage);
    let store = store.clone();
    use_effect_with((), move |()| {
        store.dispatch(PostAction::Read(read()));
        move || store.dispatch(PostAction::Left)
    });
}
