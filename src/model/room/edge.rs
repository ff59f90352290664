//! What passes between a session and the browser.

use serde::{Deserialize, Serialize};

use super::Move;

/// Milliseconds by the wall clock, which runs on while a tab is asleep or reloading.
pub type Millis = u64;

/// Names a socket to the broker, or a data channel to a peer. A session never reuses one.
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
    /// The player has done something at the table.
    Move(Move),
    Quit,
}

/// Something for the browser to do. The order matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Keep this for `Session::resume`, or forget what was kept.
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
pub struct Candidate {
    pub candidate: String,
    #[serde(rename = "sdpMid")]
    pub sdp_mid: Option<String>,
    #[serde(rename = "sdpMLineIndex")]
    pub sdp_m_line_index: Option<u32>,
    #[serde(rename = "usernameFragment")]
    pub username_fragment: Option<String>,
}
