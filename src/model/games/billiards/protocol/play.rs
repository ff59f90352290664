//! What a player does, as the inputs from which every device works out the same result.

use crate::model::Model;
use crate::model::games::billiards::fingerprint::Fingerprint;
use crate::model::games::billiards::flow::{Aim, Move, Refusal, Series};
use crate::model::games::billiards::physics::{Ball, DVec2};
use crate::model::games::billiards::rules::{Action, Choice, Ledger};
use crate::model::json;
use crate::model::seat::Seat;

/// All that a shooter can change before striking. The latest one makes earlier ones needless.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct ShotSetup {
    pub cue_ball: DVec2,
    pub aim: Aim,
}

/// Something that ends a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Play {
    Shoot(ShotSetup),
    Choose(Choice),
    Concede,
    /// By whoever is at the table.
    AllowCoach,
    TakeHint,
    Rematch,
}

impl ShotSetup {
    pub fn of(series: &Series) -> Self {
        Self {
            cue_ball: series.game().position().layout.cue().unwrap_or_default(),
            aim: series.aim(),
        }
    }

    /// `series` with the shooter standing like this, if the rules allow it.
    pub fn taken(self, series: &Series) -> Result<Series, Refusal> {
        let mut next = series.clone();
        if self.cue_ball != Self::of(series).cue_ball {
            next.apply(Move::Play(Action::Place(Ball::CUE, self.cue_ball)))?;
        }
        next.apply(Move::Show(self.aim))?;
        Ok(next)
    }
}

impl Play {
    /// `series` after this, if the rules allow it. The `seed` shuffles any new rack.
    pub fn made(self, series: &Series, seed: u64) -> Result<Series, Refusal> {
        let (mut next, action) = match self {
            Self::Shoot(setup) => (setup.taken(series)?, Move::Strike),
            Self::Choose(choice) => (series.clone(), Move::Play(Action::Choose { choice, seed })),
            Self::Concede => (series.clone(), Move::Play(Action::Concede)),
            Self::AllowCoach => {
                (series.clone(), Move::AllowCoach(series.game().position().shooter))
            }
            Self::TakeHint => (series.clone(), Move::TakeHint),
            Self::Rematch => (series.clone(), Move::Rematch(seed)),
        };
        next.apply(action)?;
        Ok(next)
    }

    pub fn is_open_to(self, seat: Seat, series: &Series) -> bool {
        if self == Self::Rematch { series.winner().is_some() } else { has_table(seat, series) }
    }
}

/// Whether `seat` is the one to aim, shoot or choose.
pub(super) fn has_table(seat: Seat, series: &Series) -> bool {
    series.winner().is_none() && series.game().position().shooter == seat
}

/// Covers the balls, what the rules remember, the turn and the score.
pub(super) fn hash(series: &Series) -> u64 {
    let mut hash = Fingerprint::new();
    hash.bytes(series.game().position().fingerprint().to_le_bytes());
    hash.bytes(series.turn().to_le_bytes());
    for score in series.scores() {
        let counts =
            [score.in_race, score.races, score.racks, score.shots, score.pots, score.fouls];
        hash.bytes(counts.into_iter().flat_map(u32::to_le_bytes));
    }
    let ledger = Some(series.game().ledger()).filter(|&it| *it != Ledger::default());
    hash.bytes(ledger.map(json::to_string).unwrap_or_default().bytes());
    hash.finish()
}
