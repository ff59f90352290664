//! One person, and the names that they answer to.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Colour, Portrait};
use crate::model::checksum;
use crate::model::name::{Name, NameRule};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

/// A hash of the person's first name, so that two devices that each meet Mia agree on who she is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PersonId(u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    pub colour: Colour,
    pub portrait: Portrait,
    pub is_here: bool,
    /// Their best score at each billiards drill that they have tried.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub bests: BTreeMap<String, u8>,
    /// The ids of their other names, and of whoever was merged into them.
    known_as: Vec<PersonId>,
    #[serde(skip)]
    pub(super) key: String,
}

impl PersonId {
    pub(super) fn of(key: &str) -> Self {
        Self(checksum::narrow(key))
    }

    pub(super) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for PersonId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Person {
    pub(super) fn new(id: PersonId, name: Name, colour: Colour, portrait: Portrait) -> Self {
        Self {
            id,
            key: name.key(),
            name,
            colour,
            portrait,
            is_here: false,
            bests: BTreeMap::new(),
            known_as: Vec::new(),
        }
    }

    pub const fn look(&self) -> (Portrait, Colour) {
        (self.portrait, self.colour)
    }

    pub(super) fn name_id(&self) -> PersonId {
        PersonId::of(&self.key)
    }

    pub(super) fn answers_to(&self, id: PersonId) -> bool {
        self.id == id || self.known_as.contains(&id)
    }

    pub(super) fn answer_to(&mut self, id: PersonId) {
        if !self.answers_to(id) {
            self.known_as.push(id);
        }
    }

    pub(super) fn answer_for(&mut self, other: &Self) {
        for &id in [other.id].iter().chain(&other.known_as) {
            self.answer_to(id);
        }
        for (drill, &score) in &other.bests {
            self.achieve(drill.clone(), score);
        }
    }

    pub(super) fn achieve(&mut self, drill: String, score: u8) {
        let best = self.bests.entry(drill).or_default();
        *best = score.max(*best);
    }

    pub(super) fn rename(&mut self, name: Name) {
        (self.key, self.name) = (name.key(), name);
        self.answer_to(self.name_id());
    }
}
