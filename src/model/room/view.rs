//! What a screen may know about a [`Session`](super::Session). It has no field for a pass.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Bulletin, DeviceId, Lineup, Party};
use crate::model::network::{Address, Failure};
use crate::model::results::{Finished, ResultId};
use crate::model::{Chair, Name};

/// A room as one tab sees it. Its match has a view of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub role: Role,
    pub address: Address,
    pub device: DeviceId,
    /// How often it has been come back to. Of two copies of a tab, the later has the seat.
    pub life: u32,
    pub phase: Phase,
    /// A visitor's is empty until it is let in.
    pub bulletin: Bulletin,
    pub party: Rc<Party>,
    /// The latest that count at this device: all of them at the host, and elsewhere its own.
    pub results: Rc<Vec<(ResultId, Finished)>>,
    /// Whether a visitor has no link to the host.
    pub is_cut_off: bool,
    /// Why its last try to reach the host failed, or else why its last claim did.
    pub last_failure: Option<Failure>,
    /// Whether the host has lost the broker, so that nobody can enter until it is back.
    pub is_unlisted: bool,
    /// Whether the broker is keeping this tab waiting.
    pub is_server_slow: bool,
}

impl View {
    pub const fn lineup(&self) -> Option<&Lineup> {
        self.bulletin.lineup.as_ref()
    }

    pub fn name(&self, chair: Chair) -> Option<&Name> {
        self.lineup()?.names.at(chair)
    }

    pub fn is_here(&self, name: &Name) -> bool {
        self.bulletin.holder(name) == self.device
    }

    /// Whether this device can react and propose.
    pub fn has_voice(&self) -> bool {
        self.phase == Phase::Playing && self.bulletin.plays_at(self.device)
    }

    /// Whether it came to play, and has yet to say as whom.
    pub fn is_nameless(&self) -> bool {
        self.role == Role::Guest && self.phase.is_open() && !self.bulletin.plays_at(self.device)
    }

    /// Whether the host is being asked to let a seat move to this device.
    pub fn is_claiming(&self) -> bool {
        self.bulletin.claims.iter().any(|claim| claim.device == self.device)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
    Observer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    /// That did not work.
    Failed(Failure),
    /// Nobody has come to play.
    Waiting,
    Playing,
    /// The room is over for this tab.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Left,
    /// The host has quit.
    Closed,
    /// The host was out of reach for too long.
    Gone,
    /// A copy of this tab has taken its place.
    Replaced,
}
