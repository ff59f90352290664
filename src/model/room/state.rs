//! What a tab holds, whichever part it has.

use std::rc::Rc;

use super::limits::RESULTS;
use super::replica::Replica;
use super::{Bulletin, DeviceId, Party, Phase, Role};
use crate::model::network::{Address, Entropy, Key, Millis, Switchboard};
use crate::model::results::{Finished, ResultId};
use crate::model::{Chair, PerChair};

#[derive(Debug)]
pub(super) struct Room {
    pub board: Switchboard,
    pub role: Role,
    pub phase: Phase,
    pub life: u32,
    pub bulletin: Bulletin,
    pub party: Rc<Party>,
    pub table: Option<Replica>,
    pub results: Rc<Vec<(ResultId, Finished)>>,
    /// When the host was last heard.
    pub seen: Millis,
    pub entropy: Entropy,
}

impl Room {
    pub fn new(address: Address, role: Role, seed: Key, now: Millis) -> Self {
        Self {
            board: Switchboard::new(address, now),
            role,
            phase: Phase::Connecting,
            life: 0,
            bulletin: Bulletin::default(),
            party: Rc::default(),
            table: None,
            results: Rc::default(),
            seen: now,
            entropy: Entropy(seed),
        }
    }

    pub fn finish(&mut self, phase: Phase) {
        self.phase = phase;
        self.board.close_all();
    }

    pub fn open(&mut self) {
        self.phase = if self.bulletin.is_playing() { Phase::Playing } else { Phase::Waiting };
    }

    /// Settles a match that has just ended, given how many entries the host has. Says whether it did.
    pub fn conclude(&mut self, at_host: PerChair<usize>) -> bool {
        let Some(table) = &mut self.table else { return false };
        let (counts, again) = (table.current.record.counts(), table.current.wants_again);
        let is_at_host = |chair| counts[chair] - usize::from(again[chair]) <= at_host[chair];
        let is_decided = table.current.is_over() && table.cheat().is_none();
        if table.private.is_settled || !is_decided || !Chair::ALL.into_iter().all(is_at_host) {
            return false;
        }
        table.private.is_settled = true;
        if table.private.has_played || self.role == Role::Host {
            let (results, new) = (Rc::make_mut(&mut self.results), table.current.results());
            results.extend(new.into_iter().map(|(id, it)| (ResultId::new(id), it)));
            results.drain(..results.len().saturating_sub(RESULTS));
        }
        true
    }
}

/// What lets a device back in. The host keeps none, since it can make each from its `secret`.
pub(super) fn pass(secret: &Key, device: DeviceId) -> Key {
    secret.sign(&device)
}
