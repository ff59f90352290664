//! What passes between an endpoint and the browser.

use serde::{Deserialize, Serialize};

use super::Address;

/// One device's part in a room or a transfer.
pub trait Endpoint {
    /// What the player can ask of it.
    type Request;
    /// What a screen may know of it.
    type View: Clone + PartialEq;

    /// Takes in what has happened, and says what to do about it.
    fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect>;

    fn request(&mut self, request: Self::Request, now: Millis) -> Vec<Effect>;

    fn view(&self) -> Self::View;

    fn address(&self) -> &Address;

    /// Whether it is over, but should be kept running so that others can be told so.
    fn is_lingering(&self) -> bool {
        false
    }
}

/// Milliseconds by the wall clock, which runs on while a tab is asleep or reloading.
pub type Millis = u64;

/// Names a socket to the broker, or a data channel to a peer. An endpoint never reuses one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub(super) u32);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Tick,
    Opened(Id),
    Text(Id, String),
    Closed(Id),
    /// The browser has written the offer or answer that was asked for.
    Described(Id, String),
    /// It has found an address at which the peer might reach this device.
    Found(Id, Candidate),
}

/// Something for the browser to do. The order matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Keep this to come back with, or forget what was kept.
    Save(Option<String>),
    /// Open a socket to this address.
    Register(Id, String),
    /// Start a channel, and describe it.
    Offer(Id),
    /// Take up the channel that a peer has described, and describe this end.
    Answer(Id, String),
    /// Complete an offered channel with the peer's description.
    Accept(Id, String),
    /// Try one of the peer's addresses.
    Try(Id, Candidate),
    Send(Id, String),
    /// Deliver what has been sent, then close.
    Close(Id),
}

/// An `RTCIceCandidate`, as JSON has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Candidate {
    pub candidate: String,
    pub sdp_mid: Option<String>,
    pub sdp_m_line_index: Option<u32>,
    pub username_fragment: Option<String>,
}
