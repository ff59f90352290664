//! What peers say to each other: one line of JSON for each message. See `docs/network.md`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Record;
use super::bulletin::Bulletin;
use super::limits::{MESSAGE_BYTES, OBSERVERS, VERSION};
use super::secrets::Token;
use super::{Command, Ending, Failure, Role};
use crate::model::json;
use crate::model::lineup::Lineup;

/// Every release begins with this and its version, and is refused with [`OTHER_VERSION`].
const HELLO: &str = "hello ";
const OTHER_VERSION: &str = "refused version";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Message {
    #[serde(skip)]
    Hello(Hello),
    /// The first words of a visitor with another version, which may go on in any way.
    Foreign,
    Refused(Failure),
    Presence(Presence),
    Lineup(Lineup),
    Record(Record),
    /// The move that is being got ready, after how many entries.
    Preview(u64, Value),
    Command(Command),
    Bulletin(Bulletin),
    End(Ending),
    Ping,
}

/// A visitor's first words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hello {
    pub role: Role,
    pub token: Token,
    /// Unchecked.
    pub name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Presence {
    pub guest: GuestStatus,
    pub observers: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GuestStatus {
    #[default]
    Awaited,
    Here,
    Away,
}

impl Message {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MESSAGE_BYTES {
            None
        } else if text == OTHER_VERSION {
            Some(Self::Refused(Failure::OtherVersion))
        } else if let Some(rest) = text.strip_prefix(HELLO) {
            let Some(hello) = rest.strip_prefix(&format!("{VERSION} ")) else {
                return Some(Self::Foreign);
            };
            serde_json::from_str(hello).ok().map(Self::Hello)
        } else {
            serde_json::from_str(text).ok().filter(|message| match message {
                Self::Presence(presence) => presence.observers <= OBSERVERS,
                Self::Lineup(lineup) => lineup.is_sound(),
                _ => true,
            })
        }
    }

    pub fn write(&self) -> String {
        match self {
            Self::Hello(hello) => format!("{HELLO}{VERSION} {}", json::to_string(hello)),
            Self::Refused(Failure::OtherVersion) => OTHER_VERSION.to_owned(),
            other => json::to_string(other),
        }
    }
}
