//! A room to which nobody has come yet, and the invitation that brings them.

use super::news;
use super::strip::Answers;
use crate::browser::address;
use crate::model::room::{Notice, Role, View};
use crate::screens::network::{InvitationCard, link_to};
use crate::screens::prelude::*;
use crate::store::room::RoomAction;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Part<View>,
}

fn form(state: &State) -> Route {
    Route::entrance(state.route().game(), Role::Guest)
}

pub fn invitation_route(state: &State, view: &View) -> Route {
    link_to(state, form(state), &view.address)
}

/// Nothing, where its link would lead nowhere on another device.
#[component]
pub fn RoomQr() -> Html {
    let store = use_store();
    html! {
        if let Some(view) = store.room.view().filter(|_| !address::is_loopback()) {
            <QrCode link={address::of(&invitation_route(&store, view).hash())} />
        }
    }
}

#[component]
pub fn Waiting(Props { view }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_leaving, open, on_close) = use_opening();
    let news = match (&view.bulletin.notice, view.bulletin.observers) {
        _ if view.is_unlisted => Some(words.get("room-waiting-unlisted")),
        _ if view.is_cut_off => Some(words.get("room-waiting-host-lost")),
        (Some(notice @ (Notice::Quit(_) | Notice::Mismatch(_))), _) => {
            Some(news::notice(&words, notice))
        }
        (_, 0) => None,
        (_, count) => Some(words.get("room-observers-so-far").with("count", count)),
    };
    let is_host = view.role == Role::Host;
    html! {
        <Screen step="waiting">
            <div class="page terms">
                <Heading>{ words.get("room-waiting") }</Heading>
                <InvitationCard title={words.get("room-code")} address={view.address.clone()} form={form(&store)} />
                <p role="status">{ for news }</p>
                <Answers {view} />
                <div class="actions">
                    <Button look={Look::Quiet} onpress={open}>{ words.get("room-quit-waiting") }</Button>
                </div>
            </div>
            if is_leaving {
                <Confirmation
                    question={words.get("room-leave-question")}
                    loss={if is_host { words.get("room-leave-as-host") } else { words.get("room-leave-as-observer") }}
                    confirm={words.get("room-quit-confirm")}
                    on_confirm={store.sender(RoomAction::Close)}
                    {on_close}
                />
            }
        </Screen>
    }
}
