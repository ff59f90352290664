//! The real session of a room. It carries out the store's requests, and reports what the room does.

mod stored;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

pub use self::stored::last_relay;
use super::sessions;
use crate::browser::events::use_window_event;
use crate::browser::peer::{self, News, Peer, Settings};
use crate::browser::{address, entropy};
use crate::model::network::{Address, Code, Purpose};
use crate::model::room::{Command, MatchView, Party, Request, Role, Session, View};
use crate::store::room::{Connection, RoomAction, RoomRequest, RoomState};
use crate::store::{Part, Store, use_store};

type Running = Rc<RefCell<Option<Rc<Peer<Session>>>>>;

pub fn as_left() -> RoomState {
    let is_set_aside = sessions::read(stored::ASIDE_KEY).is_some();
    stored::read().map_or_else(RoomState::default, |_| RoomState::resuming(is_set_aside))
}

/// What a form needs: the usual server, and the rooms that can be come back to.
#[hook]
pub fn use_entrance() -> Option<Part<Settings>> {
    let store = use_store();
    use_kept_rooms();
    use_settings(&store)
}

/// Reads them afresh on each screen, and whenever this tab has left one.
#[hook]
pub fn use_kept_rooms() {
    let store = use_store();
    let on_rooms = store.callback(RoomAction::KeptRooms);
    let occasion =
        (store.route().clone(), store.room.is_in_use() || !store.room.requests.is_empty());
    use_effect_with(occasion, move |_| on_rooms.emit(stored::kept_rooms()));
}

#[component]
pub fn RoomKeeper() -> Html {
    let store = use_store();
    let (request, settings) = (store.room.requests.front().cloned(), use_settings(&store));
    let running: Running = use_mut_ref(|| None);
    use_visibility(&running);
    use_giving_way(&store, &running);
    // Without it a reload shows the room, which is no loss worth a warning.
    use_effect_with(store.room.is_set_aside, |&is| {
        let _ = sessions::write(stored::ASIDE_KEY, is.then_some(""));
    });

    let view = store.room.view().filter(|view| view.phase.is_open());
    let on_request = store.callback(|request: Request| request);
    use_effect_with(view.map(|_| !store.follows_room()), {
        let on_request = on_request.clone();
        move |is_elsewhere| {
            if let Some(is) = *is_elsewhere {
                on_request.emit(Request::Command(Command::Elsewhere(is)));
            }
        }
    });
    let at_host = view.filter(|view| view.role == Role::Host && store.household.is_read);
    let news = at_host
        .and_then(|view| Some(Party::of(&store.household, view)).filter(|it| *it != *view.party));
    use_effect_with(news, move |news| {
        if let Some(party) = news {
            on_request.emit(Request::Share(party.clone()));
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

/// A seat is in one tab at a time: the one that came back to it last.
#[hook]
fn use_giving_way(store: &Store, running: &Running) {
    let (view, running) = (store.room.view().cloned(), running.clone());
    let on_storage = move |event| {
        let peer = running.borrow().clone();
        if let Some((peer, view)) = peer.zip(view.as_ref())
            && stored::is_taken_over(&event, view)
        {
            peer.request(Request::GiveWay);
        }
    };
    use_window_event("storage", on_storage.into());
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
        peer.inspect(|peer| peer.request(Request::Command(Command::Aside(document().hidden()))));
    };
    use_window_event("visibilitychange", on_change.into());

    let has_left = use_mut_ref(|| None);
    let had_room = has_left.clone();
    // A page that is closed was hidden first, but is not coming back from another app.
    let on_hide = move |_| {
        let peer =
            leaving.take().inspect(|peer| peer.request(Request::Command(Command::Aside(false))));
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
    if let RoomRequest::Ask(request) = request {
        return peer.iter().for_each(|peer| peer.request(request.clone()));
    }
    running.take().into_iter().for_each(|peer| peer.let_go(Request::Quit));
    match start(request.clone(), settings) {
        Some(Ok(session)) => {
            let peer = Peer::start(session, settings, store.callback(hear));
            if document().hidden() {
                peer.request(Request::Command(Command::Aside(true)));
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

/// `None` if no room is wanted, or no chance could be drawn for it.
fn start(request: RoomRequest, settings: &Settings) -> Option<Result<Session, Connection>> {
    Some(match request {
        RoomRequest::Host(servers, opening) => {
            stored::remember_relay(servers.relay.as_ref());
            let address = Address::new(servers, Code::from_bits(entropy::seed()?), Purpose::Room);
            Ok(Session::host(address, opening, entropy::key()?, peer::now()))
        }
        RoomRequest::Visit { servers, code, role, name } => Ok(Session::visit(
            Address::new(servers, code, Purpose::Room),
            role,
            name,
            entropy::key()?,
            peer::now(),
        )),
        RoomRequest::Resume(kept) => {
            let text = stored::newest(kept.or_else(stored::read).unwrap_or_default());
            Session::resume(&text, &settings.broker, entropy::key()?, peer::now())
                .map_err(Connection::Unresumable)
        }
        RoomRequest::Ask(_) | RoomRequest::Close => return None,
    })
}

fn hear(news: News<(View, Option<MatchView>)>) -> RoomAction {
    match news {
        News::View((room, table)) => {
            RoomAction::Changed(Connection::Open(Part::new(room), table.map(Part::new)))
        }
        News::Save((room, _), text) => {
            RoomAction::Saved(stored::write(&room, text.as_deref()).err())
        }
    }
}
