//! The people of a household, who are the same in every game.

mod look;
mod person;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

pub use look::{Colour, Portrait};
pub use person::{NAME_RULE, Person, PersonId};

use super::name::{Name, NameError};
use strum::VariantArray;

pub const MAX_PEOPLE: usize = 200;

/// In the order that they came. No two have the same id or name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Person>")]
pub struct People(Vec<Person>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Rename(Name),
    Colour(Colour),
    Portrait(Portrait),
    Here(bool),
    /// A score at a drill, which is kept if it is their best.
    Best(String, u8),
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    Name(NameError),
    Reserved,
    Taken,
    Full,
    Unknown,
}

impl People {
    pub fn all(&self) -> &[Person] {
        &self.0
    }

    /// The `alphabet` is the language's.
    pub fn by_name(&self, alphabet: impl Fn(&Name, &Name) -> Ordering) -> Vec<&Person> {
        let mut people: Vec<_> = self.0.iter().collect();
        people.sort_by(|one, other| alphabet(&one.name, &other.name));
        people
    }

    /// Those who are here first, and each group by name.
    pub fn in_order(&self, alphabet: impl Fn(&Name, &Name) -> Ordering) -> Vec<&Person> {
        let mut people = self.by_name(alphabet);
        people.sort_by_key(|person| !person.is_here);
        people
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MAX_PEOPLE
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.0.iter().find(|person| person.id == id)
    }

    /// Whoever has this name, or else once had it.
    pub fn find(&self, name: &Name) -> Option<&Person> {
        let key = name.key();
        let id = PersonId::of(&key);
        self.called(&key).or_else(|| self.0.iter().find(|person| person.answers_to(id)))
    }

    /// A name for a guest who plays beside whoever has `taken`.
    pub fn guest_name(taken: Option<&Name>) -> Name {
        let [first, second] = Name::guests();
        if taken.is_some_and(|taken| taken.key() == first.key()) { second } else { first }
    }

    pub fn is_guest(name: &Name) -> bool {
        let key = name.key();
        Name::guests().iter().any(|guest| guest.key() == key)
    }

    /// Whether it is what a game calls someone who has given no name.
    pub fn is_stand_in(name: &Name) -> bool {
        Self::is_guest(name) || [1, 2].map(Name::numbered).contains(name)
    }

    /// Matches a name that was typed in a game to a person, or makes one of it.
    pub fn meet(&mut self, typed: &Name) -> Result<PersonId, Refusal> {
        if let Some(person) = self.find(typed) {
            return Ok(person.id);
        }
        // Tic-tac-toe takes longer names than a person can have.
        let name = typed.shortened(NAME_RULE).ok_or(NameError::Invisible)?;
        let id = match self.called(&name.key()) {
            Some(person) => person.id,
            None => self.add(name)?,
        };
        self.get_mut(id)?.answer_to(PersonId::of(&typed.key()));
        Ok(id)
    }

    pub fn add(&mut self, name: Name) -> Result<PersonId, Refusal> {
        self.check_name(&name, None)?;
        if self.is_full() {
            return Err(Refusal::Full);
        }
        let mut id = PersonId::of(&name.key());
        while self.0.iter().any(|person| person.answers_to(id)) {
            id = id.next();
        }
        let colour = self.least_used(Colour::VARIANTS, |person| person.colour);
        let portrait = self.least_used(Portrait::VARIANTS, |person| person.portrait);
        self.0.push(Person::new(id, name, colour, portrait));
        Ok(id)
    }

    pub fn edit(&mut self, id: PersonId, edit: Edit) -> Result<(), Refusal> {
        if let Edit::Rename(name) = &edit {
            self.check_name(name, Some(id))?;
        }
        let person = self.get_mut(id)?;
        match edit {
            Edit::Rename(name) => person.rename(name),
            Edit::Colour(colour) => person.colour = colour,
            Edit::Portrait(portrait) => person.portrait = portrait,
            Edit::Best(drill, score) => person.achieve(drill, score),
            Edit::Here(is_here) => person.is_here = is_here,
        }
        Ok(())
    }

