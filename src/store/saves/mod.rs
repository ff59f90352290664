//! The long-lived saves, as the reducer and the screens see them.
//!
//! The state holds a copy of the vault, and a queue of changes for the real one. An effect carries
//! those out, reports how each went, and hands back a fresh copy.

mod request;

use std::cell::OnceCell;
use std::collections::VecDeque;

pub use request::{PlayerEdit, Report, SaveRequest};

use super::Part;
use crate::model::games::spock::Roster;
use crate::model::games::tictactoe::{Entry, Record, Waiting};
use crate::model::vault::{MemoryStorage, Vault};

#[derive(Clone, Default)]
pub struct Saves {
    snapshot: Part<Snapshot>,
    /// Oldest first.
    pub(super) requests: VecDeque<Part<SaveRequest>>,
}

/// A copy of the vault. A full one takes longer to read than a tap should, so that waits for need.
pub struct Snapshot {
    vault: Vault,
    waiting: Waiting,
    roster: OnceCell<Roster>,
    record: OnceCell<Record>,
}

#[derive(Clone, PartialEq)]
pub enum SavesAction {
    Request(SaveRequest),
    /// The oldest request has been carried out.
    Done(Option<Report>),
    /// What is saved now.
    Read(Part<Snapshot>),
    /// Shows how something went that never reached the saves, or with `None` clears that.
    Report(Option<Report>),
}

impl Saves {
    pub fn vault(&self) -> &Vault {
        &self.snapshot.vault
    }

    pub fn roster(&self) -> &Roster {
        self.snapshot.roster.get_or_init(|| Roster::read(self.vault()))
    }

    pub fn record(&self) -> &Record {
        self.snapshot.record.get_or_init(|| Record::read(self.vault()))
    }

    /// The finished games for which the record has no room.
    pub fn waiting_games(&self) -> &[Entry] {
        self.snapshot.waiting.games()
    }

    /// Whether closing the page would lose something.
    pub(super) fn holds_unsaved_play(&self) -> bool {
        self.vault().holds_unsaved_play() || !self.waiting_games().is_empty()
    }

    pub(super) fn request(&mut self, request: SaveRequest) {
        self.requests.push_back(Part::new(request));
    }

    /// Changes a player here and now, and asks for the same to be stored.
    pub(super) fn edit_player(&mut self, edit: PlayerEdit) {
        let mut vault = self.vault().copy();
        edit.apply(&mut vault);
        self.snapshot = Part::new(Snapshot::new(vault, self.snapshot.waiting.clone()));
        self.request(SaveRequest::Player(edit));
    }

    pub(super) fn finish_request(&mut self) -> Option<Part<SaveRequest>> {
        self.requests.pop_front()
    }

    pub(super) fn receive(&mut self, snapshot: Part<Snapshot>) {
        self.snapshot = snapshot;
    }
}

impl Snapshot {
    pub(super) fn new(vault: Vault, waiting: Waiting) -> Self {
        Self { vault, waiting, roster: OnceCell::new(), record: OnceCell::new() }
    }
}

impl Default for Snapshot {
    fn default() -> Self {
        Self::new(Vault::new(Some(Box::new(MemoryStorage::default()))), Waiting::default())
    }
}
