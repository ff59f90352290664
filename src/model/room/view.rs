//! What a screen may know about a [`Session`](super::Session). It has no field for a token.

use serde::{Deserialize, Serialize};

use super::bulletin::Bulletin;
use super::{Lineup, RoomCode, Server};
use crate::model::name::Name;
use crate::model::seat::Seat;

/// A room as one tab sees it. Its game has a view of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub role: Role,
    pub code: RoomCode,
    pub server: Server,
    pub phase: Phase,
    /// A visitor has none until it is let in.
    pub lineup: Option<Lineup>,
    pub bulletin: Bulletin,
    pub absence: Option<Absence>,
    /// Why a visitor's last try to reach the host failed, while it tries again.
    pub last_failure: Option<Failure>,
    pub observers: usize,
    /// Only the host knows.
    pub allows_observers: bool,
    /// Whether the host has lost the broker, so that nobody can enter until it is back.
    pub is_unlisted: bool,
    /// Whether the broker is keeping this tab waiting.
    pub is_server_slow: bool,
}

impl View {
    /// This tab's seat, if it can react and propose from there.
    pub fn voice(&self) -> Option<Seat> {
        self.role.seat().filter(|_| self.phase == Phase::Playing)
    }

    pub fn name(&self, seat: Seat) -> Option<&Name> {
        self.lineup.as_ref().map(|lineup| &lineup.names[seat])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Has the first seat, and the last word on the table.
    Host,
    Guest,
    Observer,
}

impl Role {
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Host => Some(Seat::First),
            Self::Guest => Some(Seat::Second),
            Self::Observer => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    /// That did not work.
    Failed(Failure),
    /// The second seat is still free.
    Waiting,
    /// Both seats are taken.
    Playing,
    /// The game is over for this tab.
    Over(Ending),
}

impl Phase {
    pub(crate) const fn is_live(self) -> bool {
        !matches!(self, Self::Failed(_) | Self::Over(_))
    }

    /// Whether this tab is in the room.
    pub(crate) const fn is_open(self) -> bool {
        matches!(self, Self::Waiting | Self::Playing)
    }
}

/// A player who is out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    /// Whose link is lost. To a visitor whose own network has failed, the host's is.
    pub seat: Seat,
    /// How much longer this tab will wait, if that is for it to decide.
    pub seconds_left: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Left,
    Quit(Seat),
    /// This player was out of reach for too long.
    Gone(Seat),
    /// A copy of this tab has taken its place.
    Replaced,
}

/// Why a room could not be opened or entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Unreachable,
    TurnedAway,
    UnknownRoom,
    Blocked,
    Full,
    NoObservers,
    Crowded,
    NameTaken,
    OtherVersion,
    BrokenOff,
}

impl Failure {
    /// Whether the host was reached and said no, so that trying again would not help.
    pub(super) const fn is_refusal(self) -> bool {
        matches!(
            self,
            Self::Full | Self::NoObservers | Self::Crowded | Self::NameTaken | Self::OtherVersion
        )
    }
}
