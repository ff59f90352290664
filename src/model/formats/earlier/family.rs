//! Version 1 of the people, evenings and results, as `parlour.family` and version 3 of a backup have them.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::evening::{Evening, Podium};
use crate::model::games::Variant;
use crate::model::people::{Colour, NAME_RULE, Portrait};
use crate::model::results::{Entry, Party, ResultId};
use crate::model::saved::{self, ReadError};
use crate::model::{Name, Tally, calendar};

pub(super) const VERSION: u32 = 1;

#[derive(Deserialize)]
pub struct Head {
    version: u32,
    family: Family,
}

#[derive(Default, Deserialize)]
pub struct Family {
    pub people: Vec<Person>,
    pub evening: Option<Evening>,
    pub podiums: Vec<Podium>,
    /// Whether people and results have been made of the games' own saves.
    pub has_carried_over: bool,
    pub made: Vec<ResultId>,
}

#[derive(Clone, Deserialize)]
pub struct Person {
    /// The checksum of their first name.
    pub id: u32,
    pub name: Name,
    pub colour: Colour,
    pub portrait: Portrait,
    pub is_here: bool,
    #[serde(default)]
    pub bests: BTreeMap<String, u8>,
    pub known_as: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Page {
    version: u32,
    results: Vec<Row>,
}

#[derive(Deserialize)]
struct Row(
    ResultId,
    Option<i64>,
    Variant,
    Party,
    Party,
    u32,
    u32,
    u32,
    bool,
    #[serde(default)] bool,
);

impl Head {
    pub fn open(self) -> Result<Family, ReadError> {
        saved::check_version(self.version, VERSION)?;
        let Family { people, evening, podiums, .. } = &self.family;
        let is_sound = people.iter().all(|person| NAME_RULE.admit(&person.name, None).is_ok())
            && evening.as_ref().is_none_or(|evening| evening.puts(0).is_some())
            && podiums.iter().all(|podium| calendar::SECONDS.contains(&podium.at));
        is_sound.then_some(self.family).ok_or(ReadError::Damaged)
    }
}

impl Page {
    pub fn open(self) -> Result<Vec<Entry>, ReadError> {
        saved::check_version(self.version, VERSION)?;
        self.results.into_iter().map(Row::open).collect::<Option<_>>().ok_or(ReadError::Damaged)
    }
}

impl Row {
    fn open(self) -> Option<Entry> {
        let Self(id, at, game, first, second, won, lost, tied, is_total, has_hints) = self;
        // Some games by link were stored with 0 for their time.
        let (at, score) = (at.filter(|&at| at != 0), Tally { won, lost, tied });
        let (parties, ranking, has_aids, note) = ([first, second].into(), None, false, None);
        let entry =
            Entry { id, at, game, parties, score, ranking, is_total, has_hints, has_aids, note };
        at.is_none_or(|at| calendar::SECONDS.contains(&at)).then_some(entry)
    }
}
