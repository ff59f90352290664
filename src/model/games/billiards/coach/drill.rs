//! A set position, what to do from it, and how an attempt is scored.

use crate::model::games::billiards::flow::{Move, Series};
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Stroke};
use crate::model::games::billiards::player::{Manner, has_scored, is_in_sight};
use crate::model::games::billiards::rules::Ruleset;

/// The cue ball gets full marks within this many metres of the target, and none for position beyond `FAR`.
pub const RING: f64 = 0.08;
const FAR: f64 = 0.58;
/// What the goal alone scores, of 100.
const FOR_THE_GOAL: u8 = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// Its name in addresses, in the catalogue and in a person's bests.
    pub id: &'static str,
    pub ruleset: Ruleset,
    pub layout: Layout,
    pub goal: Goal,
    /// A stroke that scores 100. The target is where it leaves the cue ball.
    pub answer: Stroke,
}

/// In pool and snooker, the lowest ball must be hit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Pot(Manner),
    /// Leave that ball out of the cue ball's sight.
    Hide,
    Carom,
}

impl Drill {
    pub fn first_ball(&self) -> Option<(Ball, DVec2)> {
        self.layout.object_balls().next()
    }

    /// The table as the pupil finds it, with a plain cue that points at the first ball.
    pub(super) fn table(&self) -> Option<Series> {
        let stroke = Stroke::aimed(self.layout.cue()?, self.first_ball()?.1, 1.0);
        Series::practising(self.ruleset, self.layout.clone(), stroke).ok()
    }

    pub(super) fn after(table: &Series, stroke: Stroke) -> Option<Series> {
        let mut series = table.clone();
        [Move::Aim(stroke), Move::Strike].into_iter().try_for_each(|it| series.apply(it)).ok()?;
        Some(series)
    }

    pub fn target(&self) -> Option<DVec2> {
        Self::after(&self.table()?, self.answer)?.game().position().layout.cue()
    }

    /// Whether the last shot of `series` did it.
    pub(super) fn is_met(&self, series: &Series) -> bool {
        let game = series.game();
        let (Some(played), Some(outcome), Some((first, _))) =
            (series.last_shot(), game.last_outcome(), self.first_ball())
        else {
            return false;
        };
        let shot = &played.shot;
        let is_good_hit = shot.cue_ball_hits().next().is_some_and(|(_, ball)| ball == first);
        match self.goal {
            Goal::Carom => has_scored(outcome),
            Goal::Hide => {
                is_good_hit
                    && shot.rest().iter().count() == self.layout.iter().count()
                    && !is_in_sight(game, first)
            }
            Goal::Pot(manner) => {
                let is_so =
                    |(ball, _)| Manner::of(shot, ball, played.stroke, game.table()) == manner;
                is_good_hit && has_scored(outcome) && shot.pocketed().any(is_so)
            }
        }
    }

    pub(super) fn score(&self, series: &Series, target: DVec2) -> u8 {
        let Some(cue) = series.game().position().layout.cue().filter(|_| self.is_met(series))
        else {
            return 0;
        };
        let closeness = (FAR - cue.distance(target)) / (FAR - RING);
        let for_position = 100 - FOR_THE_GOAL;
        let earned = (1..=for_position)
            .rfind(|&mark| f64::from(mark) <= closeness * f64::from(for_position));
        FOR_THE_GOAL + earned.unwrap_or(0)
    }
}
