//! Changes to people, as the records that make them. Where one takes an `id`, a new person gets it.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::kinds::{Aided, Best, Here, Named, Pictured, Removal, Same};
use super::look::Taken;
use super::{Colour, NAME_RULE, People, Person, PersonId, Portrait};
use crate::model::aids::Aids;
use crate::model::records::{self, Kind, Put};
use crate::model::{Name, NameError, checksum};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Rename(Name),
    Colour(Colour),
    Portrait(Portrait),
    Here(bool),
    Aids(Aids),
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
    /// Matches a name that was typed in a game to a person, or makes one of it.
    pub fn meet(&self, typed: &Name, id: PersonId) -> Result<Vec<Put>, Refusal> {
        // Some games take longer names than a person can have.
        let name = typed.shortened(NAME_RULE).ok_or(NameError::Invisible)?;
        let typed_as = checksum::narrow(&typed.key());
        let Some(person) =
            self.find(typed).or_else(|| self.called(&name.key()).filter(|it| it.is_listed()))
        else {
            return self.admit(name, vec![typed_as], id);
        };
        let mut puts =
            Vec::from_iter((!person.is_here).then(|| person.edit(&self.records, &Here(true))));
        if !person.known_as.contains(&typed_as) && typed.key() != person.key {
            let known_as = [&person.known_as[..], &[typed_as]].concat();
            puts.push(person.edit(&self.records, &Named { known_as, ..person.named() }));
        }
        Ok(puts)
    }

    /// The same, but whoever cannot be listed is still given an id.
    pub fn enrol(&self, name: &Name, id: PersonId) -> Vec<Put> {
        let unlisted = || self.newcomer(name.clone(), Vec::new(), false, id);
        self.meet(name, id)
            .unwrap_or_else(|_| if self.player(name).is_none() { unlisted() } else { Vec::new() })
    }

    pub fn add(&self, name: Name, id: PersonId) -> Result<Vec<Put>, Refusal> {
        self.admit(name, Vec::new(), id)
    }

    pub fn edit(&self, id: PersonId, edit: Edit) -> Result<Put, Refusal> {
        let person = self.get(id).or_else(|| self.living(id)).ok_or(Refusal::Unknown)?;
        let records = &self.records;
        Ok(match edit {
            Edit::Rename(name) if self.namesake(&name)?.is_some_and(|it| it.id != person.id) => {
                Err(Refusal::Taken)?
            }
            Edit::Rename(name) => person.edit(records, &Named { name, ..person.named() }),
            Edit::Colour(colour) if !self.looks_but(person.id).claim((person.portrait, colour)) => {
                Err(Refusal::Taken)?
            }
            Edit::Colour(colour) => person.edit(records, &Pictured((person.portrait, colour))),
            Edit::Portrait(portrait) => {
                let (nearest, colour) =
                    self.looks_but(person.id).claim_nearest((portrait, person.colour));
                let colour = if nearest == portrait { colour } else { person.colour };
                person.edit(records, &Pictured((portrait, colour)))
            }
            Edit::Here(is_here) => person.edit(records, &Here(is_here)),
            Edit::Aids(aids) => person.edit(records, &Aided(aids)),
            Edit::Best(drill, score) => Best { person: person.id, drill, score }.put(),
        })
    }

    pub fn remove(&self, person: &Person) -> Vec<Put> {
        person.ids().iter().map(|id| self.records.edit(id.0, &Removal {})).collect()
    }

    pub fn bring_back(&self, person: &Person) -> Vec<Put> {
        self.records.removals(|id, Removal {}| person.ids().contains(&PersonId(id)))
    }

    /// Makes one person of `kept`, whose name and look stay, and `other`, who is among `others`.
    pub fn join(&self, kept: &Person, others: &Self, other: &Person, is_pairing: bool) -> Vec<Put> {
        fn outranking<K: Kind>(sides: [(&People, &Person); 2], value: &K) -> Put {
            let [ours, theirs] = sides.map(|(people, person)| person.rank::<K>(&people.records));
            Put::new(sides[0].1.id.0, records::above(ours.max(theirs)), value)
        }
        let sides = [(self, kept), (others, other)];
        let ids = [kept.id.min(other.id), kept.id.max(other.id)];
        let mut puts = vec![self.records.edit(checksum::mix(&ids), &Same { ids, is_pairing })];
        // A needless edit could outrank a real one on another device.
        let is_named_alike = kept.own::<Named>(&self.records).map(|it| &it.name)
            == other.own::<Named>(&others.records).map(|it| &it.name);
        puts.extend((!is_named_alike).then(|| outranking(sides, &kept.named())));
        let looks_alike = kept.look() == other.look();
        puts.extend((!looks_alike).then(|| outranking(sides, &Pictured(kept.look()))));
        puts
    }

    /// The ids of the records that say who `person` is.
    pub fn record_ids(&self, person: &Person) -> Vec<u64> {
        let ids = person.ids();
        let is_theirs = |same: &Same| same.ids.iter().all(|id| ids.contains(id));
        let links = self.records.values().filter(|(_, same)| is_theirs(same));
        links.map(|(id, _)| id).chain(ids.iter().map(|id| id.0)).collect()
    }

    fn admit(&self, name: Name, known_as: Vec<u32>, id: PersonId) -> Result<Vec<Put>, Refusal> {
        match self.namesake(&name)? {
            Some(person) if person.is_listed() => Err(Refusal::Taken),
            _ if self.is_full() => Err(Refusal::Full),
            Some(player) => {
                let listed =
                    player.edit(&self.records, &Named { is_listed: true, ..player.named() });
                Ok(vec![listed, player.edit(&self.records, &Here(true))])
            }
            None => Ok(self.newcomer(name, known_as, true, id)),
        }
    }

    fn newcomer(&self, name: Name, known_as: Vec<u32>, is_listed: bool, id: PersonId) -> Vec<Put> {
        let last = self.everyone.iter().map(|person| person.order).max();
        let order = last.map_or(0, |last| last.saturating_add(1));
        let portrait = self.least_used(Portrait::VARIANTS, |it| it.portrait);
        let colour = self.least_used(Colour::VARIANTS, |it| it.colour);
        vec![
            Put::new(id.0, 0, &Named { name, order, known_as, is_listed }),
            Put::new(id.0, 0, &Pictured(self.looks_but(id).claim_nearest((portrait, colour)))),
            Put::new(id.0, 0, &Here(true)),
        ]
    }

    /// Whoever has this name now, if it is one that a person may have.
    fn namesake(&self, name: &Name) -> Result<Option<&Person>, Refusal> {
        NAME_RULE.admit(name, None)?;
        if name.is_reserved() { Err(Refusal::Reserved) } else { Ok(self.called(&name.key())) }
    }

    fn looks_but(&self, id: PersonId) -> Taken {
        let mut taken = Taken::default();
        for other in self.all().iter().filter(|other| other.id != id) {
            taken.claim(other.look());
        }
        taken
    }

    fn least_used<T: Copy + Default + PartialEq>(&self, options: &[T], of: fn(&Person) -> T) -> T {
        let uses = |option: &T| self.all().iter().filter(|person| of(person) == *option).count();
        options.iter().copied().min_by_key(uses).unwrap_or_default()
    }
}
