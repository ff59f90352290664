//! The stored form of a [`Session`], which lets a tab come back. See `docs/network.md`.

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::record::Record;
use super::replica::{Private, Replica};
use super::secrets::Token;
use super::session::Side;
use super::shared_match::SharedMatch;
use super::state::{Room, patience};
use super::switchboard::Switchboard;
use super::visitor::Visitor;
use super::{Lineup, Millis, Phase, Role, RoomCode, Server, Session};
use crate::model::formats;
use crate::model::name::Name;
use crate::model::saved::{self, ReadError};
use crate::model::seat::Seat;
use crate::model::{Model, json};

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    role: Role,
    server: String,
    room: String,
    token: Token,
    /// The guest's token, which only the host has.
    guest: Option<Token>,
    has_begun: bool,
    allows_observers: bool,
    seen: u64,
    #[serde(default)]
    is_patient: bool,
    /// The first release stored none, since it had one game.
    #[serde(alias = "programme")]
    lineup: Option<Lineup>,
    /// The match's record, or nothing if there is no match yet.
    table: String,
    /// What only this tab knows of it.
    pending: Option<String>,
}

/// A guest's seat that the host is still keeping, though the guest's tab may have been closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptSeat {
    pub code: RoomCode,
    pub name: Name,
    /// For [`Session::resume`].
    pub text: String,
}

impl KeptSeat {
    pub fn read(text: String, now: Millis) -> Option<Self> {
        let stored = saved::read::<Stored>(&text, VERSION).ok()?;
        let (code, name) = (stored.room.parse().ok()?, stored.lineup?.names[Seat::Second].clone());
        (now.abs_diff(stored.seen) < patience(stored.is_patient)).then_some(Self {
            code,
            name,
            text,
        })
    }
}

impl Session {
    /// Comes back to the room that an [`Effect::Save`](super::Effect::Save) described.
    ///
    /// It may be at the site's `usual` broker even if that is a plain one.
    pub fn resume(text: &str, usual: &str, seed: u64, now: Millis) -> Result<Self, ReadError> {
        saved::read::<Stored>(text, VERSION)?.open(usual, seed, now).ok_or(ReadError::Damaged)
    }

    /// `None` unless there is a room to come back to.
    pub(super) fn save(&self) -> Option<String> {
        let room = Some(&self.room).filter(|room| room.phase.is_open())?;
        let host = if let Side::Host(host) = &self.side { Some(host) } else { None };
        let table = room.table.as_ref();
        Some(json::to_string(&Stored {
            version: VERSION,
            role: room.role,
            server: room.board.server.to_string(),
            room: room.code.to_string(),
            token: room.token,
            guest: host.and_then(|host| host.guest),
            has_begun: room.phase == Phase::Playing,
            allows_observers: host.is_some_and(|host| host.allows_observers),
            seen: room.seen,
            is_patient: room.is_patient,
            lineup: room.lineup.clone(),
            table: table.map_or_else(String::new, |it| json::to_string(&it.current.record)),
            pending: table.map(|table| json::to_string(&table.private)),
        }))
    }
}

impl Stored {
    fn open(self, usual: &str, seed: u64, now: Millis) -> Option<Session> {
        let board = Switchboard::new(Server::typed(&self.server, usual).ok()?, now);
        let mut room = Room::new(board, self.role, self.room.parse().ok()?, self.token, seed);
        room.phase = if self.has_begun { Phase::Playing } else { Phase::Waiting };
        (room.seen, room.is_patient) = (self.seen, self.is_patient);
        room.table = if self.table.is_empty() { None } else { Some(self.open_table()?) };
        room.lineup = room.table.as_ref().map(|it| it.current.lineup().clone()).or(self.lineup);
        if room.lineup.as_ref().is_some_and(|lineup| !lineup.is_sound()) {
            return None;
        }
        if self.role != Role::Host {
            let visitor = Visitor::new(&mut room, String::new());
            return Some(Session::new(room, Side::Visitor(visitor)));
        }
        if room.table.is_none() {
            room.lay_table(None);
        }
        room.board.listen(&room.code.broker_name(), self.token, true);
        let guest = if self.has_begun { Some(self.guest?) } else { None };
        if let Some(guest) = guest {
            room.board.listen(&guest.broker_name(), self.token, true);
        }
        Some(Session::new(room, Side::Host(Host::new(self.allows_observers, guest))))
    }

    fn open_table(&self) -> Option<Replica> {
        let pending = self.pending.as_deref();
        if let Ok(mut record) = serde_json::from_str::<Record>(&self.table) {
            record.history.is_migrated |= self.version == 1;
            let mut table = Replica::new(SharedMatch::replay(self.lineup.as_ref()?, &record)?);
            table.private = serde_json::from_str::<Private>(pending?).ok()?;
            return Some(table);
        }
        let (lineup, history, entry) = formats::room_table(&self.room, &self.table, pending)?;
        let mut current = SharedMatch::new(self.lineup.as_ref().unwrap_or(&lineup), history)?;
        if let Some(entry) = entry {
            current.apply((self.role.seat()?, serde_json::from_value(entry).ok()?)).ok()?;
        }
        Some(Replica::new(current))
    }
}
