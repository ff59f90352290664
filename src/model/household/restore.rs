//! Merging another device's household, or an earlier copy of this one: who is who, and what it would do.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Household;
use crate::model::evening::kinds::{Closing, Drawn};
use crate::model::people::kinds::{Removal, Same};
use crate::model::people::{Person, PersonId, Status};
use crate::model::records::{Kind, Put};
use crate::model::results::Party;
use crate::model::results::log::Logged;

/// One of the other household's people, and who they are taken for here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub theirs: PersonId,
    /// With none, they are somebody new.
    pub ours: Option<PersonId>,
    /// Whether the two have an id in common, which leaves nothing to choose.
    pub is_certain: bool,
}

/// What the player decides before a merge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub pairs: Vec<Pair>,
    /// Whether what was removed here comes back, if the other household has it.
    pub revives: bool,
}

/// What a merge does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub people: usize,
    pub people_removed: usize,
    pub renamed: usize,
    /// People for whom the household has no room. They count as guests.
    pub left_out: usize,
    pub results: usize,
    pub results_removed: usize,
    pub evenings: usize,
}

impl Answers {
    /// The same with `theirs` taken for `ours`. Whoever else was taken for them becomes somebody new.
    pub fn pairing(&self, theirs: PersonId, ours: Option<PersonId>) -> Self {
        let mut answers = self.clone();
        for pair in answers.pairs.iter_mut().filter(|pair| !pair.is_certain) {
            pair.ours =
                if pair.theirs == theirs { ours } else { pair.ours.filter(|&it| Some(it) != ours) };
        }
        answers
    }

    /// Whether it is left to the player to say who `ours` is in the other household.
    pub fn is_open(&self, ours: PersonId) -> bool {
        !self.pairs.iter().any(|pair| pair.is_certain && pair.ours == Some(ours))
    }
}

impl Household {
    /// Pairs people by a common id, else by results that both have, and else by their current names.
    ///
    /// Where `other` is from before ids were random, a name can also be that of someone who was removed.
    pub fn suggest(&self, other: &Self, has_random_ids: bool) -> Answers {
        let by_id = |theirs: &Person| {
            let ours = theirs.ids().into_iter().find_map(|id| Some(self.people.anyone(id)?.id));
            Pair { theirs: theirs.id, ours, is_certain: ours.is_some() }
        };
        let mut pairs: Vec<_> = other.people.players().iter().map(by_id).collect();
        let mut taken: BTreeSet<_> = pairs.iter().filter_map(|pair| pair.ours).collect();
        let mut open: BTreeMap<_, _> =
            pairs.iter_mut().filter(|it| !it.is_certain).map(|it| (it.theirs, it)).collect();
        let removed = if has_random_ids { &[] } else { self.people.removed() };
        let names: BTreeMap<_, _> =
            removed.iter().chain(self.people.players()).map(|it| (it.name.key(), it.id)).collect();
        let namesake = |theirs: &Person| Some([theirs.id, *names.get(&theirs.name.key())?]);
        let by_name = other.people.players().iter().filter_map(namesake);
        let by_results = if open.is_empty() { Vec::new() } else { self.in_the_same_seats(other) };
        for [theirs, ours] in by_results.into_iter().chain(by_name) {
            if let Some(pair) = open.get_mut(&theirs).filter(|pair| pair.ours.is_none())
                && taken.insert(ours)
            {
                pair.ours = Some(ours);
            }
        }
        Answers { pairs, revives: false }
    }

    /// This household with `other` in it.
    pub fn merged(&self, other: &Self, answers: &Answers) -> Self {
        let mut puts = if answers.revives { self.revivals(other, answers) } else { Vec::new() };
        for pair in answers.pairs.iter().filter(|pair| !pair.is_certain) {
            let ours = pair.ours.and_then(|id| self.people.anyone(id));
            if let Some((ours, theirs)) = ours.zip(other.people.anyone(pair.theirs)) {
                puts.extend(self.people.join(ours, &other.people, theirs, true));
            }
        }
        let mut records = self.records.clone();
        records.merge(&other.records);
        records.put(&puts);
        self.with(records)
    }

    /// Whether `other` has anything that was removed here.
    pub fn could_revive(&self, other: &Self, answers: &Answers) -> bool {
        !self.revivals(other, answers).is_empty()
    }

    /// What has changed from this household to `merged`.
    pub fn outlook(&self, merged: &Self) -> Outlook {
        let now = |before: &Person| merged.people.living(before.id);
        let was_here =
            |it: &Person| it.ids().into_iter().any(|id| self.people.living(id).is_some());
        let is_renamed = |it: &&Person| now(it).is_some_and(|now| now.name != it.name);
        let new = || merged.people.players().iter().filter(|person| !was_here(person));
        let [results, results_removed] = self.records.gains_and_losses::<Logged>(&merged.records);
        let evenings = |Self { records, .. }: &Self| -> BTreeSet<_> {
            let closed = records.values::<Closing>().map(|(id, _)| id);
            records.values::<Drawn>().map(|(id, _)| id).chain(closed).collect()
        };
        Outlook {
            people: new().filter(|person| person.is_listed()).count(),
            people_removed: self.people.all().iter().filter(|person| now(person).is_none()).count(),
            renamed: self.people.all().iter().filter(is_renamed).count(),
            left_out: new().filter(|it| !it.is_listed() && !it.name.is_reserved()).count(),
            results,
            results_removed,
            evenings: evenings(merged).difference(&evenings(self)).count(),
        }
    }

    fn revivals(&self, other: &Self, answers: &Answers) -> Vec<Put> {
        // To bring these back would do again what was undone.
        let theirs = other.records.of_kinds(|kind| ![Removal::NAME, Same::NAME].contains(&kind));
        let paired = answers.pairs.iter().filter_map(|pair| self.people.anyone(pair.ours?));
        let removed = paired.filter(|person| person.status == Status::Removed);
        let people = removed.flat_map(|person| self.people.bring_back(person));
        people.chain(self.records.revivals(&theirs)).collect()
    }

    /// Their people and ours who have the same seat in a result that both have, the likeliest first.
    fn in_the_same_seats(&self, other: &Self) -> Vec<[PersonId; 2]> {
        let mut counts = BTreeMap::<_, usize>::new();
        let person =
            |household: &Self, party: Party| Some(household.people.anyone(party.person()?)?.id);
        for (id, theirs) in other.records.values::<Logged>() {
            let ours = self.records.value::<Logged>(id).map(|ours| ours.entry(id));
            // A total's id was made from a name.
            let Some(ours) = ours.filter(|ours| !ours.is_total) else { continue };
            for (&theirs, &ours) in theirs.entry(id).parties.iter().zip(ours.parties.iter()) {
                if let Some(pair) = person(other, theirs).zip(person(self, ours)) {
                    *counts.entry(pair.into()).or_default() += 1;
                }
            }
        }
        let mut pairs: Vec<_> = counts.keys().copied().collect();
        pairs.sort_by_key(|pair| Reverse(counts[pair]));
        pairs
    }
}
