//! Telling which of a file's games are new: by id, else by content and occurrence.

use std::collections::{HashMap, HashSet};

use super::look_alike::{LookAlikes, PRECISIONS, exact_content};
use super::{Difference, Field};
use crate::model::games::tictactoe::Entry;

/// How an incoming game stands to the record.
#[derive(PartialEq, Eq)]
pub enum Found {
    New,
    /// It is new, but its id is missing or belongs to another game.
    WithoutOwnId,
    Known,
    /// An earlier game of the file has the same id and says the same.
    Repeated,
    Differs(Box<Difference>),
}

/// One finding for each of the `incoming` games.
pub fn find(existing: &[Entry], incoming: &[Entry]) -> Vec<Found> {
    let mut search = Search {
        existing,
        incoming,
        places: existing.iter().enumerate().rev().map(|(place, it)| (&*it.id, place)).collect(),
        fields: Field::given_in(incoming),
        is_claimed: vec![false; existing.len()],
    };
    // Ids first, so that a game claimed by its id is not also claimed by a look-alike.
    let mut found = search.by_id();
    if found.contains(&Found::WithoutOwnId) {
        search.by_content(&mut found);
        search.for_differences(&mut found);
    }
    found
}

struct Search<'a> {
    existing: &'a [Entry],
    incoming: &'a [Entry],
    /// Where each id is in `existing`.
    places: HashMap<&'a str, usize>,
    fields: Vec<Field>,
    /// Whether each of the `existing` games already answers for an incoming one.
    is_claimed: Vec<bool>,
}

impl Search<'_> {
    fn by_id(&mut self) -> Vec<Found> {
        let agree = |a: &Entry, b: &Entry| self.fields.iter().all(|field| field.agrees(a, b));
        let mut firsts = HashMap::with_capacity(self.incoming.len());
        let mut clashes = HashSet::new();
        let mut found = Vec::with_capacity(self.incoming.len());
        for (index, entry) in self.incoming.iter().enumerate() {
            let first = *firsts.entry(&entry.id).or_insert(index);
            found.push(match self.places.get(&*entry.id) {
                _ if entry.id.is_empty() => Found::WithoutOwnId,
                Some(&place) if agree(&self.existing[place], entry) => {
                    self.is_claimed[place] = true;
                    Found::Known
                }
                None if first == index => Found::New,
                _ if first < index && agree(&self.incoming[first], entry) => Found::Repeated,
                _ if !clashes.insert((&entry.id, exact_content(entry))) => Found::Repeated,
                _ => Found::WithoutOwnId,
            });
        }
        found
    }

    fn by_content(&mut self, found: &mut [Found]) {
        let mut look_alikes = LookAlikes::among(self.existing);
        // Games with a time of day go first, since one without could take any game of its day.
        for precision in PRECISIONS {
            for (entry, found) in self.incoming.iter().zip(&mut *found) {
                if *found == Found::WithoutOwnId
                    && look_alikes.claim(entry, precision, &mut self.is_claimed)
                {
                    *found = Found::Known;
                }
            }
        }
    }

    /// Of several games with a recorded game's id, only the likeliest is set against it.
    fn for_differences(&mut self, found: &mut [Found]) {
        for takes_any in [false, true] {
            for (entry, found) in self.incoming.iter().zip(&mut *found) {
                if *found == Found::WithoutOwnId
                    && !entry.id.is_empty()
                    && let Some(&place) = self.places.get(&*entry.id)
                    && !self.is_claimed[place]
                {
                    let recorded = &self.existing[place];
                    let difference = Difference::new(place + 1, recorded, entry, &self.fields);
                    if takes_any || difference.looks_like_correction() {
                        self.is_claimed[place] = true;
                        *found = Found::Differs(Box::new(difference));
                    }
                }
            }
        }
    }
}
