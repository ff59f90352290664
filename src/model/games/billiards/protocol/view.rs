//! What a screen may know about billiards in a room. It has no field for a token.

use super::Table;
use super::play::{Play, hash};
use crate::model::games::billiards::flow::{Refusal, Series};
use crate::model::room::{self, Absence, Phase, Role, RoomCode, Server};
use crate::model::seat::Seat;

/// A room as one tab sees it.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub struct View {
    /// This tab's part.
    pub role: Role,
    /// The room's code.
    pub code: RoomCode,
    /// The broker at which it is found.
    pub server: Server,
    /// How far the session has come.
    pub phase: Phase,
    /// The table, once this tab has it. Until a guest comes, only its terms mean anything.
    pub series: Option<Series>,
    /// A hash of the table, equal on every device that agrees with the host.
    pub hash: u64,
    /// Whether the table was replaced by the host's during this turn, because the two differed.
    pub was_corrected: bool,
    /// Whether a move of this player's is waiting for the other side.
    pub is_waiting: bool,
    /// Why this player's last move was refused, and a number that tells a repeat from the first.
    pub refusal: Option<(Refusal, u32)>,
    /// Who is out of reach.
    pub absence: Option<Absence>,
    /// Which seats have asked for the next rack.
    pub wants_rematch: [bool; 2],
    /// How many are watching.
    pub observers: usize,
    /// Whether more may come to watch. Only the host knows.
    pub allows_observers: bool,
    /// Whether the host has lost the broker, so that nobody can enter until it is back.
    pub is_unlisted: bool,
}

impl View {
    pub fn new(room: &room::View, table: Option<&Table>) -> Self {
        let (series, pending) = (table.map(|it| &it.series), table.and_then(|it| it.pending));
        let is_over = series.is_some_and(|series| series.winner().is_some());
        let has_asked = |seat| room.role.seat() == Some(seat) && pending == Some(Play::Rematch);
        Self {
            role: room.role,
            code: room.code,
            server: room.server.clone(),
            phase: room.phase,
            series: series.cloned(),
            hash: series.map_or(0, hash),
            was_corrected: table.is_some_and(|it| it.corrected_in == Some(it.series.turn())),
            is_waiting: pending.is_some() || table.is_some_and(|table| table.differs),
            refusal: table.and_then(|table| table.refusal.clone()),
            absence: room.absence,
            wants_rematch: Seat::BOTH
                .map(|seat| is_over && (room.wants_rematch[seat] || has_asked(seat))),
            observers: room.observers,
            allows_observers: room.allows_observers,
            is_unlisted: room.is_unlisted,
        }
    }
}
