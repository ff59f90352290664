//! What can happen to a [`Household`]. A change is stored while it waits, so it is plain data.

use serde::{Deserialize, Serialize};

use super::Household;
use crate::model::evening::{self, Evening, Plan};
use crate::model::people::{self, Edit, Person, PersonId};
use crate::model::records::{Kind, Put};
use crate::model::results::log::{self, Logged, Opening};
use crate::model::results::{Entry, Finished, ResultId};
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::{Name, json};

/// How many changes can wait through a reload.
pub const OUTBOX_SIZE: usize = 200;
/// Version 1 had the same form, and fewer kinds of change.
const VERSION: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// A name was typed in a game.
    Meet(Name),
    /// The same in a game that keeps a save, for a guest too.
    Enrol(Name),
    Add(Name),
    Edit(PersonId, Edit),
    Merge {
        from: PersonId,
        into: PersonId,
    },
    Remove(PersonId),
    Finish(Finished),
    RemoveResult(ResultId),
    ClearLog,
    Begin(Plan),
    Evening(evening::Action),
    /// Puts the evening away.
    Close,
    /// A game's own records.
    Put(Vec<Put>),
}

/// A change, with the id that makes it happen once. What it brings about takes that id as its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stamped {
    pub id: ResultId,
    /// Seconds since 1970.
    pub at: i64,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    People(people::Refusal),
    #[from]
    Evening(evening::Refusal),
    /// The person is in the evening that is on.
    InEvening,
    AlreadyMade,
}

/// The ids of this device's latest changes, so that one that is sent again is not made again.
/// Its rank counts them all.
#[derive(Serialize, Deserialize)]
struct Made(Vec<ResultId>);

impl Kind for Made {
    const NAME: &'static str = "device.made";
}

impl Household {
    pub fn apply(&mut self, Stamped { id, at, change }: Stamped) -> Result<(), Refusal> {
        if self.made().contains(&id) {
            return Err(Refusal::AlreadyMade);
        }
        let mut puts = self.puts(id, at, change)?;
        puts.push(self.remembering(&[id]));
        self.put(&puts);
        Ok(())
    }
}

impl Household {
    /// Why `change` would be refused, if it would.
    pub fn check(&self, change: &Change) -> Result<(), Refusal> {
        self.puts(ResultId::new(0), 0, change.clone()).map(drop)
    }

    /// Makes a change that needs no id of its own, and that nothing will send again.
    pub fn make(&mut self, change: Change) -> Result<(), Refusal> {
        self.put(&self.puts(ResultId::new(0), 0, change)?);
        Ok(())
    }

    pub(in crate::model) fn remembering(&self, ids: &[ResultId]) -> Put {
        let latest = ids.iter().chain(self.made()).copied().take(2 * OUTBOX_SIZE);
        Put::new(0, self.changes_made() + 1, &Made(latest.collect()))
    }

    fn made(&self) -> &[ResultId] {
        self.records.value(0).map_or(&[], |Made(ids)| ids)
    }

    fn changes_made(&self) -> u64 {
        self.records.get::<Made>(0).map_or(0, |record| record.rank)
    }

    fn puts(&self, id: ResultId, at: i64, change: Change) -> Result<Vec<Put>, Refusal> {
        let (records, people, new_person) = (&self.records, &self.people, PersonId::new(id.0));
        let evening = self.evening.as_ref().ok_or(evening::Refusal::NotNow);
        Ok(match change {
            Change::Meet(name) => people.meet(&name, new_person)?,
            Change::Enrol(name) => people.enrol(&name, new_person),
            Change::Add(name) => people.add(name, new_person)?,
            Change::Edit(person, edit) => vec![people.edit(person, edit)?],
            Change::Merge { from, into } => {
                let from = self.free(from)?;
                let into = people.get(into).filter(|into| into.id != from.id);
                people.join(into.ok_or(people::Refusal::Unknown)?, people, from, false)
            }
            Change::Remove(person) => people.remove(self.free(person)?),
            Change::Finish(finished) => self.finishing(id, at, &finished)?,
            Change::RemoveResult(result) => {
                log::removal(records, people, result).ok_or(Refusal::AlreadyMade)?
            }
            Change::ClearLog => {
                let results = records.removals(|_, _: &Logged| true);
                let openings = records.removals(|_, _: &Opening| true);
                [results, openings, evening::kinds::removals(records)].concat()
            }
            Change::Begin(_) if evening.is_ok() => Err(evening::Refusal::NotNow)?,
            Change::Begin(plan) => {
                let drawn = Evening::new(&plan, id)?;
                let puts = drawn.puts(0).ok_or(evening::Refusal::NoGames)?;
                [puts, vec![drawn.attending(records)]].concat()
            }
            Change::Evening(action) => evening?.acting(records, action, id)?,
            Change::Close => vec![evening?.closing(records, at)],
            Change::Put(puts) => puts,
        })
    }

    fn finishing(&self, id: ResultId, at: i64, finished: &Finished) -> Result<Vec<Put>, Refusal> {
        if self.records.get::<Logged>(id.0).is_some() {
            return Err(Refusal::AlreadyMade);
        }
        // A result with a note belongs to a game's own save, which a guest can have too.
        let counts = |player: &&Person| player.is_listed() || finished.note.is_some();
        let entry = Entry::new(id, Some(at), finished, |name| {
            Some(self.people.player(name).filter(counts)?.id)
        });
        let mut puts =
            self.evening.as_ref().map(|it| it.hearing(&self.records, &entry)).unwrap_or_default();
        if entry.people().count() > 0 && !self.is_log_full() {
            puts.push(entry.put(self.changes_made()));
        }
        Ok(puts)
    }

    fn free(&self, id: PersonId) -> Result<&Person, Refusal> {
        let person = self.people.get(id).ok_or(people::Refusal::Unknown)?;
        let is_busy = self.evening.as_ref().is_some_and(|evening| evening.has(person.id));
        if is_busy { Err(Refusal::InEvening) } else { Ok(person) }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    waiting: Stamped,
}

impl Resumable for Stamped {
    fn save(&self) -> Option<String> {
        Some(json::to_string(&Stored { version: VERSION, waiting: self.clone() }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read(text, VERSION).map(|Stored { waiting, .. }| waiting)
    }
}
