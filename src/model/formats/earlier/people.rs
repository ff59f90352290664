//! The people of an earlier release, and those whom its saves knew only by name.

use fnv::FnvHashMap;
use strum::VariantArray;

use super::family::Person;
use crate::model::Name;
use crate::model::checksum::{mix, narrow};
use crate::model::people::kinds::{Best, Here, Named, Pictured};
use crate::model::people::{Colour, MAX_PEOPLE, NAME_RULE, PersonId, Portrait};
use crate::model::records::Put;

pub struct Roll {
    salt: u64,
    /// The first `listed` of them are.
    people: Vec<Person>,
    listed: usize,
    /// The place of whoever answers to the name with each checksum.
    places: FnvHashMap<u32, usize>,
}

impl Roll {
    pub fn new(people: &[Person], salt: u64) -> Self {
        let numbered = || people.iter().enumerate().rev();
        let former = numbered()
            .flat_map(|(place, it)| it.known_as.iter().chain([&it.id]).map(move |&id| (id, place)));
        let places =
            former.chain(numbered().map(|(place, it)| (narrow(&it.name.key()), place))).collect();
        Self { salt, people: people.to_vec(), listed: people.len(), places }
    }

    pub fn salted(salt: u64, id: PersonId) -> PersonId {
        PersonId::new(mix(&(salt, id)))
    }

    pub fn find(&self, name: &Name) -> Option<PersonId> {
        self.places.get(&narrow(&name.key())).map(|&place| self.id(&self.people[place]))
    }

    /// Makes a person of `typed`, if there is none and there is room.
    pub fn list(&mut self, typed: &Name, is_here: bool) {
        let name = typed.shortened(NAME_RULE).filter(|name| !name.is_reserved());
        let Some(name) = name.filter(|_| self.find(typed).is_none()) else { return };
        if self.find(&name).is_none() && self.listed < MAX_PEOPLE {
            self.add(&name, is_here);
            self.listed += 1;
        }
        if let Some(&place) = self.places.get(&narrow(&name.key())) {
            self.places.insert(narrow(&typed.key()), place);
            self.people[place].known_as.push(narrow(&typed.key()));
        }
    }

    /// Whoever has a save needs an id, listed or not.
    pub fn enrol(&mut self, name: &Name) -> PersonId {
        self.find(name).unwrap_or_else(|| self.add(name, false))
    }

    pub fn puts(&self, rank: u64) -> Vec<Put> {
        let mut puts = Vec::new();
        for (order, old) in self.people.iter().enumerate() {
            let (person, known_as) = (self.id(old), [&[old.id], &old.known_as[..]].concat());
            let named =
                Named { name: old.name.clone(), order, known_as, is_listed: order < self.listed };
            puts.extend([
                Put::new(person.0, rank, &named),
                Put::new(person.0, rank, &Pictured((old.portrait, old.colour))),
                Put::new(person.0, rank, &Here(old.is_here)),
            ]);
            for (drill, score) in old.bests.clone() {
                puts.push(Best { person, drill, score }.put());
            }
        }
        puts
    }

    fn add(&mut self, name: &Name, is_here: bool) -> PersonId {
        let (id, place) = (narrow(&name.key()), self.people.len());
        let portrait = Portrait::VARIANTS[place % Portrait::VARIANTS.len()];
        let colour = Colour::VARIANTS[place % Colour::VARIANTS.len()];
        let (name, bests, known_as) = (name.clone(), [].into(), Vec::new());
        self.places.insert(id, place);
        self.people.push(Person { id, name, colour, portrait, is_here, bests, known_as });
        self.id(&self.people[place])
    }

    fn id(&self, person: &Person) -> PersonId {
        Self::salted(self.salt, PersonId(person.id.into()))
    }
}
