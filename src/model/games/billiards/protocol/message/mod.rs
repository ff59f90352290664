//! What is said about the table: one line of words for each message. See `docs/network.md`.

mod words;

use std::fmt::{self, Display};

pub(super) use self::words::read_play;
use super::play::{Play, ShotSetup};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Message {
    /// How the shooter stands in this turn.
    Aim(u32, ShotSetup),
    /// What the guest wants to end this turn with.
    Ask(u32, Play),
    /// What ended a turn, and the hash of the host's table after it.
    Played { turn: u32, play: Play, seed: u64, hash: u64 },
    /// Asks for a [`Message::Correction`].
    Differs,
    /// The table as it stands, for a visitor whose table differs.
    Correction(String),
}

impl Message {
    pub fn read(text: &str) -> Option<Self> {
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        let hex = |text| u64::from_str_radix(text, 16).ok();
        // A play comes last and has spaces, so it is split again.
        let count = if kind == "played" { 4 } else { 2 };
        Some(match (kind, &rest.splitn(count, ' ').collect::<Vec<_>>()[..]) {
            ("aim", &[turn, setup]) => Self::Aim(turn.parse().ok()?, words::read_setup(setup)?),
            ("ask", &[turn, play]) => Self::Ask(turn.parse().ok()?, read_play(play)?),
            ("played", &[turn, seed, hash, play]) => Self::Played {
                turn: turn.parse().ok()?,
                play: read_play(play)?,
                seed: hex(seed)?,
                hash: hex(hash)?,
            },
            ("differs", [""]) => Self::Differs,
            ("correction", _) => Self::Correction(rest.to_owned()),
            _ => return None,
        })
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Aim(turn, setup) => write!(out, "aim {turn} {setup}"),
            Self::Ask(turn, play) => write!(out, "ask {turn} {play}"),
            Self::Played { turn, play, seed, hash } => {
                write!(out, "played {turn} {seed:x} {hash:x} {play}")
            }
            Self::Differs => out.write_str("differs"),
            Self::Correction(table) => write!(out, "correction {table}"),
        }
    }
}
