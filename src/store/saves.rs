//! The games' long-lived saves, as the reducer and the screens see them.
//!
//! The state holds a copy of the vault, and a queue of changes for the real one. An effect carries
//! those out, and hands back a fresh copy.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::{Action, Part, Reduce, SettingsAction, State};
use crate::model::formats::backup::{self, Answers, Backup, Restore};
use crate::model::household::Change;
use crate::model::vault::{MemoryStorage, Vault};
use crate::words::{Message, Words};

#[derive(Clone, Default)]
pub struct Saves {
    snapshot: Part<Snapshot>,
    /// Oldest first.
    pub requests: VecDeque<Part<SaveRequest>>,
}

pub struct Snapshot {
    vault: Vault,
    /// What the games have read from it. A full one takes longer to read than a tap should.
    readings: RefCell<Vec<Rc<dyn Any>>>,
}

type VaultChange = dyn Fn(&mut Vault) -> Option<Action>;

#[derive(Clone)]
pub enum SaveRequest {
    /// It answers with what the store is to make of how it went.
    Change(Rc<VaultChange>),
    /// Takes in what other tabs wrote, and tries again to save what is unsaved.
    CatchUp,
}

type Telling = dyn Fn(&Words) -> Result<Message, Message>;

/// How a change went, in whatever language is on show.
#[derive(Clone)]
pub struct Report(pub Rc<Telling>);

#[derive(Clone)]
pub enum SavesAction {
    /// What is saved now.
    Read(Part<Snapshot>),
    /// The oldest request has been carried out.
    Done,
    ClearReport,
    /// The unreadable save under this key.
    Discard(String),
    Restore(Part<Backup>, Answers),
    /// With whether the games' saves have changed. They go first, since it is they that may not fit.
    RestoreTheRest(Part<Backup>, bool),
}

impl SaveRequest {
    pub fn new(change: impl Fn(&mut Vault) -> Option<Action> + 'static) -> Self {
        Self::Change(Rc::new(change))
    }
}

impl Report {
    pub fn success(tell: impl Fn(&Words) -> Message + 'static) -> Action {
        Self(Rc::new(move |words| Ok(tell(words)))).into()
    }

    pub fn failure(tell: impl Fn(&Words) -> Message + 'static) -> Action {
        Self(Rc::new(move |words| Err(tell(words)))).into()
    }
}

impl Reduce for Report {
    fn reduce(self, state: &mut State) {
        state.report = Some(self);
    }
}

impl Reduce for SaveRequest {
    fn reduce(self, state: &mut State) {
        let is_catching_up = matches!(self, Self::CatchUp);
        state.report = None;
        state.saves.request(self);
        if is_catching_up {
            state.follow_saves();
        }
    }
}

impl Reduce for SavesAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Read(snapshot) => state.saves.snapshot = snapshot,
            Self::Done => _ = state.saves.requests.pop_front(),
            Self::ClearReport => state.report = None,
            Self::Discard(key) => {
                state.apply(SaveRequest::new(move |vault| {
                    let why = backup::discard_unreadable(vault, &key).err()?;
                    Some(Report::failure(move |words| {
                        words.get("saves-not-deleted").with("storage", why)
                    }))
                }));
                state.follow_saves();
            }
            Self::Restore(backup, answers) => state.apply(SaveRequest::new(move |vault| {
                let plan = Restore::plan_choosing(&backup, vault, &answers);
                Some(match plan.carry_out(vault) {
                    Ok(()) => Self::RestoreTheRest(backup.clone(), !plan.changes_nothing()).into(),
                    Err(why) => Report::failure(move |words| words.tell(&why)),
                })
            })),
            Self::RestoreTheRest(backup, has_changed) => {
                restore_the_rest(state, &backup, has_changed);
            }
        }
    }
}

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
    state.apply(Report::success(move |words| {
        if has_changed { words.get("restore-done") } else { words.get("restore-done-unchanged") }
    }));
}

impl Saves {
    pub fn vault(&self) -> &Vault {
        &self.snapshot.vault
    }

    /// What `read` makes of the vault, which it is asked only once.
    pub(super) fn reading<T: Any>(&self, read: fn(&Vault) -> T) -> Rc<T> {
        let mut readings = self.snapshot.readings.borrow_mut();
        readings.iter().find_map(|it| it.clone().downcast().ok()).unwrap_or_else(|| {
            let reading = Rc::new(read(self.vault()));
            readings.push(reading.clone());
            reading
        })
    }

    pub(super) fn request(&mut self, request: SaveRequest) {
        self.requests.push_back(Part::new(request));
    }

    /// Makes a change here and now, and asks for the same to be stored.
    pub(super) fn edit(&mut self, edit: impl Fn(&mut Vault) + 'static) {
        let mut vault = self.vault().copy();
        edit(&mut vault);
        self.snapshot = Part::new(Snapshot::new(vault));
        self.request(SaveRequest::new(move |vault| {
            edit(vault);
            None
        }));
    }
}

impl Snapshot {
    pub fn new(vault: Vault) -> Self {
        Self { vault, readings: RefCell::default() }
    }
}

impl Default for Snapshot {
    fn default() -> Self {
        Self::new(Vault::new(Some(Box::new(MemoryStorage::default()))))
    }
}
