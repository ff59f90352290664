//! An evening of games for 2 to 8 people. What comes next follows from what has been played.

mod ahead;
mod award;
pub(in crate::model) mod kinds;
mod party;
mod placing;
mod replay;
mod schedule;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use ahead::Bout;
pub use award::Award;
pub use placing::{Placing, Podium};
pub(in crate::model) use replay::{current, podiums};

use super::games::Variant;
use super::people::PersonId;
use super::results::{Entry, ResultId};
use super::{Dice, MOST_PLAYERS, Outcome, SeededDice, calendar};

pub const PLAYERS: RangeInclusive<usize> = 2..=MOST_PLAYERS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    RoundRobin,
    Knockout,
    /// Everyone plays in every round, and places give points.
    Party,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub players: Vec<PersonId>,
    pub games: Vec<Variant>,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    pub id: ResultId,
    pub format: Format,
    games: Vec<Variant>,
    /// How often each pair meets in a round robin, or a party's rounds.
    legs: u8,
    /// In the order of the draw, and then of arrival.
    entrants: Vec<Entrant>,
    played: Vec<Played>,
    pub attention: Attention,
    is_cut_short: bool,
    /// The number that its next step is to have.
    #[serde(skip)]
    steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entrant {
    person: PersonId,
    is_present: bool,
    /// If they had won a knockout when they left, how many matches it had had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won_after: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub game: Variant,
    /// The first of them starts. Only a party has other numbers than two.
    pub players: Vec<PersonId>,
    /// A party's, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub fixture: Fixture,
    /// Whoever did better than each of the other players.
    pub winner: Option<PersonId>,
    /// At a party, where each of the players finished and what that counts as, with any computers counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    places: Vec<(u8, Outcome)>,
    /// Its entry in the log. A match that was skipped has none.
    pub result: Option<ResultId>,
    /// When it ended, in seconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    at: Option<i64>,
    /// The id of its record.
    #[serde(skip)]
    step: u64,
}

/// Where everyone is looking.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attention {
    Table,
    /// Only this match's result is taken.
    Match(Fixture),
    /// The end of a match, from which the way leads back to the table.
    Ending(Variant),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Seat,
    /// Comes back to the table after one, or because another game has taken its place.
    Gather,
    Skip,
    /// Reopens an evening that was cut short, or else takes back the last match.
    TakeBack,
    Join(PersonId),
    Leave(PersonId),
    CutShort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Players,
    NoGames,
    NotNow,
}

impl Played {
    const fn skipped(fixture: Fixture) -> Self {
        Self { fixture, winner: None, places: Vec::new(), result: None, at: None, step: 0 }
    }

    /// How it ended for `person`, if they played it.
    fn outcome(&self, person: PersonId) -> Option<Outcome> {
        self.result.filter(|_| self.fixture.players.contains(&person))?;
        Some(match (self.finish(person), self.winner) {
            (Some((_, outcome)), _) => outcome,
            (None, Some(winner)) if winner == person => Outcome::Won,
            (None, Some(_)) => Outcome::Lost,
            (None, None) => Outcome::Tied,
        })
    }
}

impl Fixture {
    fn pair(&self) -> Option<[PersonId; 2]> {
        self.players[..].try_into().ok()
    }
}

impl Plan {
    pub fn check(&self) -> Result<(), Refusal> {
        let is_repeated = |(at, person)| self.players[..at].contains(person);
        if !PLAYERS.contains(&self.players.len())
            || self.players.iter().enumerate().any(is_repeated)
        {
            Err(Refusal::Players)
        } else if self.games.is_empty() {
            Err(Refusal::NoGames)
        } else {
            Ok(())
        }
    }

    /// How many matches it takes, if nobody comes, goes or ties in a knockout.
    pub fn matches(&self) -> usize {
        Evening::new(self, ResultId(0)).map_or(0, |evening| evening.ahead().len())
    }

    /// Two or three people meet more than once, or the evening would be over at once.
    fn legs(&self) -> u8 {
        let games = u8::try_from(self.games.len()).unwrap_or(u8::MAX);
        match self.players.len() {
            count if count == 2 || self.format == Format::Party => games.max(3),
            3 => 2,
            _ => 1,
        }
    }
}

impl Evening {
    /// Its id also seeds the draw.
    pub fn new(plan: &Plan, id: ResultId) -> Result<Self, Refusal> {
        plan.check()?;
        let (mut hat, mut entrants) = (plan.players.clone(), Vec::new());
        let dice: &mut dyn Dice = &mut SeededDice::new(id.0);
        while let Some(&person) = dice.choose(&hat) {
            hat.retain(|&other| other != person);
            entrants.push(Entrant { person, is_present: true, won_after: None });
        }
        Ok(Self {
            id,
            format: plan.format,
            games: plan.games.clone(),
            legs: plan.legs(),
            entrants,
            played: Vec::new(),
            attention: Attention::Table,
            is_cut_short: false,
            steps: 0,
        })
    }

    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn has_results(&self) -> bool {
        self.played.iter().any(|played| played.result.is_some())
    }

