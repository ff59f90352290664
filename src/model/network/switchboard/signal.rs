//! The broker's messages, in the shapes that the `peerjs` 1.5 client sends.

use serde::{Deserialize, Serialize};

use crate::model::json;
use crate::model::network::Candidate;
use crate::model::network::limits::MESSAGE_BYTES;

pub const HEARTBEAT: &str = r#"{"type":"HEARTBEAT"}"#;

/// What the broker says.
pub enum Signal {
    Open,
    /// The name is taken, the key is wrong or the broker is full.
    Refused,
    /// Nobody has the name that was called.
    Expired,
    Relayed(Call, Step),
}

/// The other end of a channel, as the broker knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub peer: String,
    pub connection: String,
}

pub enum Step {
    Offer(String),
    Answer(String),
    Candidate(Candidate),
}

#[derive(Deserialize)]
struct Envelope {
    #[serde(rename = "type")]
    kind: String,
    src: Option<String>,
    payload: Option<Payload>,
}

#[derive(Deserialize)]
struct Payload {
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(rename = "connectionId")]
    connection: Option<String>,
    sdp: Option<Description>,
    candidate: Option<Candidate>,
}

#[derive(Deserialize)]
struct Description {
    sdp: String,
}

impl Signal {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MESSAGE_BYTES {
            return None;
        }
        let Envelope { kind, src, payload } = serde_json::from_str(text).ok()?;
        match kind.as_str() {
            // The broker names the sender of all that it relays, so no peer can forge these.
            "OPEN" if src.is_none() => return Some(Self::Open),
            "ID-TAKEN" | "ERROR" if src.is_none() => return Some(Self::Refused),
            "EXPIRE" => return Some(Self::Expired),
            _ => {}
        }
        let payload = payload.filter(|payload| payload.kind.as_deref() == Some("data"))?;
        let step = match kind.as_str() {
            "OFFER" => Step::Offer(payload.sdp?.sdp),
            "ANSWER" => Step::Answer(payload.sdp?.sdp),
            "CANDIDATE" => Step::Candidate(payload.candidate?),
            _ => return None,
        };
        Some(Self::Relayed(Call { peer: src?, connection: payload.connection? }, step))
    }
}

#[derive(Serialize)]
struct SentEnvelope<'a> {
    #[serde(rename = "type")]
    kind: &'static str,
    payload: SentPayload<'a>,
    dst: &'a str,
}

#[derive(Serialize)]
struct SentPayload<'a> {
    #[serde(flatten)]
    body: Body<'a>,
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(rename = "connectionId")]
    connection: &'a str,
    #[serde(flatten)]
    options: Option<ChannelOptions<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Body<'a> {
    Sdp { sdp: &'a str, r#type: &'static str },
    Candidate(&'a Candidate),
}

/// What an offer says about its channel.
#[derive(Serialize)]
struct ChannelOptions<'a> {
    label: &'a str,
    reliable: bool,
    serialization: &'static str,
}

impl Call {
    pub fn write(&self, step: &Step) -> String {
        let Self { peer, connection } = self;
        let (kind, body) = match step {
            Step::Offer(sdp) => ("OFFER", Body::Sdp { sdp, r#type: "offer" }),
            Step::Answer(sdp) => ("ANSWER", Body::Sdp { sdp, r#type: "answer" }),
            Step::Candidate(found) => ("CANDIDATE", Body::Candidate(found)),
        };
        let options = ChannelOptions { label: connection, reliable: true, serialization: "raw" };
        let options = matches!(step, Step::Offer(_)).then_some(options);
        let payload = SentPayload { body, kind: "data", connection, options };
        json::to_string(&SentEnvelope { kind, payload, dst: peer })
    }
}
