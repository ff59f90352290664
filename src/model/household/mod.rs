//! All that outlasts a tab: records, and the people, results and evenings that are read from them.

mod change;
mod restore;
mod unreadable;

use std::any::Any;
use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use super::evening::{self, Evening, Podium};
use super::games::Variant;
use super::people::{People, Person, PersonId};
use super::records::{Put, Records};
use super::results::log::{self, Logged};
use super::results::{Entry, MAX_RESULTS, Party, ResultId};

pub use change::{Change, OUTBOX_SIZE, Refusal, Stamped};
pub use restore::{Answers, Outlook, Pair};
pub use unreadable::Unreadable;

#[derive(Clone, Debug, Default)]
pub struct Household {
    records: Records,
    pub people: Rc<People>,
    pub evening: Option<Evening>,
    /// What else has been worked out. A full household takes longer to read than a tap should.
    views: Rc<RefCell<Vec<Rc<dyn Any>>>>,
}

impl Household {
    pub fn of(records: Records) -> Self {
        Self::default().with(records)
    }

    /// The household of other `records`. What they have in common is not read again.
    pub fn with(&self, records: Records) -> Self {
        let people = self.people.reread(&records);
        Self { evening: evening::current(&records, &people), people, records, views: Rc::default() }
    }

    pub const fn records(&self) -> &Records {
        &self.records
    }

    pub fn put(&mut self, puts: &[Put]) {
        let mut records = self.records.clone();
        records.put(puts);
        *self = self.with(records);
    }

    /// What `read` makes of it. A type has one reader, which is asked once.
    pub fn view<T: Any>(&self, read: fn(&Self) -> T) -> Rc<T> {
        let known = self.views.borrow().iter().find_map(|view| view.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let view = Rc::new(read(self));
            self.views.borrow_mut().push(view.clone());
            view
        })
    }

    /// Oldest first.
    pub fn log(&self) -> Rc<Vec<Entry>> {
        self.view(|it| log::read(&it.records, it.people.all(), |_| true))
    }

    /// Oldest first.
    pub fn podiums(&self) -> Rc<Vec<Podium>> {
        self.view(|it| evening::podiums(&it.records, &it.people))
    }

    /// Whoever won the last evening, until the next one begins.
    pub fn champions(&self) -> Vec<PersonId> {
        let podium = match &self.evening {
            Some(evening) => {
                (evening.next().is_none() && evening.has_results()).then(|| evening.podium(0))
            }
            None => self.podiums().last().cloned(),
        };
        podium.iter().flat_map(Podium::champions).collect()
    }

    /// Everyone who has won an evening within `period`, with how many. The most come first.
    pub fn evenings_won(&self, period: Option<[i64; 2]>) -> Vec<(PersonId, usize)> {
        let podiums = self.podiums();
        let is_within = |at| period.is_none_or(|[start, end]| (start..end).contains(&at));
        let champions: Vec<_> =
            podiums.iter().filter(|it| is_within(it.at)).flat_map(Podium::champions).collect();
        let count =
            |person: &Person| (person.id, champions.iter().filter(|&&id| id == person.id).count());
        let mut counts: Vec<_> =
            self.people.all().iter().map(count).filter(|&(_, count)| count > 0).collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// Whether `person` has any result at `game`.
    pub fn has_played(&self, person: PersonId, game: Variant) -> bool {
        let party = Party::Person(person);
        self.log().iter().any(|entry| entry.game == game && entry.parties.contains(&party))
    }

    pub fn has_removed(&self, result: ResultId) -> bool {
        self.records.get::<Logged>(result.0).is_some_and(|record| record.value.is_none())
    }

    /// How many results are stored, whether or not their people are still there.
    pub fn logged(&self) -> usize {
        self.records.count::<Logged>()
    }

    pub fn is_log_full(&self) -> bool {
        self.logged() >= MAX_RESULTS
    }
}

impl PartialEq for Household {
    fn eq(&self, other: &Self) -> bool {
        self.records == other.records
    }
}