    pub fn remove(&mut self, id: PersonId) -> Result<Person, Refusal> {
        let index = self.0.iter().position(|person| person.id == id).ok_or(Refusal::Unknown)?;
        Ok(self.0.remove(index))
    }

    /// Leaves only `into`, who answers to the other's names too.
    pub fn merge(&mut self, from: PersonId, into: PersonId) -> Result<(), Refusal> {
        self.get(into).filter(|_| from != into).ok_or(Refusal::Unknown)?;
        let merged = self.remove(from)?;
        self.get_mut(into)?.answer_for(&merged);
        Ok(())
    }

    /// Takes in the people of another device or an earlier day, and says who each is here.
    pub fn absorb(&mut self, others: &Self) -> FnvHashMap<PersonId, PersonId> {
        let here = self.0.len();
        // Those who are known by id go first, since their new names may free their old ones.
        let (known, rest): (Vec<_>, Vec<_>) =
            others.0.iter().partition(|it| self.get(it.id).is_some());
        let in_order = known.into_iter().chain(rest);
        in_order.filter_map(|it| Some((it.id, self.absorb_one(it, others, here)?))).collect()
    }

    /// The first `here` people are ours. A name can have passed from one of `others` to another.
    fn absorb_one(&mut self, theirs: &Person, others: &Self, here: usize) -> Option<PersonId> {
        let ours = || self.0.iter().take(here);
        let known = (self.get(theirs.id))
            .or_else(|| ours().find(|it| it.answers_to(theirs.id)))
            .or_else(|| self.called(&theirs.key))
            .or_else(|| ours().find(|it| theirs.answers_to(it.id) && others.get(it.id).is_none()));
        let Some(id) = known.map(|person| person.id) else {
            return (!self.is_full()).then(|| {
                self.0.push(theirs.clone());
                theirs.id
            });
        };
        let is_free = self.called(&theirs.key).is_none();
        let ours = self.get_mut(id).ok()?;
        // They have had our name and we have never had theirs, so theirs is the later.
        if is_free && theirs.answers_to(ours.name_id()) && !ours.answers_to(theirs.name_id()) {
            ours.rename(theirs.name.clone());
        }
        ours.answer_for(theirs);
        Some(id)
    }

    fn check_name(&self, name: &Name, owner: Option<PersonId>) -> Result<(), Refusal> {
        NAME_RULE.admit(name, None)?;
        if name.is_reserved() {
            Err(Refusal::Reserved)
        } else if self.called(&name.key()).is_some_and(|person| Some(person.id) != owner) {
            Err(Refusal::Taken)
        } else {
            Ok(())
        }
    }

    fn called(&self, key: &str) -> Option<&Person> {
        self.0.iter().find(|person| person.key == key)
    }

    fn get_mut(&mut self, id: PersonId) -> Result<&mut Person, Refusal> {
        self.0.iter_mut().find(|person| person.id == id).ok_or(Refusal::Unknown)
    }

    fn least_used<T>(&self, options: &[T], of: fn(&Person) -> T) -> T
    where
        T: Copy + Default + PartialEq,
    {
        let uses = |option: &T| self.0.iter().filter(|person| of(person) == *option).count();
        options.iter().copied().min_by_key(uses).unwrap_or_default()
    }
}

impl TryFrom<Vec<Person>> for People {
    type Error = &'static str;

    fn try_from(stored: Vec<Person>) -> Result<Self, Self::Error> {
        let mut people = Self::default();
        for mut person in stored {
            NAME_RULE.admit(&person.name, None).map_err(|_| "a name is too long")?;
            person.key = person.name.key();
            if people.is_full() {
                return Err("too many people");
            } else if people.get(person.id).or_else(|| people.called(&person.key)).is_some() {
                return Err("somebody is there twice");
            }
            people.0.push(person);
        }
        Ok(people)
    }
}
