//! One result, as the log keeps it.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{Finished, Level, Ranking, Side, Variant};
use crate::model::people::PersonId;
use crate::model::{Chair, Name, Several, Tally, calendar, checksum};

/// It has 53 bits, so that any program that reads a backup keeps it whole.
/// As text it begins with a letter, which keeps spreadsheets from reading it as a number.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[display("r{_0:014x}")]
pub struct ResultId(pub(in crate::model) u64);

impl ResultId {
    pub const fn new(random: u64) -> Self {
        Self(random >> 11)
    }

    /// A number that [`ResultId::new`] makes this of.
    pub const fn widened(self) -> u64 {
        self.0 << 11
    }

    /// For a game that can reach the log by two ways, and must count once.
    pub fn of(description: &str) -> Self {
        Self(checksum::wide(description) & (u64::MAX >> 11))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Person(PersonId),
    /// Anyone who is not one of the household's people.
    Guest,
    Computer(Level),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: ResultId,
    /// Seconds since 1970. A result from before the log may have no date.
    pub at: Option<i64>,
    pub game: Variant,
    pub parties: Several<Party>,
    /// The first party's rounds.
    pub score: Tally,
    /// There if more than two played.
    pub ranking: Option<Ranking>,
    /// Whether it is a total from before the log, in which each round is a game.
    pub is_total: bool,
    pub has_hints: bool,
    pub has_aids: bool,
    pub note: Option<u8>,
}

impl Party {
    pub const fn person(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }

    pub const fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }
}

impl Entry {
    pub fn new(
        id: ResultId,
        at: Option<i64>,
        finished: &Finished,
        find: impl Fn(&Name) -> Option<PersonId>,
    ) -> Self {
        let Finished { game, ref sides, score, ranking, has_aids, has_hints, note } = *finished;
        let parties = sides.map(|side| match side {
            Side::Named(name) => find(name).map_or(Party::Guest, Party::Person),
            Side::Computer(level) => Party::Computer(*level),
        });
        let at = at.filter(|at| calendar::SECONDS.contains(at));
        Self { id, at, game, parties, score, ranking, is_total: false, has_hints, has_aids, note }
            .with_people(Some)
    }

    /// The same result with other ids. Whoever has none becomes a guest.
    ///
    /// Nobody can beat themselves, so a person who played their own double is a guest twice.
    pub fn with_people(mut self, new_id: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        let parties = &mut *self.parties;
        for party in parties.iter_mut() {
            if let Party::Person(id) = *party {
                *party = new_id(id).map_or(Party::Guest, Party::Person);
            }
        }
        for index in 1..parties.len() {
            let party = parties[index];
            if party.person().is_some() && parties[..index].contains(&party) {
                parties.iter_mut().filter(|it| **it == party).for_each(|it| *it = Party::Guest);
            }
        }
        self
    }

    pub(in crate::model) fn is_worth_keeping(&self) -> bool {
        self.people().next().is_some() && self.score.total() > 0
    }

    pub fn people(&self) -> impl Iterator<Item = (Chair, PersonId)> {
        self.parties.seated().filter_map(|(chair, party)| Some((chair, party.person()?)))
    }

    /// Where everyone finished, however many they were.
    pub fn places(&self) -> Ranking {
        self.ranking.unwrap_or_else(|| Ranking::of_two(self.score.balance()))
    }

    /// What it adds to the games of the party in `chair`.
    pub fn games(&self, chair: Chair) -> Tally {
        match (self.ranking, chair.seat().map(|seat| self.score.seen_from(seat))) {
            (None, Some(score)) if self.is_total => score,
            (None, Some(score)) => Tally::from_iter([score.balance()]),
            _ => Tally::from_iter([self.places().outcome(chair)]),
        }
    }

    /// Each whom that party played against, and what it adds to the record between the two.
    pub fn rivals(&self, chair: Chair) -> impl Iterator<Item = (Party, Tally)> {
        self.places().rivals(chair).filter_map(move |(rival, outcome)| {
            let games = if self.is_total { self.games(chair) } else { Tally::from_iter([outcome]) };
            Some((*self.parties.at(rival)?, games))
        })
    }

    /// The strongest of its rivals, if all of them were computers.
    pub fn computer_faced(&self, chair: Chair) -> Option<Level> {
        if let (None, Some(seat)) = (self.ranking, chair.seat()) {
            return self.parties[seat.other()].level();
        }
        self.rivals(chair).try_fold(None, |most, (it, _)| Some(most.max(Some(it.level()?))))?
    }
}
