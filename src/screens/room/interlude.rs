//! A room's screens that are neither a form nor a game.

use super::news;
use super::portraits::Portraits;
use super::strip::RoomStrip;
use super::waiting::Waiting;
use crate::browser::peer;
use crate::model::room::{Ending, Phase};
use crate::screens::prelude::*;
use crate::store::room::{Connection, RoomAction};

/// Whether there is something else to show than a form, when there is no game to show.
pub fn has_interlude(state: &State) -> bool {
    let is_at_form = match &state.room.connection {
        Connection::None => peer::is_supported(),
        Connection::Open(view, _) => matches!(view.phase, Phase::Connecting | Phase::Failed(_)),
        Connection::Resuming | Connection::Unresumable(_) => false,
    };
    !is_at_form || state.room.usual_server.is_none()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Goes over the title.
    pub picture: Html,
    /// The words of the button that forgets a room.
    pub way_on: Message,
}

#[component]
pub fn Interlude(Props { picture, way_on }: &Props) -> Html {
    let (store, words) = (use_store(), use_words());
    let notice = |step: &'static str, title: Message, content: Html| {
        html! {
            <Screen {step}>
                <div class="page centred lobby">{ picture.clone() }<Heading>{ title }</Heading>{ content }</div>
            </Screen>
        }
    };
    let dead_end = |title, explanation: Html| {
        let button = html! { <Button look={Look::Primary} onpress={store.sender(RoomAction::Close)}>{ way_on }</Button> };
        notice(
            "dead end",
            title,
            html! { <>{ explanation }<div class="actions">{ button }</div></> },
        )
    };
    match (&store.room.connection, store.room.view().map(|view| (view.phase, view))) {
        (&Connection::Unresumable(why), _) => {
            let cause = words.get("room-unresumable-cause").with("unreadable", why);
            dead_end(words.get("room-unresumable"), html! { <Warning>{ cause }</Warning> })
        }
        (Connection::None, _) if !peer::is_supported() => dead_end(
            words.get("room-cannot-connect"),
            html! { <Warning>{ words.get("room-no-webrtc") }</Warning> },
        ),
        (_, Some((Phase::Over(ending), view))) => {
            let title = if ending == Ending::Left {
                words.get("room-goodbye")
            } else {
                words.get("room-over")
            };
            let withholder = store.room.current().and_then(|table| table.withholder);
            let withheld = withholder
                .map(|seat| news::about(&words, view.name(seat), words.get("room-never-revealed")));
            dead_end(
                title,
                html! { <p class="lead">{ news::ending(&words, view, ending) }<br />{ withheld }</p> },
            )
        }
        (_, Some((Phase::Failed(why), _))) => dead_end(
            words.get("room-not-entered"),
            html! { <Warning>{ words.tell(&why) }</Warning> },
        ),
        _ if store.is_invited_elsewhere() => {
            notice("occupied", words.get("room-occupied"), html! { <Choice /> })
        }
        (_, Some((_, view))) if view.is_nameless() => html! { <Portraits {view} /> },
        (_, Some((Phase::Waiting, view))) => html! { <Waiting {view} /> },
        (_, Some((Phase::Playing, _))) => {
            notice("between", words.get("room-loading"), html! { <RoomStrip /> })
        }
        _ => notice("loading", words.get("room-loading"), Html::default()),
    }
}

/// Between the room that this tab is in, and an invitation to another.
#[component]
fn Choice() -> Html {
    let (store, words) = (use_store(), use_words());
    html! {
        <div class="actions">
            <Button look={Look::Primary} onpress={store.sender(RoomAction::Return)}>{ words.get("room-back") }</Button>
            <Button onpress={store.sender(RoomAction::Close)}>{ words.get("room-leave-for-new") }</Button>
        </div>
    }
}
