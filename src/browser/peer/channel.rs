//! A peer connection with one reliable, ordered data channel.

use std::cell::OnceCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{JSON, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    RtcConfiguration, RtcDataChannel, RtcDataChannelEvent, RtcPeerConnection,
    RtcPeerConnectionIceEvent, RtcPeerConnectionState, RtcSdpType, RtcSessionDescriptionInit,
};
use yew::Callback;

use super::{Settings, listen};
use crate::model::network::{Candidate, Event, Id};

/// A peer who leaves this many bytes unread is not listening.
const BACKLOG_BYTES: u32 = 1 << 20;
/// Time for last words to get out. Closing the connection at once would drop them.
const LINGER_MS: u32 = 1_000;

type Data = OnceCell<(RtcDataChannel, [EventListener; 3])>;

pub struct Channel {
    connection: RtcPeerConnection,
    data: Rc<Data>,
    on_failure: Callback<()>,
    _listeners: [EventListener; 3],
}

impl Channel {
    /// Answers `offer`, or without one makes an offer.
    pub fn open(
        id: Id,
        offer: Option<String>,
        settings: &Settings,
        report: &Callback<Event>,
    ) -> Option<Self> {
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&settings.ice_servers);
        let connection = RtcPeerConnection::new_with_configuration(&configuration).ok()?;
        let data = Rc::new(Data::new());
        let on_failure = report.reform(move |()| Event::Closed(id));
        let listeners = [
            on_candidate(&connection, report.reform(move |found| Event::Found(id, found))),
            on_failed(&connection, on_failure.clone()),
            EventListener::new(&connection, "datachannel", {
                let (data, report) = (data.clone(), report.clone());
                move |event| {
                    adopt(
                        &data,
                        event.unchecked_ref::<RtcDataChannelEvent>().channel(),
                        id,
                        &report,
                    );
                }
            }),
        ];
        let channel =
            Self { connection: connection.clone(), data, on_failure, _listeners: listeners };

        // A connection queues its operations, so none of these needs to wait for the one before.
        let written = if let Some(offer) = offer {
            channel
                .expect(connection.set_remote_description(&description(RtcSdpType::Offer, &offer)));
            connection.create_answer()
        } else {
            adopt(&channel.data, connection.create_data_channel("parlour"), id, report);
            connection.create_offer()
        };
        let report = report.clone();
        spawn_local(async move {
            let Ok(written) = JsFuture::from(written).await else {
                return report.emit(Event::Closed(id));
            };
            let written = written.unchecked_into::<RtcSessionDescriptionInit>();
            let adopted = connection.set_local_description(&written);
            report.emit(Event::Described(id, written.get_sdp().unwrap_or_default()));
            if JsFuture::from(adopted).await.is_err() {
                report.emit(Event::Closed(id));
            }
        });
        Some(channel)
    }

    pub fn accept(&self, answer: &str) {
        self.expect(
            self.connection.set_remote_description(&description(RtcSdpType::Answer, answer)),
        );
    }

    /// An address that this browser cannot use is no failure, since another may work.
    pub fn try_address(&self, candidate: &Candidate) {
        let Ok(text) = serde_json::to_string(candidate) else { return };
        let candidate = JSON::parse(&text).unwrap_or(JsValue::NULL);
        let tried = self
            .connection
            .add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(candidate.unchecked_ref()));
        on_rejection(tried, Callback::noop());
    }

    pub fn send(&self, text: &str) -> Option<()> {
        let (data, _) =
            self.data.get().filter(|(data, _)| data.buffered_amount() < BACKLOG_BYTES)?;
        data.send_with_str(text).ok()
    }

    fn expect(&self, step: Promise) {
        on_rejection(step, self.on_failure.clone());
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        if let Some((data, _)) = self.data.get() {
            data.close();
        }
        let connection = self.connection.clone();
        Timeout::new(LINGER_MS, move || connection.close()).forget();
    }
}

/// A peer can open any number of data channels, but only the first is heard.
fn adopt(data: &Data, channel: RtcDataChannel, id: Id, report: &Callback<Event>) {
    if data.get().is_some() {
        return channel.close();
    }
    let listeners = listen(&channel, id, report);
    let _ = data.set((channel, listeners));
}

fn on_candidate(connection: &RtcPeerConnection, on_found: Callback<Candidate>) -> EventListener {
    EventListener::new(connection, "icecandidate", move |event| {
        let found = event.unchecked_ref::<RtcPeerConnectionIceEvent>().candidate();
        let found = found.and_then(|found| JSON::stringify(&found).ok());
        let found =
            found.and_then(|text| serde_json::from_str::<Candidate>(&String::from(text)).ok());
        // An empty one only says that there are no more.
        if let Some(found) = found.filter(|found| !found.candidate.is_empty()) {
            on_found.emit(found);
        }
    })
}

fn on_failed(connection: &RtcPeerConnection, on_failure: Callback<()>) -> EventListener {
    let watched = connection.clone();
    EventListener::new(connection, "connectionstatechange", move |_| {
        if watched.connection_state() == RtcPeerConnectionState::Failed {
            on_failure.emit(());
        }
    })
}

fn on_rejection(step: Promise, on_failure: Callback<()>) {
    spawn_local(async move {
        if JsFuture::from(step).await.is_err() {
            on_failure.emit(());
        }
    });
}

fn description(kind: RtcSdpType, sdp: &str) -> RtcSessionDescriptionInit {
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(sdp);
    description
}
