//! The people, results and evenings, as the reducer and the screens see them.
//!
//! A change shows at once, and waits here until an effect has made it to a fresh read of what is
//! stored. The screens see the last reading, with the changes that wait laid over it.

use std::ops::Deref;
use std::rc::Rc;

use super::{Part, State};
use crate::model::Model;
use crate::model::household::ledger::Reading;
use crate::model::household::{Change, Household, Stamped};
use crate::model::results::{Entry, ResultId};
use crate::model::vault::{StorageError, Trouble};
use crate::store::Reduce;

/// How many changes can wait through a reload. They borrow room from the games' saves.
pub const OUTBOX_SIZE: usize = 100;

#[derive(Clone, Default)]
pub struct HouseholdState {
    /// The last reading that succeeded.
    stored: Part<Reading>,
    shown: Part<Reading>,
    /// Why the latest read failed, if it did. What is shown may then be only a part.
    pub unread: Option<StorageError>,
    /// Whether the first read has ended, well or badly.
    pub is_read: bool,
    /// Why changes are not being stored.
    pub trouble: Option<Trouble>,
    /// Oldest first.
    pub waiting: Part<Vec<Stamped>>,
    /// What the effect is doing.
    pub job: Option<Part<Job>>,
    /// Whether another must follow it.
    is_due: bool,
    wants_log: bool,
}

pub struct Job {
    pub changes: Vec<Stamped>,
    pub reads_log: bool,
}

#[derive(Clone, PartialEq)]
pub enum HouseholdAction {
    /// Another tab may have stored something, or a read that failed may work now.
    Refresh,
    /// The job has ended: with what is stored, unless that could not be read, and any failure.
    Done(Option<Part<Reading>>, Option<StorageError>),
}

impl HouseholdState {
    /// Starts with the changes that an earlier page left waiting.
    pub(super) fn open(left: Vec<Stamped>) -> Self {
        // Only the whole log can say whether such a result was stored long ago.
        let reads_log = left.iter().any(|it| matches!(it.change, Change::Finish(_)));
        let job = Some(Part::new(Job { changes: left.clone(), reads_log }));
        Self { job, waiting: Part::new(left), ..Self::default() }
    }

    pub fn reading(&self) -> &Part<Reading> {
        &self.shown
    }

    /// Only the screens that show the log have it read.
    pub fn whole_log(&self) -> Option<&Rc<Vec<Entry>>> {
        (self.shown.has_whole_log && self.unread.is_none()).then_some(&self.shown.household.log)
    }

    /// Why something that the players did is not stored, if it is not.
    pub fn loss(&self) -> Option<Trouble> {
        let is_theirs = |it: &Stamped| !matches!(it.change, Change::CarryOver(_));
        self.trouble.filter(|_| self.waiting.iter().any(is_theirs))
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn is_at_risk(&self) -> bool {
        self.trouble.is_some() && self.waiting.len() > OUTBOX_SIZE
    }

    pub(super) fn want_log(&mut self, wants_log: bool) {
        self.wants_log = wants_log;
        if wants_log && !self.shown.has_whole_log {
            self.send();
        }
    }

    fn send(&mut self) {
        self.is_due = self.job.is_some();
        if !self.is_due {
            let reads_log =
                self.wants_log || self.waiting.iter().any(|it| it.change.needs_whole_log());
            self.job = Some(Part::new(Job { changes: self.waiting.to_vec(), reads_log }));
        }
    }

    fn receive(&mut self, reading: Option<Part<Reading>>, failure: Option<StorageError>) {
        let Some(job) = self.job.take() else { return };
        let obstacle = reading.as_ref().and_then(|reading| reading.obstacle());
        self.trouble = failure.map(Trouble::Storage).or(obstacle.map(Trouble::InTheWay));
        if self.trouble.is_none() && !job.changes.is_empty() {
            self.waiting.edit().retain(|it| job.changes.iter().all(|made| made.id != it.id));
        }
        self.unread = failure.filter(|_| reading.is_none());
        self.stored = reading.unwrap_or_else(|| self.stored.clone());
        self.shown = self.stored.clone();
        for change in self.waiting.iter() {
            let _ = self.shown.edit().household.apply(change.clone());
        }
        self.is_read = true;
        if self.is_due {
            self.send();
        }
    }
}

impl Deref for HouseholdState {
    type Target = Household;

    fn deref(&self) -> &Household {
        &self.shown.household
    }
}

impl Reduce for HouseholdAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Refresh => state.household.edit().send(),
            Self::Done(reading, failure) => state.household.edit().receive(reading, failure),
        }
    }
}

impl Reduce for Change {
    fn reduce(self, state: &mut State) {
        state.change_household(self);
    }
}

impl State {
    pub(super) fn change_household(&mut self, change: Change) {
        let id = ResultId::new(self.new_id());
        self.change_household_as(id, change);
    }

    /// It is sent even if it is refused here, since what is stored may not have been read yet.
    pub(super) fn change_household_as(&mut self, id: ResultId, change: Change) {
        let (change, household) = (Stamped { id, at: self.now, change }, self.household.edit());
        let _ = household.shown.edit().household.apply(change.clone());
        household.waiting.edit().push(change);
        household.send();
    }
}
