//! Every finished game, among the household's records.

mod entry;
mod merge;
mod waiting;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::model::household::Household;
use crate::model::records::{Kind, Put, Records};
use crate::model::results::ResultId;
use crate::model::{Name, calendar};

pub(in crate::model) use entry::RECORDED_NAME;
pub use entry::{Entry, PlayedAt};
pub(crate) use merge::{Choice, Difference, Field};
pub use merge::{Choices, Counts, Merge};
pub(crate) use waiting::Waiting;

/// The most games that are kept, or read from one file.
pub const MAX_GAMES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordFull;

/// A game, after its place in the record.
#[derive(Serialize, Deserialize)]
pub(crate) struct Recorded(usize, Entry);

#[derive(Debug)]
pub struct Record {
    /// In the order that they were added.
    pub games: Vec<Entry>,
    /// The id of each one's record, and its place.
    keys: HashMap<String, (u64, usize)>,
}

impl Kind for Recorded {
    const NAME: &'static str = "tictactoe.game";

    fn is_sound(&self) -> bool {
        let Entry { id, played_at, game, .. } = &self.1;
        !id.is_empty()
            && game.ending().is_some()
            && played_at.time().is_none_or(|at| calendar::SECONDS.contains(&at))
    }
}

impl Record {
    pub fn of(household: &Household) -> Rc<Self> {
        household.view(Self::read)
    }

    fn read(household: &Household) -> Self {
        let mut recorded: Vec<_> = household.records().values::<Recorded>().collect();
        recorded.sort_unstable_by_key(|&(key, Recorded(place, _))| (*place, key));
        let (mut games, mut keys) = (Vec::new(), HashMap::new());
        for (key, Recorded(place, entry)) in recorded {
            // Two devices can each have imported a game 1.
            let id = if keys.contains_key(&entry.id) {
                entry::id_from(ResultId(key).widened())
            } else {
                entry.id.clone()
            };
            keys.insert(id.clone(), (key, *place));
            games.push(Entry { id, ..entry.clone() });
        }
        Self { games, keys }
    }

    pub fn count(household: &Household) -> usize {
        household.records().count::<Recorded>()
    }

    pub fn check_room(household: &Household, games: usize) -> Result<(), RecordFull> {
        (games == 0 || Self::count(household) + games <= MAX_GAMES).then_some(()).ok_or(RecordFull)
    }

    /// What records games that were just played. One that another tab has recorded or deleted stays so.
    pub fn adding(household: &Household, entries: &[Entry]) -> Result<Vec<Put>, RecordFull> {
        Self::check_room(household, entries.len())?;
        let records = household.records();
        let new = entries.iter().filter(|entry| records.get::<Recorded>(entry.key()).is_none());
        Ok(placed(records, new, HashSet::new(), |key, game| Put::new(key, 0, game)))
    }

    /// The records of the games that an earlier release kept.
    pub(in crate::model) fn puts(entries: &[Entry], rank: u64) -> Vec<Put> {
        placed(&Records::default(), entries.iter(), HashSet::new(), |key, game| {
            Put::new(key, rank, game)
        })
    }

    /// Adds the games of a file that are not there yet: all of them, or none.
    pub fn import(
        household: &mut Household,
        entries: &[Entry],
        choices: &Choices,
    ) -> Result<Merge, RecordFull> {
        let (record, records) = (Self::of(household), household.records());
        let merge = Merge::plan(&record.games, entries, choices);
        Self::check_room(household, merge.added.len())?;
        let taken = record.keys.values().map(|&(key, _)| key).collect();
        let mut puts =
            placed(records, merge.added.iter(), taken, |key, game| records.edit(key, game));
        puts.extend(merge.updates.iter().filter_map(|entry| {
            let &(key, place) = record.keys.get(&entry.id)?;
            Some(records.edit(key, &Recorded(place, entry.clone())))
        }));
        household.put(&puts);
        Ok(merge)
    }

    /// Deletes the game with this id or, without one, every game.
    pub fn delete(household: &mut Household, id: Option<&str>) {
        let only = id.map(|id| Self::of(household).keys.get(id).map(|&(key, _)| key));
        let is_meant = |key, _: &Recorded| only.is_none_or(|only| only == Some(key));
        household.put(&household.records().removals(is_meant));
    }

    /// Up to `limit` different names, the latest first.
    pub fn names(&self, limit: usize) -> Vec<Name> {
        let (mut spellings, mut keys) = (HashSet::new(), HashSet::new());
        let names = self.games.iter().rev().flat_map(|entry| entry.names.iter().flatten());
        // Folding the case is the slow part, so it is done once for each spelling.
        names
            .filter(|&name| spellings.insert(name.as_str()) && keys.insert(name.key()))
            .take(limit)
            .cloned()
            .collect()
    }
}

/// Gives `entries` the places after the last, and each a key that is not `taken`.
fn placed<'a>(
    records: &Records,
    entries: impl Iterator<Item = &'a Entry>,
    mut taken: HashSet<u64>,
    put: impl Fn(u64, &Recorded) -> Put,
) -> Vec<Put> {
    let last = records.values().map(|(_, Recorded(place, _))| *place).max().unwrap_or_default();
    let place = |(count, entry): (usize, &Entry)| {
        let mut key = entry.key();
        // The ids that an import makes for like games differ only in the bits that a key lacks.
        if !taken.insert(key) {
            key = ResultId::of(&entry.id).0;
            while !taken.insert(key) {
                key += 1;
            }
        }
        put(key, &Recorded(last.saturating_add(count), entry.clone()))
    };
    (1..).zip(entries).map(place).collect()
}
