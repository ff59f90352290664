//! A rack as a match plays it. Every device works out the same shot from its inputs.

use serde::{Deserialize, Serialize};

use super::{Aim, Move, Refusal, Series, Terms};
use crate::model::games::billiards::physics::{Ball, DVec2};
use crate::model::games::billiards::rules::{Action, Choice, Offer, Rack};
use crate::model::results::Finished;
use crate::model::{Game, History, Lineup, Match, Seat, Step, Turn};

/// Something that ends the turn with this number. The number makes a repeat harmless.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Play(pub(crate) u32, pub(crate) Act);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Act {
    /// With the bits of the cue ball's place, since one bit can change a break.
    Shoot([u64; 2], Aim),
    Choose(Choice),
    Concede,
    AllowCoach,
    TakeHint,
}

/// What in a room waits for the seed to which all the players add.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Draw {
    FirstRack,
    Rerack(Choice),
    RespottedBlack,
}

impl Play {
    /// The play that `next` is, unless it only gets a shot ready.
    pub fn of(next: Move, series: &Series) -> Option<Self> {
        let act = match next {
            Move::Strike => return Some(Self::shot(series)),
            Move::Play(Action::Choose { choice, .. }) => Act::Choose(choice),
            Move::Play(Action::Shoot { stroke, call }) => {
                return Some(Self::aimed(series, Aim::announcing(stroke, call)));
            }
            Move::Play(Action::Concede) => Act::Concede,
            Move::AllowCoach(_) => Act::AllowCoach,
            Move::TakeHint => Act::TakeHint,
            _ => return None,
        };
        Some(Self(series.turn, act))
    }

    /// The shot that is being got ready.
    pub fn shot(series: &Series) -> Self {
        Self::aimed(series, series.aim)
    }

    fn aimed(series: &Series, aim: Aim) -> Self {
        let place = series.game.position().layout.cue().unwrap_or_default();
        Self(series.turn, Act::Shoot(place.to_array().map(f64::to_bits), aim))
    }

    /// `series` with the shooter standing ready for this, if the rules allow it.
    pub fn readied(self, series: &Series) -> Result<Series, Refusal> {
        let mut next = Some(series.clone())
            .filter(|it| it.turn == self.0 && it.draw.is_none())
            .ok_or(Refusal::NotNow)?;
        if let Act::Shoot(place, aim) = self.1 {
            let place = DVec2::from_array(place.map(f64::from_bits));
            if series.game.position().layout.cue() != Some(place) {
                next.apply(Move::Play(Action::Place(Ball::CUE, place)))?;
            }
            next.apply(Move::Show(aim))?;
        }
        Ok(next)
    }

    pub fn made(self, series: &Series) -> Result<Series, Refusal> {
        let mut next = self.readied(series)?;
        next.apply(match self.1 {
            Act::Shoot(_, aim) => {
                Move::Play(Action::Shoot { stroke: aim.stroke, call: aim.call(&next.game) })
            }
            Act::Choose(choice) => Move::Play(Action::Choose { choice, seed: 0 }),
            Act::Concede => Move::Play(Action::Concede),
            Act::AllowCoach => Move::AllowCoach(series.game.player()),
            Act::TakeHint => Move::TakeHint,
        })?;
        Ok(match self.1 {
            Act::Choose(choice @ (Choice::Rerack | Choice::RerackForOpponent)) => {
                Series { draw: Some(Draw::Rerack(choice)), ..series.clone() }
            }
            Act::Shoot(..) if next.game.ledger().offer == Some(Offer::RespottedBlack) => {
                Series { draw: Some(Draw::RespottedBlack), ..next }
            }
            _ => next,
        })
    }
}

impl Terms {
    /// The first rack of `lineup`, with as many of these house rules as suit it.
    pub fn rack_for(&self, lineup: &Lineup, seed: u64) -> Option<Series> {
        Series::new(self.for_lineup(lineup)?, seed).ok()
    }
}

/// Only at one device may there be practice, or a computer that is one of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    #[default]
    Room,
    OneDevice,
}

impl Series {
    pub(crate) fn at_one_device(&self, id: u64) -> Option<Match<Self>> {
        let history = History { snapshot: Some(self.full_snapshot()), ..History::default() };
        Match::new(self.terms.lineup(id), Venue::OneDevice, history)
    }
}

impl Game for Series {
    type Options = Venue;
    type Move = Play;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, &venue: &Venue, history: &History) -> Option<Self> {
        let stored = history.snapshot.as_deref().map(Self::from_snapshot).transpose().ok()?;
        let suits_a_room = |Self { terms, .. }: &Self| {
            !terms.is_practice()
                && (terms.players.is_group()
                    || terms.players.iter().all(|it| it.computer.is_none()))
        };
        let series = match stored {
            Some(series) if venue == Venue::OneDevice => return Some(series),
            Some(series) if history.is_migrated => return Some(series).filter(suits_a_room),
            Some(series) if history.games > 0 => series,
            // Of a room's first rack only the house rules are taken on trust.
            first => first.map(|series| series.terms).unwrap_or_default().rack_for(lineup, 0)?,
        };
        Some(Self { draw: Some(Draw::FirstRack), ..series }).filter(suits_a_room)
    }

    fn waits_for(&self) -> Turn {
        match (self.draw, self.winner()) {
            (Some(_), _) => Turn::Chance,
            (None, Some(_)) => Turn::Nobody,
            (None, None) => Turn::Chair(self.game.player()),
        }
    }

    fn play(&mut self, step: Step<Play>) -> Result<(), Refusal> {
        match (step, self.draw) {
            (Step::One(play), None) => {
                *self = play.made(self)?;
                return Ok(());
            }
            (Step::Chance(seed), Some(Draw::FirstRack)) => {
                let turn = self.turn;
                self.replace_game(Rack::new(self.terms.options, self.breaker, seed));
                self.turn = turn;
            }
            (Step::Chance(seed), Some(Draw::RespottedBlack)) => {
                self.apply(Move::Play(Action::WinLot(Seat::BOTH[usize::from(seed % 2 == 1)])))?;
            }
            (Step::Chance(seed), Some(Draw::Rerack(choice))) => {
                self.apply(Move::Play(Action::Choose { choice, seed }))?;
            }
            _ => return Err(Refusal::NotNow),
        }
        self.draw = None;
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        Vec::from_iter(self.finished())
    }

    fn snapshot(&self) -> Option<String> {
        Some(self.snapshot())
    }

    fn sequel(&self, seed: u64) -> Option<String> {
        let mut next = self.clone();
        next.apply(Move::Rematch(seed)).ok()?;
        Some(next.snapshot())
    }

    fn full_snapshot(&self) -> Option<String> {
        Some(self.full_snapshot())
    }
}
