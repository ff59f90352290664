//! Runs a network [`Session`] on real sockets, data channels and time. It decides nothing.

mod channel;
mod settings;
mod socket;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use js_sys::{Date, JsString, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, MessageEvent};
use yew::Callback;

use self::channel::Channel;
pub use self::settings::Settings;
use self::socket::Socket;
use crate::model::room::limits::{MESSAGE_BYTES, TICK};
use crate::model::room::{Command, Effect, Event, Id, MatchView, Millis, Session, View};

/// A running session. Dropping it closes everything, as closing the tab would.
pub struct Peer {
    session: RefCell<Session>,
    settings: Settings,
    ends: RefCell<Vec<(Id, End)>>,
    shown: RefCell<Option<(View, Option<MatchView>)>>,
    on_news: RefCell<Callback<News>>,
    report: Callback<Event>,
    /// Itself, while it has been let go but still has something to tell the guest.
    lingering: RefCell<Option<Rc<Self>>>,
    _ticker: Interval,
}

pub enum News {
    /// The room or its game looks different.
    View(View, Option<MatchView>),
    /// This must be stored at once, before a peer is told anything that it covers.
    Save(View, Option<String>),
}

enum End {
    Socket(Socket),
    Channel(Channel),
}

/// Whether this browser has WebRTC.
pub fn is_supported() -> bool {
    Reflect::get(&js_sys::global(), &"RTCPeerConnection".into()).is_ok_and(|it| it.is_function())
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a whole number")]
pub fn now() -> Millis {
    Date::now() as Millis
}

impl Peer {
    pub fn start(session: Session, settings: Settings, on_news: Callback<News>) -> Rc<Self> {
        let peer = Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let report = Callback::from(move |event| {
                if let Some(this) = this.upgrade() {
                    this.handle(event);
                }
            });
            Self {
                session: RefCell::new(session),
                settings,
                ends: RefCell::default(),
                shown: RefCell::default(),
                on_news: RefCell::new(on_news),
                report: report.clone(),
                lingering: RefCell::default(),
                _ticker: Interval::new(TICK, move || report.emit(Event::Tick)),
            }
        });
        peer.carry_out(Vec::new());
        peer
    }

    pub fn handle(&self, event: Event) {
        let effects = self.session.borrow_mut().handle(event, now());
        self.carry_out(effects);
    }

    pub fn command(&self, command: Command) {
        let effects = self.session.borrow_mut().command(command, now());
        self.carry_out(effects);
    }

    /// Leaves the room. Nothing more is reported, but a host stays until its guest has been told.
    pub fn quit(self: Rc<Self>) {
        self.handle(Event::Quit);
        self.on_news.replace(Callback::noop());
        if self.session.borrow().is_lingering() {
            self.lingering.replace(Some(self.clone()));
        }
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        let failed: Vec<_> =
            effects.into_iter().filter_map(|effect| self.perform(effect).err()).collect();
        for id in failed {
            self.handle(Event::Closed(id));
        }
        let (room, table) = {
            let session = self.session.borrow();
            self.lingering.borrow_mut().take_if(|_| !session.is_lingering());
            (session.view(), session.match_view())
        };
        let latest = Some((room.clone(), table.clone()));
        if self.shown.replace(latest.clone()) != latest {
            self.tell(News::View(room, table));
        }
    }

    fn tell(&self, news: News) {
        // Not borrowed during the call, which may come back here at once.
        let on_news = self.on_news.borrow().clone();
        on_news.emit(news);
    }

    /// The error names a socket or channel that is of no more use.
    fn perform(&self, effect: Effect) -> Result<(), Id> {
        let mut ends = self.ends.borrow_mut();
        let find = |id| ends.iter().find(|end| end.0 == id).map(|end| &end.1);
        let channel =
            |id, offer| Channel::open(id, offer, &self.settings, &self.report).map(End::Channel);
        let (id, opened) = match effect {
            Effect::Register(id, address) => {
                (id, Socket::open(id, &address, &self.report).map(End::Socket))
            }
            Effect::Offer(id) => (id, channel(id, None)),
            Effect::Answer(id, offer) => (id, channel(id, Some(offer))),
            Effect::Send(id, text) => {
                return match find(id) {
                    Some(End::Socket(socket)) => socket.send(&text),
                    Some(End::Channel(channel)) => channel.send(&text),
                    None => None,
                }
                .ok_or(id);
            }
            Effect::Accept(id, answer) => {
                if let Some(End::Channel(channel)) = find(id) {
                    channel.accept(&answer);
                }
                return Ok(());
            }
            Effect::Try(id, candidate) => {
                if let Some(End::Channel(channel)) = find(id) {
                    channel.try_address(&candidate);
                }
                return Ok(());
            }
            Effect::Close(id) => {
                ends.retain(|end| end.0 != id);
                return Ok(());
            }
            Effect::Save(text) => {
                drop(ends);
                let room = self.session.borrow().view();
                self.tell(News::Save(room, text));
                return Ok(());
            }
        };
        ends.push((id, opened.ok_or(id)?));
        Ok(())
    }
}

/// Sockets and data channels have the same three events.
fn listen(target: &EventTarget, id: Id, report: &Callback<Event>) -> [EventListener; 3] {
    ["open", "message", "close"].map(|kind| {
        let report = report.clone();
        EventListener::new(target, kind, move |event| {
            report.emit(match kind {
                "open" => Event::Opened(id),
                "message" => {
                    Event::Text(id, text_of(&event.unchecked_ref::<MessageEvent>().data()))
                }
                _ => Event::Closed(id),
            });
        })
    })
}

/// Binary data reads as nothing, and no more is copied than shows that a text is too long.
fn text_of(data: &JsValue) -> String {
    let most = u32::try_from(MESSAGE_BYTES + 1).unwrap_or(u32::MAX);
    data.dyn_ref::<JsString>().map(|text| text.slice(0, most).into()).unwrap_or_default()
}
