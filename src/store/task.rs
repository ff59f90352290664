//! A change to the household that is shown only once all of it is stored: a restore, an import or a removal.

use std::rc::Rc;

use super::{Action, Reduce, SettingsAction, State};
use crate::model::StorageError;
use crate::model::formats::backup::Backup;
use crate::model::household::{Answers, Change, Household};
use crate::model::records::{Records, Undoing};
use crate::model::settings::Settings;
use crate::words::{Message, Words};

type Work = dyn Fn(&mut Household) -> Action;
type Telling = dyn Fn(&Words) -> Result<Message, Message>;

#[derive(Clone)]
pub struct Task {
    /// It answers with what the store is to make of how it went.
    work: Rc<Work>,
    undoing: Option<Undoing>,
}

/// What a task came to.
#[derive(Clone)]
pub struct Answer(Action, Option<Undo>);

/// Takes the last task back.
#[derive(Clone)]
pub struct Undo {
    before: Records,
    after: Records,
    how: Undoing,
    settings: Option<Settings>,
}

/// How a task went, in whatever language is on show.
#[derive(Clone)]
pub struct Report(pub Rc<Telling>);

#[derive(Clone)]
pub struct ClearReport;

#[derive(Clone)]
pub struct Restore(pub Backup, pub Answers);

/// It has been stored, with whether it changed anything.
#[derive(Clone)]
struct Restored(bool, Option<Settings>);

impl Task {
    /// One that cannot be undone.
    pub fn new(work: impl Fn(&mut Household) -> Action + 'static) -> Self {
        Self { work: Rc::new(work), undoing: None }
    }

    /// Makes `change`, says what it `tells`, and offers to undo it.
    pub fn change(change: Change, tells: impl Fn(&Words) -> Message + 'static) -> Self {
        let report = Report::success(tells);
        let task = Self::new(move |household| match household.make(change.clone()) {
            Ok(()) => report.clone(),
            Err(why) => Report::failure(move |words| words.tell(&why)),
        });
        Self { undoing: Some(Undoing::Edit), ..task }
    }

    pub(super) fn run(&self, household: &mut Household) -> Answer {
        let (before, action) = (household.records().clone(), (self.work)(household));
        let undo = self.undoing.map(|how| Undo {
            before,
            after: household.records().clone(),
            how,
            settings: None,
        });
        Answer(action, undo.filter(|it| it.before != it.after))
    }
}

impl Answer {
    pub(super) fn unstored(why: StorageError) -> Self {
        Self(Report::failure(move |words| words.get("task-unstored").with("storage", why)), None)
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

impl Reduce for Task {
    fn reduce(self, state: &mut State) {
        state.apply(ClearReport);
        let household = state.household.edit();
        household.tasks.push(self);
        household.send();
    }
}

impl Reduce for Answer {
    fn reduce(self, state: &mut State) {
        state.undo = self.1;
        state.apply(self.0);
        state.follow_household();
    }
}

impl Reduce for Undo {
    fn reduce(self, state: &mut State) {
        if let Some(settings) = self.settings {
            state.apply(SettingsAction::Set(settings));
        }
        state.apply(Task::new(move |household| {
            let mut records = household.records().clone();
            records.undo(&self.before, &self.after, self.how);
            *household = household.with(records);
            Report::success(|words| words.get("task-undone"))
        }));
    }
}

impl Reduce for Report {
    fn reduce(self, state: &mut State) {
        state.report = Some(self);
    }
}

impl Reduce for ClearReport {
    fn reduce(self, state: &mut State) {
        (state.report, state.undo) = (None, None);
    }
}

impl Reduce for Restore {
    fn reduce(self, state: &mut State) {
        let Self(backup, answers) = self;
        let task = Task::new(move |household| match backup.restored(household, &answers) {
            Ok(merged) => {
                Restored(std::mem::replace(household, merged) != *household, backup.settings).into()
            }
            Err(why) => Report::failure(move |words| words.tell(&why)),
        });
        state.apply(Task { undoing: Some(Undoing::Forget), ..task });
    }
}

impl Reduce for Restored {
    fn reduce(self, state: &mut State) {
        let before = state.settings.portable();
        let settings = self.1.filter(|&settings| settings != before);
        if let Some(settings) = settings {
            state.apply(SettingsAction::Set(settings));
            state.undo.iter_mut().for_each(|undo| undo.settings = Some(before));
        }
        let has_changed = self.0 || settings.is_some();
        state.apply(Report::success(move |words| {
            if has_changed {
                words.get("restore-done")
            } else {
                words.get("restore-done-unchanged")
            }
        }));
    }
}
