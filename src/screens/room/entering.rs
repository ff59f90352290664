//! What all the forms have in common.

use crate::model::room::{Failure, Phase, Role};
use crate::screens::prelude::*;
use crate::store::room::RoomRequest;

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    /// What is wrong with the form itself.
    #[prop_or_default]
    pub mistake: Option<Message>,
    #[prop_or_default]
    pub attempt: u32,
}

/// How the latest try is going.
#[component]
pub fn Progress(ProgressProps { mistake, attempt }: &ProgressProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let is_slow = store.room.view().is_some_and(|view| view.is_server_slow);
    let (failure, status) = match store.room.view().map(|view| (view.phase, view.last_failure)) {
        Some((Phase::Failed(why), _)) => (Some(words.tell(&why)), None),
        Some((Phase::Connecting, _)) if is_slow => (None, Some(words.get("room-server-slow"))),
        Some((Phase::Connecting, None)) => (None, Some(words.get("room-connecting"))),
        Some((Phase::Connecting, Some(_))) => (None, Some(words.get("room-connecting-again"))),
        _ => (None, None),
    };
    let is_blocked =
        store.room.view().is_some_and(|view| view.phase == Phase::Failed(Failure::Blocked));
    html! {
        <div class="progress">
            if let Some(error) = mistake.clone().or(failure) {
                <ErrorNote {attempt}>{ error }</ErrorNote>
                if is_blocked {
                    <p class="hint">{ words.get("room-blocked-advice") }</p>
                }
            } else {
                <p role="status">{ status }</p>
                if is_slow && store.room.is_connecting() {
                    <Button onpress={store.sender(RoomRequest::Close)}>{ words.get("cancel") }</Button>
                }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SeatProps {
    /// As it was typed.
    pub code: AttrValue,
}

/// The way back for a guest who had a seat in this room, in a tab that may have been closed.
#[component]
pub fn KeptSeatButton(SeatProps { code }: &SeatProps) -> Html {
    let (store, words) = (use_store(), use_words());
    let Some(seat) = store.room.kept_seat(code) else { return Html::default() };
    let resume = RoomRequest::Resume(Some(seat.text.clone()));
    html! {
        <Button look={Look::Primary} onpress={store.sender(resume)}>{ words.get("room-carry-on-as").with("name", &seat.name) }</Button>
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
