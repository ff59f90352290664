//! A room that this browser can come back to, though its tab may have been closed.

use serde::Deserialize;

use super::limits::KEPT;
use super::stored::VERSION;
use super::{DeviceId, Lineup, Role};
use crate::model::network::{Code, Millis};
use crate::model::{Name, Seat, saved};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptRoom {
    pub code: Code,
    pub role: Role,
    pub device: DeviceId,
    /// Who played at this device.
    pub name: Option<Name>,
    pub life: u32,
    pub seen: Millis,
    /// For [`Session::resume`](super::Session::resume).
    pub text: String,
}

/// As much of any version as can be read without the games' rules.
#[derive(Deserialize)]
struct Heading {
    room: String,
    role: Role,
    device: Option<DeviceId>,
    name: Option<Name>,
    #[serde(default)]
    life: u32,
    seen: Millis,
    /// Before version 3 only the second seat was kept.
    #[serde(alias = "programme")]
    lineup: Option<Lineup>,
}

impl KeptRoom {
    /// `None` if it is unreadable, or too old to come back to.
    pub fn read(text: String, now: Millis) -> Option<Self> {
        let Heading { room, role, device, name, life, seen, lineup } =
            saved::read(&text, VERSION).ok()?;
        let name = name.or(lineup.map(|lineup| lineup.names[Seat::Second].clone()));
        let device = device.unwrap_or(match role {
            Role::Host => DeviceId::HOST,
            Role::Guest => DeviceId(1),
            Role::Observer => DeviceId::NONE,
        });
        let code = room.parse().ok()?;
        (now.abs_diff(seen) < KEPT).then_some(Self { code, role, device, name, life, seen, text })
    }
}
