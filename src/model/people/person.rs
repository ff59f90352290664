//! One person, whichever ids the household's devices have given them.

use std::collections::BTreeMap;

use fnv::FnvHashSet;
use serde::{Deserialize, Serialize};

use super::kinds::{Aided, Here, Named, Pictured};
use super::{Colour, Look, Portrait};
use crate::model::aids::Aids;
use crate::model::records::{self, Kind, Put, Record, Records};
use crate::model::{Name, NameRule, checksum};

pub const NAME_RULE: NameRule = NameRule { min: 1, max: 20 };

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    derive_more::Display,
    derive_more::FromStr,
)]
pub struct PersonId(pub(in crate::model) u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// The earliest of their ids.
    pub id: PersonId,
    pub name: Name,
    pub colour: Colour,
    pub portrait: Portrait,
    pub is_here: bool,
    pub aids: Aids,
    /// Their best score at each billiards drill that they have tried.
    pub bests: BTreeMap<String, u8>,
    pub status: Status,
    /// All their ids. Those that restores have paired are together, and a merge by hand joins the lists.
    pub(in crate::model) pairings: Vec<Vec<PersonId>>,
    pub(super) known_as: Vec<u32>,
    pub(super) key: String,
    pub(super) order: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Listed,
    /// A guest, or someone for whom there is no room. A game may still keep their save.
    Unlisted,
    Removed,
}

impl PersonId {
    /// It has 41 bits, so it is none of the 32-bit ids that were once made from names.
    pub const fn new(random: u64) -> Self {
        Self(random % (1 << 40) + (1 << 40))
    }
}

impl Person {
    /// Of each kind of record, the latest under any of their ids counts.
    pub(super) fn read(
        records: &Records,
        pairings: Vec<Vec<PersonId>>,
        is_removed: bool,
    ) -> Option<Self> {
        let ids = pairings.concat();
        let names: Vec<&Named> = ids.iter().filter_map(|id| records.value(id.0)).collect();
        let name = latest_value::<Named>(records, &ids)?.name.clone();
        let (portrait, colour) =
            latest_value(records, &ids).map(|Pictured(look)| *look).unwrap_or_default();
        let checksums = |named: &&Named| {
            [checksum::narrow(&named.name.key())].into_iter().chain(named.known_as.clone())
        };
        let mut seen = FnvHashSet::default();
        let known_as =
            names.iter().flat_map(checksums).filter(|&checksum| seen.insert(checksum)).collect();
        let status = match names.iter().any(|named| named.is_listed) {
            _ if is_removed => Status::Removed,
            true => Status::Listed,
            false => Status::Unlisted,
        };
        Some(Self {
            id: *ids.first()?,
            key: name.key(),
            name,
            colour,
            portrait,
            is_here: latest_value(records, &ids).is_some_and(|Here(is_here)| *is_here),
            aids: latest_value(records, &ids).map(|Aided(aids)| *aids).unwrap_or_default(),
            bests: BTreeMap::new(),
            status,
            pairings,
            known_as,
            order: names.first()?.order,
        })
    }

    pub(super) fn pictured(id: PersonId, name: Name, (portrait, colour): Look, aids: Aids) -> Self {
        Self {
            id,
            key: name.key(),
            name,
            colour,
            portrait,
            is_here: true,
            aids,
            bests: BTreeMap::new(),
            status: Status::Listed,
            pairings: vec![vec![id]],
            known_as: Vec::new(),
            order: 0,
        }
    }

    pub const fn look(&self) -> Look {
        (self.portrait, self.colour)
    }

    pub fn is_listed(&self) -> bool {
        self.status == Status::Listed
    }

    pub(in crate::model) fn ids(&self) -> Vec<PersonId> {
        self.pairings.concat()
    }

    /// Their record of a kind that is kept under a person's id.
    pub(in crate::model) fn own<'a, K: Kind>(&self, records: &'a Records) -> Option<&'a K> {
        latest_value(records, &self.ids())
    }

    pub(in crate::model) fn rank<K: Kind>(&self, records: &Records) -> u64 {
        latest::<K>(records, &self.ids()).map_or(0, |record| record.rank)
    }

    /// What replaces that record.
    pub(in crate::model) fn edit<K: Kind>(&self, records: &Records, value: &K) -> Put {
        Put::new(self.id.0, records::above(self.rank::<K>(records)), value)
    }

    pub(super) fn named(&self) -> Named {
        let (name, known_as) = (self.name.clone(), self.known_as.clone());
        Named { name, order: self.order, known_as, is_listed: self.is_listed() }
    }
}

pub fn latest<'a, K: Kind>(records: &'a Records, ids: &[PersonId]) -> Option<&'a Record<K>> {
    ids.iter().filter_map(|id| records.get::<K>(id.0)).max_by_key(|record| (record.rank, record.id))
}

pub fn latest_value<'a, K: Kind>(records: &'a Records, ids: &[PersonId]) -> Option<&'a K> {
    latest(records, ids)?.value.as_ref()
}
