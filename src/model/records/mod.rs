//! Sets of records, and the one merge. See `docs/saved-data.md`.
//!
//! Of two records with the same kind and id, that of higher rank stays. Every change is such a
//! merge, so copies that have heard of the same changes are the same, in whatever order they heard.

mod difference;
mod page;
mod stored;

use std::rc::Rc;

use fnv::FnvHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use self::page::{Page, Row};
use super::json;

pub use difference::Undoing;

/// A change rewrites one page of its kind, and leaves the others as they were parsed.
const PAGES: u64 = 64;
/// What somebody edits or removes ranks above this, and so above all that is first written or imported.
const EDITED: u64 = 1 << 32;
/// A kind whose name begins so stays on its device.
const LOCAL: &str = "device.";

pub trait Kind: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;

    /// Whether Parlour could have written it.
    fn is_sound(&self) -> bool {
        true
    }
}

pub struct Record<K> {
    pub id: u64,
    pub rank: u64,
    /// A removal is a record too, or the next merge would undo it.
    pub value: Option<K>,
}

/// A record of any kind, on its way in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Put {
    kind: String,
    id: u64,
    rank: u64,
    value: Box<RawValue>,
}

/// Pages in the order of their kinds and numbers. A clone shares them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(Vec<Rc<Page>>);

/// The rank of an edit to what had this `rank`. It is a logical clock, since a tablet's can be years out.
pub fn above(rank: u64) -> u64 {
    rank.max(EDITED).saturating_add(1)
}

impl Put {
    pub fn new<K: Kind>(id: u64, rank: u64, value: &K) -> Self {
        Self::of_row(K::NAME, Row(id, rank, &json::to_raw(value)))
    }

    fn removal(kind: &str, id: u64, rank: u64) -> Self {
        Self::of_row(kind, Row(id, above(rank), RawValue::NULL))
    }

    fn of_row(kind: &str, Row(id, rank, value): Row) -> Self {
        Self { kind: kind.to_owned(), id, rank, value: value.to_owned() }
    }
}

impl Records {
    /// Removed ones too, in no useful order.
    pub fn all<K: Kind>(&self) -> impl Iterator<Item = &Record<K>> {
        self.pages_of(K::NAME).flat_map(Page::records)
    }

    pub fn values<K: Kind>(&self) -> impl Iterator<Item = (u64, &K)> {
        self.all().filter_map(|record| Some((record.id, record.value.as_ref()?)))
    }

    pub fn get<K: Kind>(&self, id: u64) -> Option<&Record<K>> {
        let records = self.page(K::NAME, id % PAGES)?.records::<K>();
        records.get(records.binary_search_by_key(&id, |record| record.id).ok()?)
    }

    pub fn value<K: Kind>(&self, id: u64) -> Option<&K> {
        self.get(id)?.value.as_ref()
    }

    /// How many have not been removed. Nothing is parsed for it.
    pub fn count<K: Kind>(&self) -> usize {
        self.pages_of(K::NAME).map(|page| page.count).sum()
    }

    /// What gives `id` this `value`, whatever it has now.
    pub fn edit<K: Kind>(&self, id: u64, value: &K) -> Put {
        Put::new(id, above(self.get::<K>(id).map_or(0, |record| record.rank)), value)
    }

    /// What removes each record of one kind that `is_unwanted`.
    pub fn removals<K: Kind>(&self, is_unwanted: impl Fn(u64, &K) -> bool) -> Vec<Put> {
        let unwanted =
            |it: &&Record<K>| it.value.as_ref().is_some_and(|value| is_unwanted(it.id, value));
        self.all().filter(unwanted).map(|it| Put::removal(K::NAME, it.id, it.rank)).collect()
    }

    /// What removes the records with this `id`, of every kind.
    pub fn removals_of(&self, id: u64) -> Vec<Put> {
        let removal = |page: &Rc<Page>| {
            let Row(_, rank, _) = page.rows().into_iter().find(|row| row.0 == id)?;
            Some(Put::removal(&page.kind, id, rank))
        };
        self.0.iter().filter(|page| page.number == id % PAGES).filter_map(removal).collect()
    }

    pub fn put(&mut self, puts: &[Put]) {
        self.add(&mut puts.iter().map(|put| (&*put.kind, Row(put.id, put.rank, &put.value))));
    }

    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.0 {
            match self.page(&theirs.kind, theirs.number) {
                None => self.insert(theirs.clone()),
                Some(ours) if *ours == **theirs => {}
                Some(_) => self.add(&mut theirs.kinded_rows()),
            }
        }
    }

    pub fn of_kinds(&self, keeps: impl Fn(&str) -> bool) -> Self {
        Self(self.0.iter().filter(|page| keeps(&page.kind)).cloned().collect())
    }

    /// All but what stays on its device.
    pub fn portable(&self) -> Self {
        self.of_kinds(|kind| !kind.starts_with(LOCAL))
    }

    /// Those whose kind and id it `keeps`.
    pub fn select(&self, keeps: impl Fn(&str, u64) -> bool) -> Self {
        let rows = self.0.iter().flat_map(|page| page.kinded_rows());
        let mut selected = Self::default();
        selected.add(&mut rows.filter(|(kind, row)| keeps(kind, row.0)));
        selected
    }

    fn add(&mut self, rows: &mut dyn Iterator<Item = (&str, Row)>) {
        let mut by_page = FnvHashMap::<_, Vec<_>>::default();
        for (kind, row) in rows {
            by_page.entry((kind, row.0 % PAGES)).or_default().push(row);
        }
        for ((kind, number), new) in by_page {
            let old = self.page(kind, number).map(Page::rows).unwrap_or_default();
            let page = Page::of(kind, number, [old, new].concat());
            self.insert(Rc::new(page));
        }
    }

    fn insert(&mut self, page: Rc<Page>) {
        match self.place(&page.kind, page.number) {
            Ok(place) => self.0[place] = page,
            Err(place) => self.0.insert(place, page),
        }
    }

    fn page(&self, kind: &str, number: u64) -> Option<&Page> {
        Some(&self.0[self.place(kind, number).ok()?])
    }

    fn place(&self, kind: &str, number: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(kind, number), |page| (&page.kind, page.number))
    }

    fn pages_of(&self, kind: &'static str) -> impl Iterator<Item = &Page> {
        self.0.iter().map(Rc::as_ref).filter(move |page| page.kind == kind)
    }
}
