//! A room whose second seat is still free.

use super::qr::QrCode;
use crate::browser::address;
use crate::model::room::{Invitation, Role, View};
use crate::screens::prelude::*;
use crate::store::room::RoomAction;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Part<View>,
}

/// The form that lets someone in with this `role`.
pub fn invitation_route(state: &State, view: &View, role: Role) -> Route {
    let usual = state.room.usual_server.as_deref().unwrap_or_default();
    Route::entrance(state.route().game(), role).with_query(Invitation::query(
        view.code,
        &view.server,
        usual,
    ))
}

#[component]
pub fn Waiting(Props { view }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let (is_leaving, open, on_close) = use_opening();
    let news = match (view.is_unlisted, view.absence, view.observers) {
        (true, ..) => Some(words.get("room-waiting-unlisted")),
        (_, Some(_), _) => Some(words.get("room-waiting-host-lost")),
        (.., 0) => None,
        (.., count) => Some(words.get("room-observers-so-far").with("count", count)),
    };
    let is_host = view.role == Role::Host;
    html! {
        <Screen step="waiting">
            <div class="page terms">
                <Heading>{ words.get("room-waiting") }</Heading>
                <InvitationCard {view} />
                <p role="status">{ for news }</p>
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

#[component]
fn InvitationCard(Props { view }: &Props) -> Html {
    let (store, words, copier) = (use_store(), use_words(), use_copier());
    let route = invitation_route(&store, view, Role::Guest);
    let is_only_here = address::is_loopback();
    let purpose = if is_only_here {
        words.get("room-link-only-here")
    } else {
        words.get("room-link-purpose")
    };
    html! {
        <div class="card invitation">
            if !is_only_here {
                <QrCode link={address::of(&route.hash())} />
            }
            <div class="stack">
                <h2>{ words.get("room-code") }</h2>
                <p class="room-code" translate="no">{ verbatim(view.code) }</p>
                <LinkField route={route.clone()} {purpose} copier={copier.clone()} />
                <Button look={Look::Primary} onpress={copier.on_copy()}>{ words.get("copy-link") }</Button>
                <ShareLinkButton {route} copier={copier.clone()} />
            </div>
        </div>
    }
}
