//! Something true to say of each person at the end of an evening.

use super::{Placing, Played, Podium};
use crate::model::Outcome;
use crate::model::games::Variant;
use crate::model::people::PersonId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    Champion,
    Unbeaten,
    BeatChampion,
    /// They lost their first match and won their last.
    Comeback,
    Streak(usize),
    /// Nobody else won as often at it.
    BestAt(Variant),
    RunnerUp,
    Wins(u32),
    Ties(u32),
    Matches(u64),
}

impl Podium {
    /// One for each placing: the finest that they have earned and that nobody before them has had.
    pub fn awards(&self) -> Vec<Award> {
        let mut given = Vec::new();
        for placing @ &Placing { games, place, .. } in &self.placings {
            let plain = match (games.won, games.tied) {
                (0, 0) => Award::Matches(games.total()),
                (0, tied) => Award::Ties(tied),
                (won, _) => Award::Wins(won),
            };
            let fresh = self.earned(placing).find(|award| !given.contains(award));
            given.push(if place == 1 { Award::Champion } else { fresh.unwrap_or(plain) });
        }
        given
    }

    fn earned(&self, placing: &Placing) -> impl Iterator<Item = Award> {
        let Placing { person, place, games, party_points } = *placing;
        let own: Vec<_> = self.played.iter().filter(|it| it.outcome(person).is_some()).collect();
        let is_won = |played: &&Played| played.outcome(person) == Some(Outcome::Won);
        let is_lost_by = |played: &Played, id| played.outcome(id) == Some(Outcome::Lost);
        let has_beaten = |rival| own.iter().any(|it| is_won(it) && is_lost_by(it, rival));
        let is_best = |&game: &Variant| {
            let mut rivals = self.placings.iter().filter(|it| it.person != person);
            rivals.all(|rival| self.wins(rival.person, game) < self.wins(person, game))
        };
        let streak = own.split(|it| !is_won(it)).map(<[_]>::len).max().unwrap_or_default();
        let has_come_back =
            own.first().is_some_and(|it| is_lost_by(it, person)) && own.last().is_some_and(is_won);
        let earned = [
            (games.lost == 0 && games.won > 0).then_some(Award::Unbeaten),
            self.champions().any(has_beaten).then_some(Award::BeatChampion),
            has_come_back.then_some(Award::Comeback),
            (streak > 1).then_some(Award::Streak(streak)),
            own.iter().map(|it| it.fixture.game).find(is_best).map(Award::BestAt),
            (place == 2 && (games.won > 0 || party_points.is_some())).then_some(Award::RunnerUp),
        ];
        earned.into_iter().flatten()
    }

    fn wins(&self, person: PersonId, game: Variant) -> usize {
        let at_game = self.played.iter().filter(|played| played.fixture.game == game);
        at_game.filter(|played| played.outcome(person) == Some(Outcome::Won)).count()
    }
}
