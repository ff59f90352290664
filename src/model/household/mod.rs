//! All that outlasts a tab and belongs to no one game: people, results and evenings.

mod absorb;
mod change;
pub mod ledger;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use absorb::Additions;
pub use change::{Change, Stamped};

use super::Model;
use super::evening::{self, Evening, Podium};
use super::people::{self, Edit, People, PersonId};
use super::results::{Entry, Finished, MAX_RESULTS, Party, ResultId};
use crate::model::games::TOTALLED;

/// The podiums that are kept. Their games stay in the log.
const MOST_PODIUMS: usize = 200;
/// Far more changes than can be on their way at once.
const MOST_REMEMBERED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Household {
    pub people: People,
    pub evening: Option<Evening>,
    /// Oldest first.
    pub podiums: Vec<Podium>,
    /// How many results the whole log has.
    pub logged: usize,
    /// Whether the saves from before there were people have been taken in.
    pub has_carried_over: bool,
    /// The latest changes, so that one that is sent again is not made again.
    made: Vec<ResultId>,
    /// As much of the log as has been read, oldest first. It is stored apart.
    #[serde(skip)]
    pub log: Rc<Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    People(people::Refusal),
    Evening(evening::Refusal),
    /// The person is in the evening that is on.
    InEvening,
    LogFull,
    AlreadyMade,
}

impl From<people::Refusal> for Refusal {
    fn from(refusal: people::Refusal) -> Self {
        Self::People(refusal)
    }
}

impl From<evening::Refusal> for Refusal {
    fn from(refusal: evening::Refusal) -> Self {
        Self::Evening(refusal)
    }
}

impl Model for Household {
    type Action = Stamped;
    type Refusal = Refusal;

    fn apply(&mut self, Stamped { id, at, change }: Stamped) -> Result<(), Refusal> {
        if self.made.contains(&id) {
            return Err(Refusal::AlreadyMade);
        }
        let unread = self.logged.saturating_sub(self.log.len());
        self.make(id, at, change)?;
        self.logged = unread + self.log.len();
        self.made.drain(..self.made.len().saturating_sub(MOST_REMEMBERED - 1));
        self.made.push(id);
        Ok(())
    }
}

impl Household {
    /// Why `change` would be refused, if it would.
    pub fn check(&self, change: &Change) -> Result<(), Refusal> {
        Self { log: Rc::default(), ..self.clone() }.make(ResultId::new(0), 0, change.clone())
    }

    pub const fn is_log_full(&self) -> bool {
        self.logged >= MAX_RESULTS
    }

    fn make(&mut self, id: ResultId, at: i64, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Meet(name) => {
                let person = self.people.meet(&name)?;
                self.people.edit(person, Edit::Here(true))?;
            }
            Change::Add(name) => {
                let person = self.people.add(name)?;
                self.people.edit(person, Edit::Here(true))?;
            }
            Change::Edit(person, edit) => self.people.edit(person, edit)?,
            Change::Merge { from, into } => {
                self.check_free(from)?;
                self.people.merge(from, into)?;
                self.hand_over(from, Some(into));
            }
            Change::Remove(person) => {
                self.check_free(person)?;
                self.people.remove(person)?;
                self.hand_over(person, None);
            }
            Change::Finish(finished) => self.finish(id, at, &finished)?,
            Change::ClearLog => (self.log, self.podiums) = Default::default(),
            Change::Begin(_) if self.evening.is_some() => Err(evening::Refusal::NotNow)?,
            Change::Begin(plan) => self.evening = Some(Evening::new(&plan, id)?),
            Change::Evening(action) => self.run_evening(action)?,
            Change::Close => self.close_evening(at)?,
            Change::CarryOver(_) if self.has_carried_over => return Err(Refusal::AlreadyMade),
            Change::CarryOver(earlier) => {
                self.absorb(&earlier)?;
                self.has_carried_over = true;
            }
            Change::Restore(other) => _ = self.absorb(&other)?,
            // Only the ledger knows of what it could not read.
            Change::Discard(_) => {}
        }
        Ok(())
    }

    fn finish(&mut self, id: ResultId, at: i64, finished: &Finished) -> Result<(), Refusal> {
        let entry = Entry::new(id, Some(at), finished, &self.people);
        if self.log.iter().any(|logged| logged.id == id) {
            return Err(Refusal::AlreadyMade);
        }
        if let Some(evening) = &mut self.evening {
            evening.hear(&entry);
        }
        // Until the carrying over, such a round is in the total that it will bring.
        let is_on_its_way = !self.has_carried_over && is_in_total(&entry);
        if entry.people().count() > 0 && !is_on_its_way && !self.is_log_full() {
            Rc::make_mut(&mut self.log).push(entry);
        }
        Ok(())
    }

    fn check_free(&self, person: PersonId) -> Result<(), Refusal> {
        if self.evening.as_ref().is_some_and(|it| it.has(person)) {
            Err(Refusal::InEvening)
        } else {
            Ok(())
        }
    }

    /// Gives one person's results to another. With none, their opponents keep a game against a guest.
    fn hand_over(&mut self, from: PersonId, into: Option<PersonId>) {
        let new_id = |id| if id == from { into } else { Some(id) };
        let entries = self.log.iter().map(|entry| entry.with_people(new_id));
        self.log = Rc::new(entries.filter(|entry| entry.people().count() > 0).collect());
        for podium in &mut self.podiums {
            *podium = podium.with_people(new_id);
        }
        self.podiums.retain(|podium| !podium.placings.is_empty());
    }

    fn run_evening(&mut self, action: evening::Action) -> Result<(), Refusal> {
        let evening = self.evening.as_mut().ok_or(evening::Refusal::NotNow)?;
        let (count, last) = (evening.played().len(), evening.played().last().copied());
        evening.apply(action)?;
        if let Some(taken_back) = last.filter(|_| evening.played().len() < count) {
            Rc::make_mut(&mut self.log).retain(|entry| Some(entry.id) != taken_back.result);
        }
        Ok(())
    }

    fn close_evening(&mut self, now: i64) -> Result<(), Refusal> {
        let evening = self.evening.take().ok_or(evening::Refusal::NotNow)?;
        if evening.has_results() {
            self.podiums.drain(..self.podiums.len().saturating_sub(MOST_PODIUMS - 1));
            let at = evening.played_at().unwrap_or(now);
            self.podiums.push(Podium { id: evening.id, at, placings: evening.placings() });
        }
        Ok(())
    }
}

fn is_in_total(entry: &Entry) -> bool {
    entry.game == TOTALLED && matches!(entry.parties, [_, Party::Computer(_)])
}
