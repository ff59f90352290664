//! Every finished game, kept in a [`Vault`] a page at a time.

mod entry;
mod merge;
mod page;
mod waiting;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub(super) use entry::RECORDED_NAME;
pub use entry::{Entry, PlayedAt};
pub use merge::Merge;
pub(crate) use merge::{Choice, Choices, Counts, Difference, Field};
use page::GAMES_PER_PAGE;
pub use page::StoredPage;
pub(crate) use waiting::Waiting;

use crate::model::name::Name;
use crate::model::saved::{ReadError, Unreadable};
use crate::model::vault::{Change, StorageError, Vault};

/// The most games that are kept, or read from one file.
pub const MAX_GAMES: usize = 20_000;

/// The record's share of localStorage, in UTF-16 units. `docs/saved-data.md` has the sum.
const MAX_UNITS: usize = 1_350_000;

/// What a page's key takes of that share.
const KEY_UNITS: usize = 34;

const KEY_PREFIX: &str = "tictactoe.page.";

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum RecordError {
    TooManyGames,
    OutOfRoom,
    #[from]
    Storage(StorageError),
}

/// The games in a [`Vault`], as they were when it was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// In the order that they were added.
    pub games: Vec<Entry>,
    /// The pages that are unreadable, wholly or in part.
    pub unreadable: Vec<Unreadable>,
    /// Each readable page's key, and where its games end in `games`.
    pages: Vec<(String, usize)>,
    next_page: u64,
    units: usize,
}

impl Record {
    /// Reads every page. A damaged page or game does not hide the others.
    pub fn read(vault: &Vault) -> Self {
        let number = |key: &str| key[KEY_PREFIX.len()..].parse::<u32>().map_or(0, u64::from);
        // Reversed, since keys with the same number have always been read last first.
        let keys = vault.keys(KEY_PREFIX).into_iter().rev();
        let mut numbered: Vec<_> = keys.map(|key| (number(&key), key)).collect();
        numbered.sort_by_key(|&(number, _)| number);
        let next_page = numbered.last().map_or(0, |(number, _)| number + 1);
        let mut record = Self { next_page, ..Self::default() };
        for (_, key) in numbered {
            let text = vault.get(&key).unwrap_or_default();
            record.units += units(&text);
            let mut error = vault.obstacle(&key);
            match StoredPage::from_json(&text).and_then(|page| page.entries()) {
                Ok(entries) => {
                    error = error.or(entries.contains(&None).then_some(ReadError::Damaged));
                    record.games.extend(entries.into_iter().flatten());
                    record.pages.push((key.clone(), record.games.len()));
                }
                Err(unreadable) => error = Some(unreadable),
            }
            record.unreadable.extend(error.map(|error| Unreadable { key, error }));
        }
        record
    }

    /// Saves games that were just played: all of them or, if the record is full, none.
    pub fn add(vault: &mut Vault, entries: Vec<Entry>) -> Result<(), RecordError> {
        let record = Self::read(vault);
        record.check_room(entries.len(), units(&StoredPage::of(&entries).to_json()))?;
        let open_page = record.groups().last().filter(|(key, games)| {
            games.len() < GAMES_PER_PAGE && record.unreadable.iter().all(|bad| bad.key != *key)
        });
        let key = open_page.map_or_else(|| page_key(record.next_page), |(key, _)| key.to_owned());
        let edit = move |text: Option<&str>| {
            let mut page = text.map_or(Ok(StoredPage::of(&[])), StoredPage::from_json)?;
            let first_id = entries.first().map(|entry| &entry.id);
            if page.entries()?.iter().flatten().all(|entry| Some(&entry.id) != first_id) {
                page.extend(&entries);
            }
            Ok(page.to_json())
        };
        vault.edit(key, Rc::new(edit));
        Ok(())
    }

    /// Adds the games of a file that are not there yet: all of them, or none.
    pub fn import(vault: &mut Vault, entries: &[Entry]) -> Result<Merge, RecordError> {
        Self::import_choosing(vault, entries, &Choices::default())
    }

    /// The same, with the player's answers for the games that differ from the record's.
    pub(crate) fn import_choosing(
        vault: &mut Vault,
        entries: &[Entry],
        choices: &Choices,
    ) -> Result<Merge, RecordError> {
        let record = Self::read(vault);
        let merge = Merge::plan_choosing(&record.games, &[entries], choices);
        vault.commit(&record.changes_for(vault, &merge)?)?;
        Ok(merge)
    }

