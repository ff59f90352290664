//! The household, on devices that each have a database of their own.

mod backup;
mod earlier;
mod evenings;
mod groups;
mod merging;
mod people;
#[cfg(not(target_arch = "wasm32"))]
mod three_devices;

use std::collections::{BTreeMap, HashSet};
use std::ops::Deref;

use parlour::model::formats::backup::{self as file, Backup};
use parlour::model::formats::earlier::Stores;
use parlour::model::games::Variant;
use parlour::model::household::{Answers, Change, Household, Outlook, Stamped};
use parlour::model::people::{Edit, PersonId};
use parlour::model::records::Undoing;
use parlour::model::results::{Finished, ResultId, Scope, Side, Standings};
use parlour::model::{Name, NameRule, Seat};
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// A browser's database, and a page that works it as the real one does.
#[derive(Clone)]
pub struct Device {
    pub database: BTreeMap<String, String>,
    known: Household,
    ids: Pcg64Mcg,
    pub clock: i64,
}

impl Device {
    pub fn with(seed: u32, names: &[&str]) -> Self {
        let ids = Pcg64Mcg::new(2 * u128::from(seed));
        let mut device = Self {
            database: BTreeMap::new(),
            known: Household::default(),
            ids,
            clock: 1_800_000_000,
        };
        device.make(names.iter().map(|text| Change::Add(name(text))));
        device
    }

    /// One transaction.
    pub fn work<T>(&mut self, work: impl FnOnce(&mut Household) -> T) -> T {
        let keys: HashSet<_> = self.database.keys().cloned().collect();
        let fetched = self
            .known
            .records()
            .lacks(&keys)
            .into_iter()
            .map(|key| (key.to_owned(), self.database[key].clone()));
        let mut household = self.known.reread(&keys, fetched.collect());
        let outcome = work(&mut household);
        for (key, text) in household.records().writes(&keys) {
            self.database.remove(key);
            self.database.extend(text.map(|text| (key.to_owned(), text.to_owned())));
        }
        self.known = household;
        outcome
    }

    pub fn reload(&mut self) {
        self.known = Household::default();
        self.work(|_| ());
    }

    pub fn stamp(&mut self, change: Change) -> Stamped {
        self.clock += 1;
        Stamped { id: ResultId::new(self.ids.next_u64()), at: self.clock, change }
    }

    pub fn send(&mut self, change: Stamped) -> bool {
        self.work(|household| household.apply(change)).is_ok()
    }

    #[track_caller]
    pub fn make(&mut self, changes: impl IntoIterator<Item = Change>) {
        for change in changes {
            let change = self.stamp(change);
            assert!(self.send(change.clone()), "{change:?}");
        }
    }

    pub fn id(&self, text: &str) -> PersonId {
        self.people.player(&name(text)).unwrap().id
    }

    pub fn rename(&mut self, from: &str, to: &str) {
        self.make([Change::Edit(self.id(from), Edit::Rename(name(to)))]);
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> =
            self.people.all().iter().map(|person| person.name.as_str()).collect();
        names.sort_unstable();
        names
    }

    pub fn backup(&self) -> String {
        file::write(self, None)
    }

    pub fn restore(&mut self, file: &str) -> Outlook {
        self.restore_with(file, |suggested| suggested)
    }

    pub fn restore_with(&mut self, file: &str, answer: impl FnOnce(Answers) -> Answers) -> Outlook {
        let backup = Backup::from_text(file).unwrap();
        self.work(|here| {
            let merged = backup.restored(here, &answer(backup.suggest(here))).unwrap();
            std::mem::replace(here, merged).outlook(here)
        })
    }

    /// Takes back what has happened since it was as `before`.
    pub fn undo(&mut self, before: &Self, after: &Self, how: Undoing) {
        self.work(|here| {
            let mut records = here.records().clone();
            records.undo(before.records(), after.records(), how);
            *here = here.with(records);
        });
    }

    pub fn stores(&self, texts: &[(&str, &str)]) -> Stores {
        let texts = texts.iter().map(|&(key, text)| (key.to_owned(), text.to_owned())).collect();
        Stores { texts, recent: Vec::new(), now: self.clock, seed: self.ids.clone().next_u64() }
    }

    /// Opens the page where an earlier release has stored these keys and texts.
    pub fn migrate(&mut self, texts: &[(&str, &str)]) {
        let stores = self.stores(texts);
        self.work(|household| stores.migrate(household));
    }

    /// Each person's wins and losses against people, by name.
    pub fn table(&self) -> Vec<String> {
        let rows = Standings::new(&self.log(), Scope::default()).between_people.into_iter();
        let name = |id| self.people.get(id).unwrap().name.as_str();
        let mut rows: Vec<_> = rows
            .map(|it| format!("{} {}-{}", name(it.person), it.games.won, it.games.lost))
            .collect();
        rows.sort();
        rows
    }
}

impl Deref for Device {
    type Target = Household;

    fn deref(&self) -> &Household {
        &self.known
    }
}

pub fn name(typed: &str) -> Name {
    NameRule { min: 1, max: 100 }.parse(typed).unwrap()
}

fn beats(winner: &str, loser: &str) -> Change {
    let sides = [winner, loser].map(|text| Side::Named(name(text)));
    Change::Finish(Finished::won_by(Some(Seat::First), Variant::Draft, sides))
}
