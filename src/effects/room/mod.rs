//! The real session of a room. It carries out the store's requests, and reports what the room does.

mod stored;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::sessions;
use crate::browser::events::use_window_event;
use crate::browser::peer::{self, News, Peer, Settings};
use crate::browser::{address, entropy};
use crate::model::room::{Command, Event, Lineup, Session};
use crate::store::room::{Connection, RoomAction, RoomRequest, RoomState};
use crate::store::{Part, Store, use_store};

type Running = Rc<RefCell<Option<Rc<Peer>>>>;

pub fn as_left() -> RoomState {
    let is_set_aside = sessions::read(stored::ASIDE_KEY).is_some();
    stored::read().map_or_else(RoomState::default, |_| RoomState::resuming(is_set_aside))
}

/// What a form needs: the usual server, and the seats that are kept for this device.
#[hook]
pub fn use_entrance() {
    let store = use_store();
    use_settings(&store);
    let on_seats = store.callback(RoomAction::KeptSeats);
    use_effect_with(store.route().clone(), move |_| on_seats.emit(stored::kept_seats()));
}

#[component]
pub fn RoomKeeper() -> Html {
    let store = use_store();
    let (request, settings) = (store.room.requests.front().cloned(), use_settings(&store));
    let running: Running = use_mut_ref(|| None);
    use_visibility(&running);
    // Without it a reload shows the room, which is no loss worth a warning.
    use_effect_with(store.room.is_set_aside, |&is| {
        let _ = sessions::write(stored::ASIDE_KEY, is.then_some(""));
    });

    // Said again after each lost link, since the host may have been reloaded.
    let is_heard = store.room.view().is_some_and(|it| it.voice().is_some() && it.absence.is_none());
    let on_whereabouts = store.callback(Command::Elsewhere);
    use_effect_with(is_heard.then(|| !store.is_at_room()), move |&is_elsewhere| {
        if let Some(is_elsewhere) = is_elsewhere {
            on_whereabouts.emit(is_elsewhere);
        }
    });

    use_effect_with(request.zip(settings), move |due| {
        if let Some((request, settings)) = due {
            carry_out(request, &running, settings, &store);
            store.dispatch(RoomAction::Done);
        }
    });
    Html::default()
}

#[hook]
fn use_settings(store: &Store) -> Option<Part<Settings>> {
    let settings = use_state(|| None);
    let (store, set) = (store.clone(), settings.setter());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let loaded = Part::new(Settings::load().await);
            store.dispatch(RoomAction::UsualServer(loaded.broker.clone()));
            set.set(Some(loaded));
        });
    });
    (*settings).clone()
}

/// These go straight to the session, since a tablet may stop the page before it next renders.
#[hook]
fn use_visibility(running: &Running) {
    let (watched, leaving) = (running.clone(), running.clone());
    let on_change = move |_| {
        let peer = watched.borrow().clone();
        peer.inspect(|peer| peer.command(Command::Aside(document().hidden())));
    };
    use_window_event("visibilitychange", on_change.into());

    let has_left = use_mut_ref(|| None);
    let had_room = has_left.clone();
    // A page that is closed was hidden first, but is not coming back from another app.
    let on_hide = move |_| {
        let peer = leaving.take().inspect(|peer| peer.command(Command::Aside(false)));
        has_left.replace(Some(peer.is_some()));
    };
    use_window_event("pagehide", on_hide.into());
    // Back can restore a page as it was, after the room has moved on without it.
    let on_show = move |_| {
        if had_room.take().is_some_and(|had_room| had_room || stored::read().is_some()) {
            address::reload();
        }
    };
    use_window_event("pageshow", on_show.into());
}

fn carry_out(request: &RoomRequest, running: &Running, settings: &Settings, store: &Store) {
    let peer = running.borrow().clone();
    match (request.clone(), peer) {
        (RoomRequest::Move(next), Some(peer)) => peer.handle(Event::Move(next)),
        (RoomRequest::Command(command), Some(peer)) => peer.command(command),
        (RoomRequest::Quit, Some(peer)) => peer.handle(Event::Quit),
        (RoomRequest::Move(_) | RoomRequest::Command(_) | RoomRequest::Quit, None) => {}
        (request, _) => {
            running.take().into_iter().for_each(Peer::quit);
            match start(request, settings) {
                Some(Ok(session)) => {
                    let peer = Peer::start(session, settings.clone(), store.callback(hear));
                    if document().hidden() {
                        peer.command(Command::Aside(true));
                    }
                    running.replace(Some(peer));
                }
                Some(Err(ended)) => store.dispatch(RoomAction::Changed(ended)),
                None => {
                    stored::forget();
                    store.dispatch(RoomAction::Changed(Connection::None));
                }
            }
        }
    }
}

/// `None` if no room is wanted, or no chance could be drawn for it.
fn start(request: RoomRequest, settings: &Settings) -> Option<Result<Session, Connection>> {
    Some(match request {
        RoomRequest::Host { server, lineup, snapshot, allows_observers, token } => {
            let entropy = [entropy::seed()?, token, entropy::seed()?];
            let lineup = Lineup { id: entropy::seed()?, ..lineup };
            Ok(Session::host(server, lineup, snapshot, allows_observers, entropy, peer::now()))
        }
        RoomRequest::Visit { server, code, name, token } => {
            Ok(Session::visit(server, code, name.as_ref(), [token, entropy::seed()?], peer::now()))
        }
        RoomRequest::Resume(kept) => {
            let text = kept.or_else(stored::read).unwrap_or_default();
            Session::resume(&text, &settings.broker, entropy::seed()?, peer::now())
                .map_err(Connection::Unresumable)
        }
        _ => return None,
    })
}

fn hear(news: News) -> RoomAction {
    match news {
        News::View(room, table) => {
            RoomAction::Changed(Connection::Open(Part::new(room), table.map(Part::new)))
        }
        News::Save(room, text) => RoomAction::Saved(stored::write(&room, text.as_deref()).err()),
    }
}
