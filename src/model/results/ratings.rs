//! One rating for each person, which games of two, of many and of pairs all move.

use std::f64::consts::LN_10;

use fnv::FnvHashMap;
use skillratings::elo::{EloConfig, EloRating, elo};
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use skillratings::{MultiTeamOutcome, Outcomes};

use super::{Entry, Party, Ranking};
use crate::model::Outcome;
use crate::model::games::CHANCE_GAMES;
use crate::model::people::PersonId;

/// Where everyone starts, in whatever part of the log is looked at.
pub const FIRST_RATING: f64 = 1000.0;
/// The lead at which Elo gives odds of e to 1.
const ELO_SCALE: f64 = 400.0 / LN_10;

#[derive(Default)]
pub(super) struct Ratings(FnvHashMap<PersonId, f64>);

impl Ratings {
    pub fn of(&self, person: PersonId) -> f64 {
        self.0.get(&person).copied().unwrap_or(FIRST_RATING)
    }

    pub fn count(&mut self, entry: &Entry) {
        match (entry.ranking, &*entry.parties) {
            _ if CHANCE_GAMES.contains(&entry.game) => {}
            (Some(ranking), _) => self.count_group(entry, ranking),
            (None, &[Party::Person(first), Party::Person(second)]) => {
                self.count_pair([first, second], entry.score.balance());
            }
            (None, _) => {}
        }
    }

    fn count_pair(&mut self, people: [PersonId; 2], first: Outcome) {
        let outcome = match first {
            Outcome::Won => Outcomes::WIN,
            Outcome::Lost => Outcomes::LOSS,
            Outcome::Tied => Outcomes::DRAW,
        };
        let before = people.map(|person| EloRating { rating: self.of(person) });
        let after = elo(&before[0], &before[1], &outcome, &EloConfig::new());
        self.0.extend(people.into_iter().zip([after.0.rating, after.1.rating]));
    }

    /// By Weng and Lin's Bradley–Terry method, among the teams that have only people.
    ///
    /// Its uncertainty is held where the method is Elo's for two, and where no game is worth more.
    fn count_group(&mut self, entry: &Entry, ranking: Ranking) {
        let size = ranking.team_size();
        let team = |(parties, chair): (&[Party], _)| {
            let people: Option<Vec<_>> = parties.iter().map(|party| party.person()).collect();
            Some((people?, MultiTeamOutcome::new(ranking.place(chair).into())))
        };
        let first_chairs = entry.parties.chairs().step_by(size);
        let teams: Vec<_> = entry.parties.chunks(size).zip(first_chairs).filter_map(team).collect();
        let [Ok(size), Ok(rivals @ 1..)] = [size, teams.len().saturating_sub(1)].map(u8::try_from)
        else {
            return;
        };
        let scale = ELO_SCALE * f64::from(size);
        let variance = EloConfig::new().k * scale / f64::from(rivals);
        let beta = (scale * scale / 2.0 - f64::from(size) * variance).sqrt();
        let rated = |&id| WengLinRating { rating: self.of(id), uncertainty: variance.sqrt() };
        let before: Vec<Vec<_>> =
            teams.iter().map(|(ids, _)| ids.iter().map(rated).collect()).collect();
        let placed: Vec<_> = before.iter().zip(&teams).map(|(team, it)| (&**team, it.1)).collect();
        let after = weng_lin_multi_team(&placed, &WengLinConfig { beta, ..WengLinConfig::new() });
        let people = teams.into_iter().flat_map(|(people, _)| people);
        self.0.extend(people.zip(after.into_iter().flatten().map(|it| it.rating)));
    }
}
