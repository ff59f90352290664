//! What all the forms have in common.

use crate::effects::last_relay;
use crate::model::network::{Failure, Invitation};
use crate::model::room::{Phase, Role, View};
use crate::screens::network::Remedy;
use crate::screens::prelude::*;
use crate::store::room::RoomRequest;

/// What a form starts with. A host's has the relay that it last used.
pub fn invitation(state: &State, role: Role) -> Invitation {
    let linked = Invitation::read(
        state.route().query(),
        state.room.usual_server.as_deref().unwrap_or_default(),
    );
    if role == Role::Host && linked.relay.urls.is_empty() {
        Invitation { relay: last_relay(), ..linked }
    } else {
        linked
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    /// What is wrong with the form itself.
    #[prop_or_default]
    pub mistake: Option<Message>,
    #[prop_or_default]
    pub attempt: u32,
    /// The invitation's.
    pub mismatch: Option<Failure>,
}

/// How the latest try is going.
#[component]
pub fn Progress(ProgressProps { mistake, attempt, mismatch }: &ProgressProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let view = store.room.view();
    let failure = view.and_then(|view| match view.phase {
        // Another release may look for a room under another name.
        Phase::Failed(why @ Failure::UnknownRoom) => Some(mismatch.unwrap_or(why)),
        Phase::Failed(why) => Some(why),
        _ => None,
    });
    let trying = view.filter(|view| view.phase == Phase::Connecting);
    let status = trying.map(|view| match view.last_failure {
        _ if view.is_claiming() => words.get("room-claim-awaited"),
        _ if view.is_server_slow => words.get("room-server-slow"),
        None => words.get("room-connecting"),
        Some(_) => words.get("room-connecting-again"),
    });
    html! {
        <div class="progress">
            if let Some(mistake) = mistake {
                <ErrorNote {attempt}>{ mistake }</ErrorNote>
            } else if let Some((failure, view)) = failure.zip(view) {
                <ErrorNote {attempt}>{ words.tell(&failure) }</ErrorNote>
                <Remedy {failure} />
                if failure == Failure::Full {
                    <WatchButton {view} look={Look::Primary} />
                }
            } else {
                <p role="status">{ status }</p>
                if trying.is_some_and(|view| view.is_server_slow || view.is_claiming()) {
                    <Button onpress={store.sender(RoomRequest::Close)}>{ words.get("cancel") }</Button>
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct WatchProps {
    pub view: Part<View>,
    pub look: Look,
}

/// Enters the same room again, to watch. Nothing, if the host is known not to allow that.
#[component]
pub fn WatchButton(&WatchProps { ref view, look }: &WatchProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (servers, code) = (view.address.servers.clone(), view.address.code);
    let watch = RoomRequest::Visit { servers, code, role: Role::Observer, name: None };
    html! {
        if view.bulletin.allows_observers || view.lineup().is_none() {
            <Button {look} onpress={store.sender(watch)}>{ words.get("room-watch-now") }</Button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SeatProps {
    /// As it was typed.
    pub code: AttrValue,
}

/// The way back for a guest who had a seat in this room, in a tab that may have been closed.
#[component]
pub fn KeptSeatButtons(SeatProps { code }: &SeatProps) -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        for (name, kept) in store.room.kept_seats(code) {
            <Button look={Look::Primary} onpress={store.sender(RoomRequest::Resume(Some(kept.text.clone())))}>
                { words.get("room-carry-on-as").with("name", name) }
            </Button>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct RoleProps {
    pub role: Role,
}

/// One link serves players and observers alike.
#[component]
pub fn OtherRole(RoleProps { role }: &RoleProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let (label, other) = match role {
        Role::Host => return Html::default(),
        Role::Guest => (words.get("room-watch-instead"), Role::Observer),
        Role::Observer => (words.get("room-play-instead"), Role::Guest),
    };
    let journey = Journey::Instead(
        Route::entrance(store.route().game(), other).with_query(store.route().query()),
    );
    html! { <Button look={Look::Quiet} onpress={store.sender(journey)}>{ label }</Button> }
}
