//! A [`Household`] as texts under keys: one for its people and evenings, and the log in pages.
//! See `docs/saved-data.md`.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Change, Household, Stamped};
use crate::model::evening::Evening;
use crate::model::results::Entry;
use crate::model::saved::{self, ReadError, Unreadable};
use crate::model::{Model, calendar, json};

const VERSION: u32 = 1;
const HEAD: &str = "family";
const PAGE: &str = "log.";
/// Adding a result rewrites one page.
const PAGE_LENGTH: usize = 500;

#[derive(Serialize, Deserialize)]
pub(in crate::model) struct Head {
    version: u32,
    #[serde(rename = "family")]
    household: Household,
}

#[derive(Serialize, Deserialize)]
pub(in crate::model) struct Page {
    version: u32,
    results: Vec<Entry>,
}

/// What was read, after any changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub household: Household,
    pub has_whole_log: bool,
    /// Each with its text. It is never overwritten.
    pub unreadable: Vec<(Unreadable, String)>,
}

/// A key, and its new text or `None` to delete it.
pub type Write = (String, Option<String>);

impl Head {
    /// For a backup, which has no use for the changes that were made lately.
    pub fn of(household: &Household) -> Self {
        Self { version: VERSION, household: Household { made: Vec::new(), ..household.clone() } }
    }

    pub fn open(self) -> Result<Household, ReadError> {
        saved::check_version(self.version, VERSION)?;
        let is_sound = self.household.evening.as_ref().is_none_or(Evening::is_plausible)
            && self.household.podiums.iter().all(|podium| calendar::SECONDS.contains(&podium.at));
        is_sound.then_some(self.household).ok_or(ReadError::Damaged)
    }
}

impl Page {
    pub fn all_of(log: &[Entry]) -> impl Iterator<Item = Self> {
        log.chunks(PAGE_LENGTH).map(|results| Self { version: VERSION, results: results.into() })
    }

    pub fn open(self) -> Result<Vec<Entry>, ReadError> {
        saved::check_version(self.version, VERSION).map(|()| self.results)
    }

    /// The version is looked at alone only if it has to be, since that takes a second pass.
    fn read(text: &str) -> Result<Vec<Entry>, ReadError> {
        serde_json::from_str::<Self>(text).or_else(|_| saved::read(text, VERSION))?.open()
    }
}

impl Reading {
    /// Why no change can be stored, if none can.
    pub fn obstacle(&self) -> Option<ReadError> {
        self.unreadable.iter().find(|(it, _)| it.key == HEAD).map(|(it, _)| it.error)
    }
}

/// The keys that are enough for changes that do not need the whole log.
pub fn least_to_read<'a>(keys: &'a [String], changes: &[Stamped]) -> Vec<&'a String> {
    let last_page = keys.iter().rfind(|key| key.starts_with(PAGE)).filter(|_| !changes.is_empty());
    keys.iter().filter(|key| *key == HEAD).chain(last_page).collect()
}

/// Makes `changes` to the `values` that were read, and says what to write. Both lists are in order.
pub fn update(
    keys: &[String],
    values: Vec<(String, String)>,
    changes: &[Stamped],
) -> (Reading, Vec<Write>) {
    let page_numbers = keys.iter().filter_map(|key| key.strip_prefix(PAGE)?.parse::<u32>().ok());
    let last_number = page_numbers.max();
    let mut reading = Reading { has_whole_log: values.len() == keys.len(), ..Reading::default() };
    // A log without its people has had its carrying over.
    reading.household.has_carried_over = last_number.is_some();
    let (mut pages, mut writes) = (Vec::new(), Vec::new());
    for (key, text) in values {
        let read = if key == HEAD {
            saved::read(&text, VERSION)
                .and_then(Head::open)
                .map(|household| reading.household = household)
        } else {
            Page::read(&text).map(|results| pages.push((key.clone(), results)))
        };
        let is_discarded = |it: &Stamped| matches!(&it.change, Change::Discard(it) if *it == key);
        match read {
            Ok(()) => {}
            Err(_) if changes.iter().any(is_discarded) => writes.push((key, None)),
            Err(error) => reading.unreadable.push((Unreadable { key, error }, text)),
        }
    }
    let can_write = !changes.is_empty() && reading.obstacle().is_none();
    let household = &mut reading.household;
    household.log =
        Rc::new(pages.iter().map(|(_, results)| &results[..]).collect::<Vec<_>>().concat());
    if reading.has_whole_log {
        household.logged = household.log.len();
    }
    if can_write {
        for change in changes {
            // The page has checked it, so a refusal means that another tab came first.
            let _ = household.apply(change.clone());
        }
        let head = Head { version: VERSION, household: household.clone() };
        writes.push((HEAD.to_owned(), Some(json::to_string(&head))));
        writes.extend(page_writes(pages, &household.log, last_number.unwrap_or_default()));
    }
    (reading, writes)
}

/// Lays `log` over the pages that it was read from, and then over new ones.
fn page_writes(old: Vec<(String, Vec<Entry>)>, log: &[Entry], last_number: u32) -> Vec<Write> {
    let (mut old, mut writes) = (old.into_iter(), Vec::new());
    let mut number = u64::from(last_number);
    for page in Page::all_of(log) {
        let (key, before) = old.next().unwrap_or_else(|| {
            number += 1;
            (format!("{PAGE}{number:06}"), Vec::new())
        });
        if page.results != before {
            writes.push((key, Some(json::to_string(&page))));
        }
    }
    writes.extend(old.map(|(key, _)| (key, None)));
    writes
}
