//! The long-lived saves, as the reducer and the screens see them.
//!
//! The state holds a copy of the vault, and a queue of changes for the real one. An effect carries
//! those out, reports how each went, and hands back a fresh copy.

mod request;

use std::cell::OnceCell;
use std::collections::VecDeque;

pub use request::{PlayerEdit, Report, SaveRequest};

use super::games::spock;
use super::{Part, Reduce, SettingsAction, State};
use crate::model::backup::Backup;
use crate::model::games::spock::Roster;
use crate::model::games::tictactoe::{Entry, Record, Waiting};
use crate::model::household::Change;
use crate::model::vault::{MemoryStorage, Vault};

#[derive(Clone, Default)]
pub struct Saves {
    snapshot: Part<Snapshot>,
    /// Oldest first.
    pub requests: VecDeque<Part<SaveRequest>>,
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
    /// The oldest request has been carried out.
    Done(Option<Report>),
    /// What is saved now.
    Read(Part<Snapshot>),
    /// Shows how something went that never reached the saves, or with `None` clears that.
    Report(Option<Report>),
}

impl Reduce for SaveRequest {
    fn reduce(self, state: &mut State) {
        state.report = None;
        state.saves.request(self);
    }
}

impl Reduce for SavesAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Read(snapshot) => state.saves.snapshot = snapshot,
            Self::Report(report) => state.report = report,
            Self::Done(report) => match (state.saves.requests.pop_front().as_deref(), report) {
                (_, None) => {}
                (
                    Some(SaveRequest::Restore(backup, ..)),
                    Some(Report::Restored { has_changed }),
                ) => {
                    restore_the_rest(state, backup, has_changed);
                }
                (_, Some(Report::PlayerMoved { from, to })) => spock::follow_save(state, from, to),
                (_, Some(Report::GamesRecorded(result))) => {
                    state.games.tictactoe.not_recorded = result.err();
                }
                (_, report) => state.report = report,
            },
        }
    }
}

/// The games' saves go first, since it is they that may not fit.
fn restore_the_rest(state: &mut State, backup: &Backup, mut has_changed: bool) {
    let household = backup.household_for(&state.household);
    if state.household.preview(&household).is_ok_and(|additions| !additions.is_nothing()) {
        state.change_household(Change::Restore(household));
        has_changed = true;
    }
    if let Some(settings) = backup.settings().filter(|&it| it != state.settings.portable()) {
        state.apply(SettingsAction::Set(settings));
        has_changed = true;
    }
    state.report = Some(Report::Restored { has_changed });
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
}

impl Snapshot {
    pub fn new(vault: Vault, waiting: Waiting) -> Self {
        Self { vault, waiting, roster: OnceCell::new(), record: OnceCell::new() }
    }
}

impl Default for Snapshot {
    fn default() -> Self {
        Self::new(Vault::new(Some(Box::new(MemoryStorage::default()))), Waiting::default())
    }
}
