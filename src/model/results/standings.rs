//! Who leads, among people and against each level of computer.

use fnv::FnvHashMap;

use super::ratings::Ratings;
use super::{Entry, Level, Variant};
use crate::model::Tally;
use crate::model::people::PersonId;

/// A part of the log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// From its first second since 1970 to the first that is past it.
    pub period: Option<[i64; 2]>,
    pub game: Option<Variant>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub person: PersonId,
    pub rating: f64,
    pub games: Tally,
}

#[derive(Debug, PartialEq)]
pub struct Standings {
    /// Highest rating first. A game against a guest is counted, but moves no rating.
    pub between_people: Vec<Standing>,
    /// Weakest level first, and within each the most wins first.
    pub against_computer: Vec<(Level, PersonId, Tally)>,
    /// How many of a person's games, against a level or against people, were played with hints.
    pub with_hints: FnvHashMap<(Option<Level>, PersonId), u32>,
}

impl Scope {
    pub fn of(self, log: &[Entry]) -> impl DoubleEndedIterator<Item = &Entry> {
        log.iter().filter(move |entry| {
            let is_within =
                |[start, end]: [_; 2]| entry.at.is_some_and(|at| (start..end).contains(&at));
            self.period.is_none_or(is_within) && self.game.is_none_or(|game| game == entry.game)
        })
    }
}

impl Standings {
    pub fn new(log: &[Entry], scope: Scope) -> Self {
        let mut ratings = Ratings::default();
        let mut tallies = FnvHashMap::<_, Tally>::default();
        let mut with_hints = FnvHashMap::default();
        for entry in scope.of(log) {
            ratings.count(entry);
            for (chair, person) in entry.people() {
                let level = entry.computer_faced(chair);
                tallies.entry((level, person)).or_default().add(entry.games(chair));
                if entry.has_hints {
                    *with_hints.entry((level, person)).or_default() += 1;
                }
            }
        }

        let (mut between_people, mut against_computer) = (Vec::new(), Vec::new());
        for ((level, person), games) in tallies {
            match level {
                Some(level) => against_computer.push((level, person, games)),
                None => between_people.push(Standing { person, rating: ratings.of(person), games }),
            }
        }
        between_people.sort_by(|one, other| {
            other.rating.total_cmp(&one.rating).then(other.games.won.cmp(&one.games.won))
        });
        against_computer.sort_by_key(|&(level, _, games)| (level, !games.won, games.lost));
        Self { between_people, against_computer, with_hints }
    }

    /// From 1. Those whom neither rating nor wins can part share a place.
    pub fn place(&self, standing: &Standing) -> usize {
        let mark = |it: &Standing| (it.rating, it.games.won);
        1 + self.between_people.iter().filter(|other| mark(other) > mark(standing)).count()
    }
}
