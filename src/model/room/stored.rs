//! The stored form of a [`Session`], which lets a tab come back. See `docs/network.md`.

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::message::ROLES;
use super::secrets::Token;
use super::session::Side;
use super::state::{Room, Table, patience};
use super::switchboard::Switchboard;
use super::visitor::Visitor;
use super::{Game, Lineup, Millis, Phase, Role, RoomCode, Server, Session};
use crate::model::json;
use crate::model::name::Name;
use crate::model::saved::{self, ReadError};
use crate::model::seat::Seat;
use crate::model::vocabulary::{meaning, word};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "it is the format")]
struct Stored {
    version: u32,
    role: String,
    server: String,
    room: String,
    token: String,
    /// The guest's token, which only the host has.
    guest: Option<String>,
    has_begun: bool,
    allows_observers: bool,
    seen: u64,
    pending: Option<String>,
    /// Empty until the game has been laid out.
    table: String,
    /// The first release stored none, since it had only billiards.
    #[serde(rename = "programme")]
    lineup: Option<Lineup>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_patient: bool,
    /// For the page that cannot read the `table`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_over: bool,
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

impl<G: Game> Session<G> {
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
        Some(json::to_string(&Stored {
            version: VERSION,
            role: word(ROLES, &room.role).to_owned(),
            server: room.board.server.to_string(),
            room: room.code.to_string(),
            token: room.token.to_string(),
            guest: host.and_then(|host| host.guest).map(|token| token.to_string()),
            has_begun: room.phase == Phase::Playing,
            allows_observers: host.is_some_and(|host| host.allows_observers),
            seen: room.seen,
            pending: room.table.private(),
            table: room.table.snapshot().unwrap_or_default(),
            lineup: room.lineup.clone(),
            is_patient: room.is_patient,
            is_over: room.table.is_over(),
        }))
    }
}

impl Stored {
    fn open<G: Game>(self, usual: &str, seed: u64, now: Millis) -> Option<Session<G>> {
        let board = Switchboard::new(Server::typed(&self.server, usual).ok()?, now);
        let (role, token) = (meaning(ROLES, &self.role)?, Token::read(&self.token)?);
        let mut room = Room::new(board, role, self.room.parse().ok()?, token, seed);
        room.phase = if self.has_begun { Phase::Playing } else { Phase::Waiting };
        (room.seen, room.is_patient) = (self.seen, self.is_patient);
        self.open_table(&mut room)?;
        if role != Role::Host {
            let visitor = Visitor::new(&mut room, String::new());
            return Some(Session::new(room, Side::Visitor(visitor)));
        }
        room.board.listen(&room.code.broker_name(), token, true);
        let guest = if self.has_begun { Some(Token::read(self.guest.as_deref()?)?) } else { None };
        if let Some(guest) = guest {
            room.board.listen(&guest.broker_name(), token, true);
        }
        Some(Session::new(room, Side::Host(Host::new(self.allows_observers, guest))))
    }

    fn open_table<G: Game>(&self, room: &mut Room<G>) -> Option<()> {
        let (snapshot, private) = (self.table.clone(), self.pending.clone());
        room.lineup.clone_from(&self.lineup);
        match &self.lineup {
            Some(lineup) if !lineup.is_sound() => return None,
            Some(_) if snapshot.is_empty() && room.role == Role::Host && self.has_begun => {
                room.lay_table();
            }
            Some(_) if snapshot.is_empty() => {}
            Some(lineup) if !G::plays(lineup) => {
                room.table = Table::Parked { snapshot, private, is_over: self.is_over }
            }
            _ => {
                let (game, _) =
                    room.at_table(|_, context| G::resume(&snapshot, private.as_deref(), context));
                let game = game?;
                room.lineup.get_or_insert_with(|| game.lineup());
                room.table = Table::Here(game);
            }
        }
        Some(())
    }
}
