//! How an evening stands, and how it ended.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Entrant, Evening, Format, Played};
use crate::model::Tally;
use crate::model::people::PersonId;
use crate::model::results::ResultId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub person: PersonId,
    /// From 1. People whom no rule can part share one.
    pub place: usize,
    pub games: Tally,
    /// At a party, where it is places that give them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub party_points: Option<u32>,
}

/// What is kept of an evening that is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Podium {
    pub id: ResultId,
    /// Seconds since 1970.
    pub at: i64,
    pub placings: Vec<Placing>,
    /// An earlier release kept none.
    #[serde(skip)]
    pub(super) played: Vec<Played>,
}

impl Placing {
    pub fn points(&self) -> u32 {
        self.party_points.unwrap_or(points(self.games))
    }
}

const fn points(games: Tally) -> u32 {
    games.won.saturating_mul(2).saturating_add(games.tied)
}

impl Evening {
    /// Everyone who has taken part, best first.
    pub fn placings(&self) -> Vec<Placing> {
        let marks: Vec<_> =
            self.entrants.iter().map(|it| (it.person, self.mark(it.person))).collect();
        let placing = |&(person, mark)| Placing {
            person,
            place: 1 + marks.iter().filter(|(_, other)| *other > mark).count(),
            games: self.games_of(person, |_| true),
            party_points: (self.format == Format::Party).then(|| self.party_points(person)),
        };
        let mut placings: Vec<_> = marks.iter().map(placing).collect();
        placings.sort_by_key(|placing| placing.place);
        placings
    }

    pub fn podium(&self, now: i64) -> Podium {
        let at = self.played_at().unwrap_or(now);
        Podium { id: self.id, at, placings: self.placings(), played: self.played.clone() }
    }

    pub fn is_knocked_out(&self, person: PersonId) -> bool {
        self.format == Format::Knockout && self.knocked_out().any(|[_, loser]| loser == person)
    }

    /// Whether `person` is all that is left of a knockout.
    pub(super) fn is_champion(&self, person: PersonId) -> bool {
        self.format == Format::Knockout
            && self.next().is_none()
            && !self.is_cut_short
            && self.is_still_in(person)
    }

    /// To leave is to go out, unless there was nothing left to win.
    fn is_still_in(&self, person: PersonId) -> bool {
        let has_stayed = |it: &Entrant| it.is_present || it.won_after == Some(self.played.len());
        !self.is_knocked_out(person)
            && self.entrants.iter().any(|it| it.person == person && has_stayed(it))
    }

    /// The winner and the loser of the last match, unless someone has left who would have met them.
    fn played_final(&self) -> Option<[PersonId; 2]> {
        let last = self.knocked_out().last()?;
        let is_done = |[winner, _]: [_; 2]| winner == last[0] || self.is_knocked_out(winner);
        let is_over = self.next().is_none() && !self.is_cut_short;
        (is_over && self.knocked_out().all(is_done)).then_some(last)
    }

    /// What people are ranked by, the weightiest first.
    fn mark(&self, person: PersonId) -> [usize; 3] {
        let games = self.games_of(person, |_| true);
        match self.format {
            Format::RoundRobin => {
                let is_level = |rival| points(self.games_of(rival, |_| true)) == points(games);
                [points(games), points(self.games_of(person, is_level)), games.won]
                    .map(|count| count as usize)
            }
            Format::Party => [self.party_points(person), games.won, 0].map(|count| count as usize),
            Format::Knockout => {
                let through = self.knocked_out().filter(|&[winner, _]| winner == person).count();
                let in_final = match self.played_final() {
                    Some([winner, _]) if winner == person => 2,
                    Some([_, loser]) if loser == person => 1,
                    _ => 0,
                };
                [self.is_still_in(person).into(), through, in_final]
            }
        }
    }

    /// The games that `person` really played against the rivals that count.
    fn games_of(&self, person: PersonId, counts: impl Fn(PersonId) -> bool) -> Tally {
        let has_rivals =
            |played: &&Played| played.fixture.players.iter().all(|&it| it == person || counts(it));
        self.played.iter().filter(has_rivals).filter_map(|played| played.outcome(person)).collect()
    }
}

impl Podium {
    /// The same where people have other ids. Whoever has none is left out, and two who have
    /// become one keep the better place.
    pub fn with_people(&self, new_id: impl Fn(PersonId) -> Option<PersonId>) -> Self {
        let mut placed = HashSet::new();
        let renamed = |it: &Placing| {
            Some(Placing { person: new_id(it.person).filter(|&id| placed.insert(id))?, ..*it })
        };
        Self { placings: self.placings.iter().filter_map(renamed).collect(), ..self.clone() }
    }

    pub fn champions(&self) -> impl Iterator<Item = PersonId> {
        self.placings.iter().filter(|placing| placing.place == 1).map(|placing| placing.person)
    }
}
