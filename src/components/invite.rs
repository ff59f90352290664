//! The way from any game to playing it with someone far away.

use yew::prelude::*;

use super::{Button, Look};
use crate::browser::peer;
use crate::model::games::GameId;
use crate::model::room::Role;
use crate::store::{Journey, Route, use_store};
use crate::words::use_words;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// An evening's room starts with none.
    #[prop_or_default]
    pub game: Option<GameId>,
}

/// Where no room can be opened, as in one, some games can still be played by link.
#[component]
pub fn InviteButton(&Props { game }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let query =
        game.filter(|game| !game.has_own_rooms()).map(|game| format!("game={}", game.key()));
    let form = Route::entrance(game, Role::Host).with_query(query.unwrap_or_default());
    let onpress = store.sender(Journey::To(form));
    let is_in_room = store.room.view().is_some_and(|view| view.phase.is_open());
    html! {
        if let Some(game) = game.filter(|game| game.has_links() && (is_in_room || !peer::is_supported())) {
            <Button look={Look::Quiet} onpress={store.sender(Journey::To(Route::by_link(game, None)))}>{ words.get("post-title") }</Button>
        } else if !is_in_room {
            <Button look={Look::Quiet} {onpress}>{ words.get("invite-a-friend") }</Button>
        }
    }
}
