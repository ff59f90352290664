//! What a tab holds, whichever part it has.

use super::bulletin::Bulletin;
use super::limits::{PING, RETURN, RETURN_FROM_ASIDE};
use super::message::Presence;
use super::replica::Replica;
use super::secrets::Token;
use super::shared_match::SharedMatch;
use super::switchboard::Switchboard;
use super::{Ending, Lineup, Millis, Phase, Role, RoomCode};
use crate::model::dice::{Dice, SeededDice};
use crate::model::game::{Game, History};
use crate::model::seat::Seat;

#[derive(Debug)]
pub(super) struct Room {
    pub board: Switchboard,
    pub role: Role,
    pub code: RoomCode,
    /// A visitor's proof to the host, or the host's to the broker.
    pub token: Token,
    pub phase: Phase,
    pub lineup: Option<Lineup>,
    pub table: Option<Replica>,
    pub presence: Presence,
    pub bulletin: Bulletin,
    /// When the host last heard the guest, or a visitor the host.
    pub seen: Millis,
    /// Whether this page is out of sight.
    pub is_aside: bool,
    /// Whether either page has been out of sight since then.
    pub is_patient: bool,
    dice: SeededDice,
}

impl Room {
    pub fn new(board: Switchboard, role: Role, code: RoomCode, token: Token, seed: u64) -> Self {
        Self {
            seen: board.out.now,
            board,
            role,
            code,
            token,
            phase: Phase::Connecting,
            lineup: None,
            table: None,
            presence: Presence::default(),
            bulletin: Bulletin::default(),
            is_aside: false,
            is_patient: false,
            dice: SeededDice::new(seed),
        }
    }

    pub fn finish(&mut self, phase: Phase) {
        self.phase = phase;
        self.board.close_all();
    }

    pub fn end(&mut self, ending: Ending) {
        self.finish(Phase::Over(ending));
    }

    /// Notes that the device at `seat` has just been heard.
    pub fn hear_from(&mut self, seat: Seat) {
        self.seen = self.board.out.now;
        self.is_patient = self.is_aside || self.bulletin.aside[seat];
    }

    /// How much longer a lost link is waited for. It may have lasted one ping past its last word.
    pub fn wait_left(&self) -> Millis {
        (patience(self.is_patient) + PING).saturating_sub(self.board.out.since(self.seen))
    }

    /// Chance that this tab alone decides.
    pub fn draw(&mut self) -> u64 {
        u64::from(self.dice.below(u32::MAX)) << 32 | u64::from(self.dice.below(u32::MAX))
    }

    /// Starts the lineup's match, at the host.
    pub fn lay_table(&mut self, snapshot: Option<String>) {
        let begin = |lineup| SharedMatch::new(lineup, History { snapshot, ..History::default() });
        let mut current = self.lineup.as_ref().and_then(begin);
        // A game that has a snapshot is sent as one from the start.
        if let Some(SharedMatch { record, played, .. }) = &mut current {
            record.history.snapshot = played.game().snapshot();
        }
        self.table = current.map(Replica::new);
    }
}

pub(super) const fn patience(is_patient: bool) -> Millis {
    if is_patient { RETURN_FROM_ASIDE } else { RETURN }
}
