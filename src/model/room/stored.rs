//! The stored form of a [`Session`], which lets a tab come back. See `docs/network.md`.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::replica::{Private, Replica};
use super::session::Side;
use super::shared_match::SharedMatch;
use super::state::Room;
use super::{Bulletin, DeviceId, Role, Session};
use crate::model::network::{Address, Key, Millis, Purpose, Relay, Server, Servers};
use crate::model::results::{Finished, ResultId};
use crate::model::saved::{self, ReadError};
use crate::model::{History, Name, formats, json};

pub(super) const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    role: Role,
    /// These two are for [`KeptRoom`](super::KeptRoom).
    device: Option<DeviceId>,
    name: Option<Name>,
    server: String,
    relay: Option<Relay>,
    room: String,
    /// What the code was stretched to, which spares doing that again.
    key: Option<Key>,
    life: u32,
    seen: Millis,
    side: Side,
    bulletin: Bulletin,
    table: Option<Table>,
    results: Vec<(ResultId, Finished)>,
}

#[derive(Serialize, Deserialize)]
struct Table {
    history: History,
    record: Record,
    private: Private,
}

impl Session {
    /// Comes back to the room that an [`Effect::Save`](crate::model::network::Effect::Save) described.
    ///
    /// It may be at the site's `usual` broker even if that is a plain one.
    pub fn resume(text: &str, usual: &str, seed: Key, now: Millis) -> Result<Self, ReadError> {
        let stored: Stored = if saved::version(text, VERSION)? == VERSION {
            saved::parse(text)?
        } else {
            saved::parse(&formats::earlier_room(text).ok_or(ReadError::Damaged)?.to_string())?
        };
        stored.open(usual, seed, now).ok_or(ReadError::Damaged)
    }

    /// `None` unless there is a room to come back to.
    pub(super) fn save(&self) -> Option<String> {
        let room = Some(&self.room).filter(|room| room.phase.is_open())?;
        let Address { servers, code, key } = &room.board.address;
        let table = room.table.as_ref().map(|Replica { current, private, .. }| Table {
            history: current.history().clone(),
            record: current.record.clone(),
            private: private.clone(),
        });
        Some(json::to_string(&Stored {
            version: VERSION,
            role: room.role,
            device: Some(self.device()),
            name: room.bulletin.names_at(self.device()).next().cloned(),
            server: servers.broker.to_string(),
            relay: servers.relay.clone(),
            room: code.to_string(),
            key: Some(*key),
            life: room.life,
            seen: room.seen,
            side: self.side.clone(),
            bulletin: room.bulletin.clone(),
            table,
            results: room.results.to_vec(),
        }))
    }
}

impl Stored {
    fn open(self, usual: &str, seed: Key, now: Millis) -> Option<Session> {
        let relay = self.relay.unwrap_or_default().checked().ok()?;
        let servers = Servers { broker: Server::typed(&self.server, usual).ok()?, relay };
        let code = self.room.parse().ok()?;
        let address = match self.key {
            Some(key) => Address { servers, code, key },
            None => Address::new(servers, code, Purpose::Room),
        };
        let is_sound = self.bulletin.is_sound()
            && (self.role == Role::Host) == matches!(self.side, Side::Host(_));
        let mut room = is_sound.then(|| Room::new(address, self.role, seed, now))?;
        if let Some(Table { history, record, private }) = self.table {
            let mut current = SharedMatch::new(self.bulletin.lineup.as_ref()?, history)?;
            record.0.into_iter().try_for_each(|(chair, entry)| current.enter(chair, entry)).ok()?;
            room.table = Some(Replica::new(current, private));
        }
        (room.life, room.seen, room.results) =
            (self.life.saturating_add(1), self.seen, Rc::new(self.results));
        room.bulletin = Bulletin { notice: None, ..self.bulletin };
        room.bulletin.whereabouts.remove(&DeviceId::HOST);
        room.open();
        Some(Session::start(room, self.side))
    }
}
