//! The people of a household, who are the same in every game.

mod edit;
pub(in crate::model) mod kinds;
mod look;
mod person;
mod reading;

use std::cmp::Ordering;
use std::rc::Rc;

use fnv::FnvHashMap;

use super::aids::Aids;
use super::records::Records;
use super::{MOST_PLAYERS, Name, PerChair, checksum};

pub use edit::{Edit, Refusal};
pub use look::{Colour, Look, Portrait};
pub use person::{NAME_RULE, Person, PersonId, Status};
pub(in crate::model) use person::{latest, latest_value};

pub const MAX_PEOPLE: usize = 200;

/// No two have the same name, nor the same look while another is free.
#[derive(Debug, Default)]
pub struct People {
    /// What they were read from.
    records: Records,
    /// By status, and then in the order that they came.
    everyone: Vec<Person>,
    places: FnvHashMap<PersonId, usize>,
    /// How many are listed, and how many have not been removed.
    listed: usize,
    living: usize,
}

impl People {
    /// The people of `records`, who are these unless one of their own records has changed.
    pub(in crate::model) fn reread(self: &Rc<Self>, records: &Records) -> Rc<Self> {
        let records = records.of_kinds(|kind| kinds::ALL.contains(&kind));
        if records == self.records { self.clone() } else { Rc::new(Self::read(records)) }
    }

    /// Another household's people, as far as it shows them.
    pub fn of_portraits(people: impl Iterator<Item = (PersonId, Name, Look, Aids)>) -> Self {
        let everyone: Vec<_> =
            people.map(|(id, name, look, aids)| Person::pictured(id, name, look, aids)).collect();
        let places = everyone.iter().map(|person| person.id).zip(0..).collect();
        let count = everyone.len();
        Self { records: Records::default(), everyone, places, listed: count, living: count }
    }

    /// Those who are listed, in the order that they came.
    pub fn all(&self) -> &[Person] {
        &self.everyone[..self.listed]
    }

    /// The unlisted too.
    pub fn players(&self) -> &[Person] {
        &self.everyone[..self.living]
    }

    pub fn removed(&self) -> &[Person] {
        &self.everyone[self.living..]
    }

    /// The `alphabet` is the language's.
    pub fn by_name(&self, alphabet: impl Fn(&Name, &Name) -> Ordering) -> Vec<&Person> {
        let mut people: Vec<_> = self.all().iter().collect();
        people.sort_by(|one, other| alphabet(&one.name, &other.name));
        people
    }

    /// Those who are here first, and each group by name.
    pub fn in_order(&self, alphabet: impl Fn(&Name, &Name) -> Ordering) -> Vec<&Person> {
        let mut people = self.by_name(alphabet);
        people.sort_by_key(|person| !person.is_here);
        people
    }

    pub const fn is_full(&self) -> bool {
        self.listed >= MAX_PEOPLE
    }

    /// The listed person with this id. In an earlier release's link it is the checksum of a name.
    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.anyone(id)
            .or_else(|| self.known_as(id.0.try_into().ok()?))
            .filter(|person| person.is_listed())
    }

    /// Whoever has this id, whatever their status.
    pub fn anyone(&self, id: PersonId) -> Option<&Person> {
        self.everyone.get(*self.places.get(&id)?)
    }

    /// The same, unless they have been removed.
    pub(in crate::model) fn living(&self, id: PersonId) -> Option<&Person> {
        self.anyone(id).filter(|person| person.status != Status::Removed)
    }

    /// The listed person who has this name, or else once had it.
    pub fn find(&self, name: &Name) -> Option<&Person> {
        self.player(name).filter(|person| person.is_listed())
    }

    /// The same, or the unlisted player who has it.
    pub fn player(&self, name: &Name) -> Option<&Person> {
        let key = name.key();
        self.called(&key)
            .or_else(|| self.known_as(checksum::narrow(&key)).filter(|_| !name.is_reserved()))
    }

    /// A name for a guest who plays beside those who have `taken` theirs.
    pub fn guest_name<'a>(taken: impl IntoIterator<Item = &'a Name>) -> Name {
        let [guest, _] = Name::guests();
        let taken: Vec<_> = taken.into_iter().map(Name::key).collect();
        let free =
            (1..=MOST_PLAYERS).map(|it| guest.repeated(it)).find(|it| !taken.contains(&it.key()));
        free.unwrap_or(guest)
    }

    /// Whether each of `people` has one of these `names`.
    pub fn are_among<'a>(
        &self,
        people: &[PersonId],
        names: impl Iterator<Item = &'a Name>,
    ) -> bool {
        let seated: Vec<_> = names.filter_map(|name| Some(self.find(name)?.id)).collect();
        people.iter().all(|person| seated.contains(person))
    }

    /// The aids of whoever plays under each of these `names`.
    pub fn aids_of<'a>(&self, names: impl IntoIterator<Item = &'a Name>) -> PerChair<Aids> {
        let aids = |name| self.find(name).map(|person| person.aids).unwrap_or_default();
        names.into_iter().map(aids).collect()
    }

    pub fn is_guest(name: &Name) -> bool {
        let key = name.key();
        Name::guests().iter().any(|guest| guest.key() == key)
            || name.stock().is_some_and(|stock| stock.key == "guest")
    }

    /// Whether it is what a game calls someone who has given no name.
    pub fn is_stand_in(name: &Name) -> bool {
        Self::is_guest(name) || [1, 2].map(Name::numbered).contains(name)
    }

    fn called(&self, key: &str) -> Option<&Person> {
        self.players().iter().find(|person| person.key == key)
    }

    fn known_as(&self, checksum: u32) -> Option<&Person> {
        self.all().iter().find(|person| person.known_as.contains(&checksum))
    }
}
