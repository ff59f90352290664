//! Working out who the people are from their records, in the same way on every device.

use fnv::FnvHashMap;

use super::kinds::{Best, Named, Removal, Same};
use super::look::Taken;
use super::{MAX_PEOPLE, NAME_RULE, People, Person, PersonId, Status};
use crate::model::records::Records;

impl People {
    pub(super) fn read(records: Records) -> Self {
        let mut everyone = identify(&records);
        for person in everyone.iter_mut().filter(|person| person.is_listed()).skip(MAX_PEOPLE) {
            person.status = Status::Unlisted;
        }
        everyone.sort_by_key(|person| person.status);
        let living = everyone.partition_point(|person| person.status != Status::Removed);
        let listed = everyone.partition_point(Person::is_listed);
        number_namesakes(&mut everyone[..living]);
        recolour_doubles(&mut everyone[..listed]);
        let mut places = FnvHashMap::default();
        for (place, person) in everyone.iter().enumerate() {
            places.extend(person.ids().into_iter().map(|id| (id, place)));
        }
        for (_, Best { person, drill, score }) in records.values() {
            if let Some(&place) = places.get(person) {
                let best = everyone[place].bests.entry(drill.clone()).or_default();
                *best = *score.max(best);
            }
        }
        Self { records, everyone, places, listed, living }
    }
}

/// A removal holds for every id that is paired with its own. It does not pass through a merge by hand,
/// since one device may have removed a double that another has merged.
fn identify(records: &Records) -> Vec<Person> {
    let mut ids: Vec<_> =
        records.values::<Named>().map(|(id, named)| (named.order, PersonId(id))).collect();
    ids.sort_unstable();
    let places: FnvHashMap<PersonId, usize> = ids.iter().map(|&(_, id)| id).zip(0..).collect();
    let links = |is_pairing| {
        let links = records.values::<Same>().filter(move |(_, same)| same.is_pairing == is_pairing);
        links.filter_map(|(_, Same { ids: [one, other], .. })| {
            Some([*places.get(one)?, *places.get(other)?])
        })
    };
    let paired = join((0..ids.len()).collect(), &mut links(true));
    let mut is_removed = vec![false; ids.len()];
    for &place in records.values::<Removal>().filter_map(|(id, _)| places.get(&PersonId(id))) {
        is_removed[paired[place]] = true;
    }
    let mut by_hand = links(false).filter(|link| link.iter().all(|&it| !is_removed[paired[it]]));
    let merged = join(paired.clone(), &mut by_hand);
    let mut pairings = vec![Vec::new(); ids.len()];
    for (place, &(_, id)) in ids.iter().enumerate() {
        pairings[paired[place]].push(id);
    }
    let mut people = vec![Vec::new(); ids.len()];
    for (place, pairing) in pairings.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        people[merged[place]].push(pairing);
    }
    let person = |(pairings, is_removed)| Person::read(records, pairings, is_removed);
    people.into_iter().zip(is_removed).filter_map(person).collect()
}

/// Gives each place the first place that it is linked with. A union-find, which starts from `firsts`.
fn join(mut firsts: Vec<usize>, links: &mut dyn Iterator<Item = [usize; 2]>) -> Vec<usize> {
    for link in links {
        let [one, other] = link.map(|mut place| {
            while firsts[place] != place {
                firsts[place] = firsts[firsts[place]];
                place = firsts[place];
            }
            place
        });
        firsts[one.max(other)] = one.min(other);
    }
    for place in 0..firsts.len() {
        firsts[place] = firsts[firsts[place]];
    }
    firsts
}

/// Games know people by name, so the later of two Toms is Tom 2 until one is renamed.
fn number_namesakes(people: &mut [Person]) {
    let mut counts = FnvHashMap::default();
    let later: Vec<_> =
        people.iter_mut().filter(|person| counts.insert(person.key.clone(), 1).is_some()).collect();
    for person in later {
        let (name, key) = (person.name.clone(), person.key.clone());
        while counts.contains_key(&person.key) {
            let number = *counts.entry(key.clone()).and_modify(|count| *count += 1).or_default();
            person.name = name.with_number(number, NAME_RULE);
            person.key = person.name.key();
        }
        counts.insert(person.key.clone(), 1);
    }
}

fn recolour_doubles(people: &mut [Person]) {
    let mut taken = Taken::default();
    let later: Vec<_> = people.iter_mut().filter(|person| !taken.claim(person.look())).collect();
    for person in later {
        (person.portrait, person.colour) = taken.claim_nearest(person.look());
    }
}
