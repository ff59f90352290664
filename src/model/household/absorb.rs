//! Joining another device's household, or an earlier copy of this one, to this one.

use std::rc::Rc;

use fnv::FnvHashMap;

use super::{Household, MOST_PODIUMS, Refusal, is_in_total};
use crate::model::results::{Entry, MAX_RESULTS};
use crate::model::tally::Tally;

/// What joining adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    pub people: usize,
    pub renamed: usize,
    /// People who gain a personal best.
    pub bettered: usize,
    /// People for whom the household has no room. They count as guests.
    pub left_out: usize,
    pub results: usize,
    pub evenings: usize,
}

impl Additions {
    pub const fn is_nothing(self) -> bool {
        self.people + self.renamed + self.bettered + self.results + self.evenings == 0
    }
}

impl Household {
    /// What joining `other` would add. The whole log must have been read.
    pub fn preview(&self, other: &Self) -> Result<Additions, Refusal> {
        self.clone().absorb(other)
    }

    pub(super) fn absorb(&mut self, other: &Self) -> Result<Additions, Refusal> {
        let mut people = self.people.clone();
        let ids = people.absorb(&other.people);
        let new_id = |id| ids.get(&id).copied();

        let entries = other.log.iter().map(|entry| entry.with_people(new_id));
        let (log, results) = self.log_with(entries, !other.has_carried_over);
        if log.len() > MAX_RESULTS.max(self.log.len()) {
            return Err(Refusal::LogFull);
        }
        let pairs = self.people.all().iter().zip(people.all());
        let mut additions = Additions {
            people: people.all().len() - self.people.all().len(),
            bettered: pairs.clone().filter(|(before, after)| before.bests != after.bests).count(),
            renamed: pairs.filter(|(before, after)| before.name != after.name).count(),
            left_out: other.people.all().len() - ids.len(),
            results,
            evenings: 0,
        };
        (self.people, self.log) = (people, Rc::new(log));

        let before: Vec<_> = self.podiums.iter().map(|podium| podium.id).collect();
        let unknown = other.podiums.iter().filter(|podium| !before.contains(&podium.id));
        self.podiums.extend(unknown.map(|podium| podium.with_people(new_id)));
        self.podiums.sort_by_key(|podium| podium.at);
        self.podiums.drain(..self.podiums.len().saturating_sub(MOST_PODIUMS));
        additions.evenings = self.podiums.iter().filter(|it| !before.contains(&it.id)).count();
        if self.evening.is_none() {
            let unfinished = other.evening.as_ref().filter(|it| !before.contains(&it.id));
            self.evening = unfinished.and_then(|evening| evening.with_people(new_id));
            additions.evenings += usize::from(self.evening.is_some());
        }
        Ok(additions)
    }

    /// The log with `entries` in it, and how many of them were news.
    fn log_with(
        &self,
        entries: impl Iterator<Item = Entry>,
        are_saves: bool,
    ) -> (Vec<Entry>, usize) {
        let mut log = Vec::clone(&self.log);
        let mut places: FnvHashMap<_, _> = log.iter().map(|entry| entry.id).zip(0..).collect();
        // A save goes on counting the rounds that the log has one by one.
        let mut counted = FnvHashMap::<_, Tally>::default();
        for round in log.iter().filter(|it| are_saves && is_in_total(it) && !it.is_total) {
            counted.entry(round.parties[0]).or_default().add(round.score);
        }
        let entries = entries.map(|entry| match counted.get(&entry.parties[0]) {
            Some(&rounds) if entry.is_total => Entry { score: entry.score.less(rounds), ..entry },
            _ => entry,
        });
        let fullness = |entry: &Entry| (entry.people().count(), entry.score.total());

        let mut news = 0;
        for entry in entries.filter(|it| it.people().count() > 0 && it.score.total() > 0) {
            match places.get(&entry.id) {
                Some(&place) if fullness(&entry) <= fullness(&log[place]) => continue,
                Some(&place) => log[place] = entry,
                None => {
                    places.insert(entry.id, log.len());
                    log.push(entry);
                }
            }
            news += 1;
        }
        if news > 0 {
            log.sort_by_key(|entry| entry.at);
        }
        (log, news)
    }
}
