//! What peers say to each other: one line for each message. See `docs/network.md`.

use std::fmt::{self, Display};

use super::bulletin::Bulletin;
use super::limits::{MESSAGE_BYTES, OBSERVERS, VERSION};
use super::secrets::Token;
use super::{Command, Ending, Failure, Lineup, Role};
use crate::model::json;
use crate::model::seat::Seat;
use crate::model::vocabulary::{Words, meaning, word};

pub(super) const ROLES: Words<Role> =
    &[("host", Role::Host), ("guest", Role::Guest), ("observer", Role::Observer)];
const GUESTS: Words<GuestStatus> =
    &[("awaited", GuestStatus::Awaited), ("here", GuestStatus::Here), ("away", GuestStatus::Away)];
const WISHES: Words<[bool; 2]> =
    &[("neither", [false, false]), ("host", [true, false]), ("guest", [false, true])];
const FAILURES: Words<Failure> = &[
    ("version", Failure::OtherVersion),
    ("full", Failure::Full),
    ("private", Failure::NoObservers),
    ("crowded", Failure::Crowded),
    ("name", Failure::NameTaken),
];
const ENDINGS: Words<Ending> = &[
    ("host-quit", Ending::Quit(Seat::First)),
    ("guest-quit", Ending::Quit(Seat::Second)),
    ("guest-gone", Ending::Gone(Seat::Second)),
    ("replaced", Ending::Replaced),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    Hello(Hello),
    /// The first words of a visitor with an unknown version, which may go on in any way.
    Foreign,
    Refused(Failure),
    Presence(Presence),
    Lineup(Lineup),
    /// The game as it stands, for a visitor who has just been let in or a game that has just begun.
    Welcome(String),
    Command(Command),
    Bulletin(Bulletin),
    /// Any other line is for the game to read.
    Game(String),
    End(Ending),
    Ping,
}

/// A visitor's first words.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hello {
    pub role: Role,
    pub token: Token,
    /// Unchecked.
    pub name: String,
}

/// Who is in the room. Its word on the wire is `company`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Presence {
    pub guest: GuestStatus,
    pub observers: usize,
    pub wants_rematch: [bool; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum GuestStatus {
    #[default]
    Awaited,
    Here,
    Away,
}

impl Message {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MESSAGE_BYTES {
            return None;
        }
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        // A name is the fourth word, and may have spaces.
        Some(match (kind, &rest.splitn(4, ' ').collect::<Vec<_>>()[..]) {
            ("hello", &[version, role, token, name]) if version.parse() == Ok(VERSION) => {
                Self::Hello(Hello {
                    role: meaning(ROLES, role)?,
                    token: Token::read(token)?,
                    name: name.to_owned(),
                })
            }
            ("hello", _) => Self::Foreign,
            ("refused", &[why]) => Self::Refused(meaning(FAILURES, why)?),
            ("company", &[guest, observers, wishes]) => Self::Presence(Presence {
                guest: meaning(GUESTS, guest)?,
                observers: observers.parse().ok().filter(|&count| count <= OBSERVERS)?,
                wants_rematch: meaning(WISHES, wishes)?,
            }),
            ("programme", _) => {
                Self::Lineup(serde_json::from_str(rest).ok().filter(Lineup::is_sound)?)
            }
            ("welcome", _) => Self::Welcome(rest.to_owned()),
            ("command", _) => Self::Command(serde_json::from_str(rest).ok()?),
            ("bulletin", _) => Self::Bulletin(serde_json::from_str(rest).ok()?),
            ("end", &[why]) => Self::End(meaning(ENDINGS, why)?),
            ("ping", [""]) => Self::Ping,
            _ => Self::Game(text.to_owned()),
        })
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello(Hello { role, token, name }) => {
                write!(out, "hello {VERSION} {} {token} {name}", word(ROLES, role))
            }
            Self::Foreign => out.write_str("hello 0"),
            Self::Refused(why) => write!(out, "refused {}", word(FAILURES, why)),
            Self::Presence(Presence { guest, observers, wants_rematch }) => {
                let (guest, wishes) = (word(GUESTS, guest), word(WISHES, wants_rematch));
                write!(out, "company {guest} {observers} {wishes}")
            }
            Self::Lineup(lineup) => write!(out, "programme {}", json::to_string(lineup)),
            Self::Welcome(snapshot) => write!(out, "welcome {snapshot}"),
            Self::Command(command) => write!(out, "command {}", json::to_string(command)),
            Self::Bulletin(bulletin) => write!(out, "bulletin {}", json::to_string(bulletin)),
            Self::Game(text) => out.write_str(text),
            Self::End(why) => write!(out, "end {}", word(ENDINGS, why)),
            Self::Ping => out.write_str("ping"),
        }
    }
}