    /// When its last game ended, which is the date of its podium.
    pub fn played_at(&self) -> Option<i64> {
        self.played.iter().rev().find_map(|played| played.at)
    }

    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    pub fn has(&self, person: PersonId) -> bool {
        self.entrants.iter().any(|entrant| entrant.person == person)
    }

    pub fn present(&self) -> impl Iterator<Item = PersonId> {
        self.entrants.iter().filter(|entrant| entrant.is_present).map(|entrant| entrant.person)
    }

    /// Takes `entry` as the result of the match that is on, if that is what it is.
    pub fn hear(&mut self, entry: &Entry) {
        let Attention::Match(fixture) = self.attention.clone() else {
            // Any ending that was on show has made way for this one.
            self.attention = Attention::Table;
            return;
        };
        let ranking = entry.places();
        let place = |&person: &PersonId| {
            let (chair, _) = entry.people().find(|&(_, id)| id == person)?;
            Some((ranking.place(chair), ranking.outcome(chair)))
        };
        let places: Option<Vec<_>> = fixture.players.iter().map(place).collect();
        let Some(places) = places.filter(|_| !self.is_cut_short && entry.game == fixture.game)
        else {
            return;
        };
        let is_best = |own: &(u8, _)| places.iter().filter(|other| other.0 <= own.0).count() == 1;
        let winner = places.iter().position(is_best).map(|index| fixture.players[index]);
        self.attention = Attention::Ending(fixture.game);
        self.played.push(Played {
            fixture,
            winner,
            places: if self.format == Format::Party { places } else { Vec::new() },
            result: Some(entry.id),
            at: entry.at,
            step: entry.id.0,
        });
    }

    /// Whether it is small enough to be one that was really played.
    pub(in crate::model) fn is_plausible(&self) -> bool {
        self.entrants.len() <= super::people::MAX_PEOPLE
            && self.present().count() <= *PLAYERS.end()
            && (1..=Variant::ALL.len()).contains(&self.games.len())
            && usize::from(self.legs) <= Variant::ALL.len()
            && self.played.len() <= 1000
            && self.played.iter().all(|it| it.fixture.players.len() <= *PLAYERS.end())
            && self.played.iter().filter_map(|it| it.at).all(|at| calendar::SECONDS.contains(&at))
    }

    /// Whether all its players are present.
    fn can_seat(&self, fixture: &Fixture) -> bool {
        fixture.players.iter().all(|&player| self.present().any(|it| it == player))
    }

    fn set_presence(&mut self, person: PersonId, is_present: bool) {
        let won_after = (!is_present && self.is_champion(person)).then_some(self.played.len());
        let changed = Entrant { person, is_present, won_after };
        match self.entrants.iter_mut().find(|entrant| entrant.person == person) {
            Some(entrant) => *entrant = changed,
            None => self.entrants.push(changed),
        }
    }
}

impl Evening {
    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let (attention, was_cut_short) = (self.attention.clone(), self.is_cut_short);
        match (action, self.next()) {
            (Action::Seat, Some(fixture)) => {
                self.attention = Attention::Match(fixture);
                return Ok(());
            }
            (Action::Gather, _) => {}
            (Action::Skip, Some(fixture)) => self.played.push(Played::skipped(fixture)),
            (Action::TakeBack, _) if self.is_cut_short => self.is_cut_short = false,
            (Action::TakeBack, _) => {
                self.played.pop().ok_or(Refusal::NotNow)?;
                for entrant in &mut self.entrants {
                    entrant.won_after.take_if(|&mut count| count > self.played.len());
                }
            }
            (Action::Join(_), _) if self.present().count() >= *PLAYERS.end() => {
                return Err(Refusal::Players);
            }
            (Action::Join(person), _) => self.set_presence(person, true),
            (Action::Leave(person), _) if self.has(person) => self.set_presence(person, false),
            (Action::CutShort, _) => self.is_cut_short = true,
            _ => return Err(Refusal::NotNow),
        }
        let goes_on = match (action, attention) {
            (Action::Join(_) | Action::Leave(_), Attention::Match(on)) => self.can_seat(&on),
            (Action::CutShort, _) => true,
            (action, _) => action == Action::TakeBack && was_cut_short,
        };
        if !goes_on {
            self.attention = Attention::Table;
        }
        Ok(())
    }
}
