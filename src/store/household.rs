//! The household, as the reducer and the screens see it.
//!
//! A change shows at once, and waits here until an effect has made it to a fresh read of what is
//! stored. The screens see the last reading, with the changes that wait laid over it.

use super::task::{Answer, Task};
use super::{Part, Reduce, State};
use crate::model::StorageError;
use crate::model::household::{Change, Household, OUTBOX_SIZE, Stamped};
use crate::model::results::ResultId;

#[derive(Clone, Default, derive_more::Deref)]
pub struct HouseholdState {
    /// The last reading that succeeded.
    stored: Household,
    #[deref]
    shown: Household,
    /// Why the latest read failed, if it did. What is shown may then be only a part.
    pub unread: Option<StorageError>,
    /// Whether the first read has ended, well or badly.
    pub is_read: bool,
    /// Why changes are not being stored.
    trouble: Option<StorageError>,
    /// Oldest first, as are the tasks.
    pub waiting: Part<Vec<Stamped>>,
    pub(super) tasks: Vec<Task>,
    /// What the effect is doing.
    pub job: Option<Part<Job>>,
    /// How many of its writes are done, and of how many.
    pub progress: Option<[usize; 2]>,
    /// Whether another job must follow it.
    is_due: bool,
    looks_back: bool,
    /// There once the code that makes changes has been downloaded. Until then they only wait.
    replay: Option<fn(&mut Household, &[Stamped])>,
}

pub struct Job {
    /// What need not be read again.
    pub known: Household,
    pub changes: Vec<Stamped>,
    pub task: Option<Task>,
    /// Whether an earlier release's stores may have changed.
    pub looks_back: bool,
}

#[derive(Clone)]
pub enum HouseholdAction {
    Open,
    /// Another tab may have stored something.
    Refresh,
    Progress([usize; 2]),
    /// With what is stored now.
    Done(Household, Option<Answer>),
    /// The same, unless that could not be read.
    Failed(Option<Household>, StorageError),
}

/// A tab of an earlier release may have stored something. A read that failed may work now.
#[derive(Clone)]
pub struct LookBack;

impl Job {
    pub fn has_writes(&self) -> bool {
        !self.changes.is_empty() || self.task.is_some()
    }

    /// Does it to a fresh reading, which is then to be stored.
    pub fn run(&self, household: &mut Household) -> Option<Answer> {
        replay(household, &self.changes);
        Some(self.task.as_ref()?.run(household))
    }
}

/// The page has checked each, so a refusal means that another tab came first.
fn replay(household: &mut Household, changes: &[Stamped]) {
    for change in changes {
        let _ = household.apply(change.clone());
    }
}

impl HouseholdState {
    /// Starts with the changes that an earlier page left waiting.
    pub(super) fn open(left: Vec<Stamped>) -> Self {
        let mut state = Self { waiting: Part::new(left), looks_back: true, ..Self::default() };
        state.send();
        state
    }

    /// Whether all that is stored is on show.
    pub const fn is_whole(&self) -> bool {
        self.is_read && self.unread.is_none()
    }

    /// Why something that the players did is not stored, if it is not.
    pub fn loss(&self) -> Option<StorageError> {
        self.trouble.filter(|_| !self.waiting.is_empty())
    }

    pub const fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub const fn has_task(&self) -> bool {
        !self.tasks.is_empty()
    }

    pub(super) fn is_at_risk(&self) -> bool {
        self.loss()
            .is_some_and(|why| why == StorageError::Blocked || self.waiting.len() > OUTBOX_SIZE)
    }

    pub(super) fn send(&mut self) {
        self.is_due = self.job.is_some();
        if !self.is_due {
            let (known, changes, task) =
                (self.stored.clone(), self.waiting.to_vec(), self.tasks.first().cloned());
            self.job = Some(Part::new(Job {
                known,
                changes,
                task,
                looks_back: std::mem::take(&mut self.looks_back),
            }));
        }
    }

    /// Returns whether the job had a task.
    fn receive(&mut self, reading: Option<Household>, failure: Option<StorageError>) -> bool {
        let Some(job) = self.job.take() else { return false };
        (self.trouble, self.unread) = (failure, failure.filter(|_| reading.is_none()));
        (self.is_read, self.progress) = (true, None);
        self.looks_back |= job.looks_back && failure.is_some();
        self.tasks.drain(..usize::from(job.task.is_some()));
        if failure.is_none() && !job.changes.is_empty() {
            self.waiting.edit().retain(|it| job.changes.iter().all(|made| made.id != it.id));
        }
        if let Some(mut household) = reading {
            self.stored = household.clone();
            replay(&mut household, &self.waiting);
            // What has been worked out from it stays, if it is the same.
            if household != self.shown {
                self.shown = household;
            }
        }
        // A task that failed may have taken changes with it that fit by themselves.
        if self.is_due || self.has_task() || (job.task.is_some() && !self.waiting.is_empty()) {
            self.send();
        }
        job.task.is_some()
    }
}

impl Reduce for HouseholdAction {
    fn reduce(self, state: &mut State) {
        let household = state.household.edit();
        let is_first_reading = !household.is_read;
        match self {
            Self::Open => {
                household.replay = Some(replay);
                replay(&mut household.shown, &household.waiting);
            }
            Self::Refresh => household.send(),
            Self::Progress(progress) => household.progress = Some(progress),
            Self::Done(reading, answer) => {
                household.receive(Some(reading), None);
                if let Some(answer) = answer {
                    state.apply(answer);
                }
            }
            Self::Failed(reading, why) => {
                if household.receive(reading, Some(why)) {
                    state.apply(Answer::unstored(why));
                }
            }
        }
        if is_first_reading && state.household.is_read && state.route().is_by_link() {
            state.follow_link();
        }
    }
}

impl Reduce for LookBack {
    fn reduce(self, state: &mut State) {
        let household = state.household.edit();
        household.looks_back = true;
        household.send();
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
        if let Some(replay) = household.replay {
            replay(&mut household.shown, std::slice::from_ref(&change));
        }
        household.waiting.edit().push(change);
        household.send();
    }
}
