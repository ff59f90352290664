//! The forms that lead to billiards between devices.

mod answers;
mod form;

use super::lobby::Banner;
use crate::browser::peer;
use crate::effects::use_entrance;
use crate::model::room::Role;
use crate::screens::prelude::*;
use crate::screens::room::{Interlude, has_interlude};

fn form_title(words: &Words, role: Role) -> Message {
    match role {
        Role::Host => words.get("room-host"),
        Role::Guest => words.get("room-join"),
        Role::Observer => words.get("room-watch"),
    }
}

/// The three ways into a room.
#[component]
pub fn RoomButtons() -> Html {
    let (store, words) = (use_store(), use_words());
    let is_idle = !peer::is_supported();
    html! {
        <>
            <p class="hint">{ if is_idle { words.get("room-no-webrtc") } else { words.get("room-offer") } }</p>
            <div class="actions">
                for role in [Role::Host, Role::Guest, Role::Observer] {
                    <Button {is_idle} onpress={store.sender(Journey::To(Route::entrance(Some(GameId::Billiards), role)))}>
                        { form_title(&words, role) }
                    </Button>
                }
            </div>
        </>
    }
}

/// Everything about a room but its table.
#[component]
pub fn RoomScreen() -> Html {
    let (store, words) = (use_store(), use_words());
    use_entrance();
    let role = store.route().asked_role().or(store.room.view().map(|view| view.role));
    match role.zip(store.room.usual_server.clone()).filter(|_| !has_interlude(&store)) {
        Some((role, usual_server)) => {
            html! { <form::RoomForm key={store.route().query()} {role} {usual_server} /> }
        }
        None => {
            html! { <Interlude picture={html! { <Banner /> }} way_on={words.get("billiards-new-game")} /> }
        }
    }
}
