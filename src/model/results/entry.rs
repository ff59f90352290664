//! One result, as the log keeps it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Finished, Level, Side, Variant};
use crate::model::name::Name;
use crate::model::people::PersonId;
use crate::model::seat::Seat;
use crate::model::tally::Tally;
use crate::model::{calendar, checksum};

/// It has 53 bits, so that any program that reads a backup keeps it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl fmt::Display for ResultId {
    /// The letter keeps spreadsheets from reading it as a number.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "r{:014x}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Party {
    Person(PersonId),
    /// Anyone who is not one of the household's people.
    Guest,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: ResultId,
    /// Seconds since 1970. A result from before the log may have no date.
    pub at: Option<i64>,
    pub game: Variant,
    pub parties: [Party; 2],
    /// The first party's rounds.
    pub score: Tally,
    /// Whether it is a total from before the log, in which each round is a game.
    pub is_total: bool,
    pub has_hints: bool,
    pub note: Option<u8>,
}

impl Party {
    pub const fn person(self) -> Option<PersonId> {
        if let Self::Person(id) = self { Some(id) } else { None }
    }
}

impl Entry {
    pub fn new(
        id: ResultId,
        at: Option<i64>,
        finished: &Finished,
        find: impl Fn(&Name) -> Option<PersonId>,
    ) -> Self {
        let Finished { game, ref sides, score, has_hints, note } = *finished;
        let parties = sides.each_ref().map(|side| match side {
            Side::Named(name) => find(name).map_or(Party::Guest, Party::Person),
            Side::Computer(level) => Party::Computer(*level),
        });
        let at = at.filter(|at| calendar::SECONDS.contains(at));
        Self { id, at, game, parties, score, is_total: false, has_hints, note }.with_people(Some)
    }

    /// The same result with other ids. Whoever has none becomes a guest.
    ///
    /// Nobody can beat themselves, so a game between a person and their double counts for nobody.
    pub fn with_people(self, new_id: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        let mut parties = self.parties.map(|party| match party {
            Party::Person(id) => new_id(id).map_or(Party::Guest, Party::Person),
            other => other,
        });
        if parties[0] == parties[1] {
            parties = [Party::Guest; 2];
        }
        Self { parties, ..self }
    }

    /// The people who played. A result with none is not worth keeping.
    pub fn people(&self) -> impl Iterator<Item = (Seat, PersonId)> {
        Seat::BOTH.into_iter().filter_map(|seat| Some((seat, self.parties[seat].person()?)))
    }

    /// What it adds to the games of the party in `seat`.
    pub fn games(&self, seat: Seat) -> Tally {
        let score = self.score.seen_from(seat);
        if self.is_total { score } else { Tally::from_iter([score.balance()]) }
    }
}
