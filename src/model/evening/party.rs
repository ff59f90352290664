//! A party: everyone plays in every round, at as few tables as its game allows.

use super::{Entrant, Evening, Fixture, Played};
use crate::model::checksum::mix;
use crate::model::games::Variant;
use crate::model::people::{People, PersonId};
use crate::model::results::Side;
use crate::model::{Name, Outcome, Seating};

/// For each place, from the first.
const POINTS: [u32; 8] = [10, 8, 6, 5, 4, 3, 2, 1];
const SHARED_WIN: u32 = 9;

impl Evening {
    pub(super) fn next_in_party(&self) -> Option<Fixture> {
        let present = self.present().count();
        let latest = self.played.iter().filter_map(|played| played.fixture.round).max();
        (latest.unwrap_or(1)..=self.legs).filter(|_| present > 1).find_map(|round| {
            let game = *self.games.iter().cycle().nth(usize::from(round).checked_sub(1)?)?;
            // Whoever has played and then left still had a seat.
            let has_seat = |it: &&Entrant| it.is_present || self.has_sat(it.person, round);
            let tables =
                self.entrants.iter().filter(has_seat).count().div_ceil(game.most_players());
            let left = tables.checked_sub(self.in_round(round).count()).filter(|&left| left > 0)?;
            let mut players: Vec<_> =
                self.present().filter(|&it| !self.has_sat(it, round)).collect();
            // Each round has other partners, and another starter.
            players.sort_by_cached_key(|&person| mix(&(self.id, round, self.drawn(person))));
            players.truncate(players.len().div_ceil(left).min(game.most_players()));
            (!players.is_empty()).then_some(Fixture { game, players, round: Some(round) })
        })
    }

    pub(super) fn has_sat(&self, person: PersonId, round: u8) -> bool {
        self.in_round(round).any(|played| played.fixture.players.contains(&person))
    }

    pub(super) fn party_points(&self, person: PersonId) -> u32 {
        let points = |played: &Played| match played.finish(person)? {
            (_, Outcome::Tied) => Some(SHARED_WIN),
            (place, _) => POINTS.get(usize::from(place).checked_sub(1)?).copied(),
        };
        self.played.iter().filter_map(points).sum()
    }

    fn in_round(&self, round: u8) -> impl Iterator<Item = &Played> {
        self.played.iter().filter(move |played| played.fixture.round == Some(round))
    }
}

impl Played {
    pub(super) fn finish(&self, person: PersonId) -> Option<(u8, Outcome)> {
        self.places.get(self.fixture.players.iter().position(|&it| it == person)?).copied()
    }
}

impl Fixture {
    /// Its players, and as many more as the game needs.
    pub fn seating(&self, people: &People) -> Option<Seating> {
        let named = |&id: &PersonId| Some(Side::Named(people.get(id)?.name.clone()));
        let mut sides: Vec<_> = self.players.iter().map(named).collect::<Option<_>>()?;
        let count = self.game.counts().iter().find(|&&count| count >= sides.len())?;
        sides.resize(*count, stand_in(self.game));
        Seating::of(self.game, &sides)
    }
}

/// The weakest computer. A game that has none is one of chance, and a guest will do.
fn stand_in(game: Variant) -> Side {
    let guest = || Side::Named(People::guest_name(None::<&Name>));
    game.levels().first().map_or_else(guest, |&level| Side::Computer(level))
}