    /// Deletes the game with this id or, without one, every game that can be read.
    pub fn delete(vault: &mut Vault, id: Option<&str>) -> Result<(), StorageError> {
        let is_unwanted = |entry: &Entry| id.is_none_or(|id| entry.id == id);
        let mut changes = Vec::new();
        for (key, games) in Self::read(vault).groups() {
            if games.iter().any(is_unwanted) && vault.obstacle(key).is_none() {
                let text = without(vault, key, |entry| entry.is_some_and(is_unwanted));
                changes.push((key.to_owned(), text));
            }
        }
        vault.commit(&changes)
    }

    /// Why there is no room for one more game, if there is none.
    pub fn fullness(&self) -> Option<RecordError> {
        // Two names of the greatest length, and the game's line.
        self.check_room(1, 550).err()
    }

    /// Up to `limit` different names, the latest first.
    pub fn names(&self, limit: usize) -> Vec<Name> {
        let (mut spellings, mut keys) = (HashSet::new(), HashSet::new());
        let names = self.games.iter().rev().flat_map(Entry::players);
        // Folding the case is the slow part, so it is done once for each spelling.
        names
            .filter(|&name| spellings.insert(name.as_str()) && keys.insert(name.key()))
            .take(limit)
            .cloned()
            .collect()
    }

    /// Each readable page's key and games.
    pub(in crate::model) fn groups(&self) -> impl Iterator<Item = (&str, &[Entry])> {
        let mut start = 0;
        self.pages.iter().map(move |(key, end)| {
            (key.as_str(), &self.games[std::mem::replace(&mut start, *end)..*end])
        })
    }

    /// The pages that would hold the games that `merge` adds or updates.
    pub(in crate::model) fn changes_for(
        &self,
        vault: &Vault,
        merge: &Merge,
    ) -> Result<Vec<Change>, RecordError> {
        // A backup's pages stay as they were, so that what fitted then fits again.
        let split = |group: &Vec<Entry>| {
            if group.len() < 2 * GAMES_PER_PAGE { usize::MAX } else { GAMES_PER_PAGE }
        };
        let pages = merge.groups.iter().flat_map(|group| group.chunks(split(group)));
        let mut changes = self.updated_pages(vault, &merge.updates)?;
        let size = |text: Option<&str>| text.map_or(0, units);
        let before: usize = changes.iter().map(|(key, _)| size(vault.get(key).as_deref())).sum();
        for (number, games) in (self.next_page..).zip(pages) {
            changes.push((page_key(number), Some(StoredPage::of(games).to_json())));
        }
        if !changes.is_empty() {
            let after: usize = changes.iter().map(|(_, text)| size(text.as_deref())).sum();
            self.check_room(merge.added().count(), after.saturating_sub(before))?;
        }
        Ok(changes)
    }

    fn updated_pages(&self, vault: &Vault, updates: &[Entry]) -> Result<Vec<Change>, StorageError> {
        let updates: HashMap<_, _> = updates.iter().map(|entry| (&*entry.id, entry)).collect();
        let rewrite = |key: &str| {
            // Games that are held over an unreadable page must not be written in its place.
            let text = vault.get(key).filter(|_| vault.obstacle(key).is_none())?;
            let mut page = StoredPage::from_json(&text).ok()?;
            page.update(&updates).ok()?;
            Some((key.to_owned(), Some(page.to_json())))
        };
        self.groups()
            .filter(|(_, games)| games.iter().any(|entry| updates.contains_key(&*entry.id)))
            .map(|(key, _)| rewrite(key).ok_or(StorageError::Blocked))
            .collect()
    }

    /// What is left under `key` once everything unreadable is thrown away.
    pub(in crate::model) fn salvage(vault: &Vault, key: &str) -> Option<String> {
        key.starts_with(KEY_PREFIX).then(|| without(vault, key, |entry| entry.is_none()))?
    }

    fn check_room(&self, games: usize, units: usize) -> Result<(), RecordError> {
        if self.games.len() + games > MAX_GAMES {
            Err(RecordError::TooManyGames)
        } else if self.units + units > MAX_UNITS {
            Err(RecordError::OutOfRoom)
        } else {
            Ok(())
        }
    }
}

fn without(
    vault: &Vault,
    key: &str,
    is_unwanted: impl Fn(Option<&Entry>) -> bool,
) -> Option<String> {
    let mut page = StoredPage::from_json(&vault.get(key)?).ok()?;
    page.remove(is_unwanted).ok()?;
    (page.len() > 0).then(|| page.to_json())
}

fn page_key(number: u64) -> String {
    format!("{KEY_PREFIX}{number}")
}

fn units(page: &str) -> usize {
    KEY_UNITS + if page.is_ascii() { page.len() } else { page.encode_utf16().count() }
}
