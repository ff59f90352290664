//! Runs an [`Endpoint`] on real sockets, data channels and time. It decides nothing.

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
use crate::model::network::limits::{MESSAGE_BYTES, TICK};
use crate::model::network::{Effect, Endpoint, Event, Id, Millis};

/// A running endpoint. Dropping it closes everything, as closing the tab would.
pub struct Peer<E: Endpoint> {
    endpoint: RefCell<E>,
    settings: Settings,
    ends: RefCell<Vec<(Id, End)>>,
    shown: RefCell<Option<E::View>>,
    on_news: RefCell<Callback<News<E::View>>>,
    report: Callback<Event>,
    /// Itself, while it has been let go but still has something to tell others.
    lingering: RefCell<Option<Rc<Self>>>,
    _ticker: Interval,
}

pub enum News<View> {
    /// It looks different.
    View(View),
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

impl<E: Endpoint + 'static> Peer<E> {
    pub fn start(endpoint: E, settings: &Settings, on_news: Callback<News<E::View>>) -> Rc<Self> {
        let settings = settings.with(endpoint.address().servers.relay.as_ref());
        let peer = Rc::new_cyclic(|this: &Weak<Self>| {
            let this = this.clone();
            let report = Callback::from(move |event| {
                if let Some(this) = this.upgrade() {
                    this.handle(event);
                }
            });
            Self {
                endpoint: RefCell::new(endpoint),
                settings,
                ends: RefCell::default(),
                shown: RefCell::default(),
                on_news: RefCell::new(on_news),
                report: report.clone(),
                lingering: RefCell::default(),
                _ticker: Interval::new(TICK, move || report.emit(Event::Tick)),
            }
        });
        peer.handle(Event::Tick);
        peer
    }

    fn handle(&self, event: Event) {
        let effects = self.endpoint.borrow_mut().handle(event, now());
        self.carry_out(effects);
    }

    pub fn request(&self, request: E::Request) {
        let effects = self.endpoint.borrow_mut().request(request, now());
        self.carry_out(effects);
    }

    /// Makes a `last` request. Nothing more is reported after it, but the endpoint may linger.
    pub fn let_go(self: Rc<Self>, last: E::Request) {
        self.request(last);
        self.on_news.replace(Callback::noop());
        if self.endpoint.borrow().is_lingering() {
            self.lingering.replace(Some(self.clone()));
        }
    }

    fn carry_out(&self, effects: Vec<Effect>) {
        let failed: Vec<_> =
            effects.into_iter().filter_map(|effect| self.perform(effect).err()).collect();
        for id in failed {
            self.handle(Event::Closed(id));
        }
        self.lingering.borrow_mut().take_if(|_| !self.endpoint.borrow().is_lingering());
        let view = self.endpoint.borrow().view();
        if self.shown.replace(Some(view.clone())).as_ref() != Some(&view) {
            self.tell(News::View(view));
        }
    }

    fn tell(&self, news: News<E::View>) {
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
                let view = self.endpoint.borrow().view();
                self.tell(News::Save(view, text));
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
