//! Why another device was not reached, or said no.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::limits::VERSION;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    /// By the broker, as is the next.
    Unreachable,
    TurnedAway,
    UnknownRoom,
    Blocked,
    BrokenOff,
    /// Whatever answered could not prove that it is the device that was called.
    Unproven,
    OtherIsOlder,
    ThisIsOlder,
    Full,
    NoObservers,
    Crowded,
    NameTaken,
    /// The host would not let a seat move.
    SeatKept,
}

impl Failure {
    pub(super) fn of_version(theirs: u32) -> Option<Self> {
        match theirs.cmp(&VERSION) {
            Ordering::Less => Some(Self::OtherIsOlder),
            Ordering::Equal => None,
            Ordering::Greater => Some(Self::ThisIsOlder),
        }
    }

    /// Whether it may pass by itself, so that a second try is worth making.
    pub const fn is_passing(self) -> bool {
        use Failure::{Blocked, BrokenOff, TurnedAway, UnknownRoom, Unreachable};
        matches!(self, Unreachable | TurnedAway | UnknownRoom | Blocked | BrokenOff)
    }

    pub const fn is_of_version(self) -> bool {
        matches!(self, Self::OtherIsOlder | Self::ThisIsOlder)
    }
}
