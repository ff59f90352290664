//! How truly a person aims, going by their shots.

use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::rehearsal::true_aim;
use super::sight::pot_lines;
use super::slip::{Hand, Slip};
use super::worth::has_scored;
use crate::model::games::billiards::physics::{Stroke, Style};
use crate::model::games::billiards::rules::{Call, Rack, Stage};

/// A stroke that is further from every pot than this, in radians, was meant for something else.
const WIDEST: f64 = 0.1;
/// Fewer shots than this say too little.
const FEWEST: u8 = 3;
/// Older shots fade, since people learn.
const REMEMBERED: u8 = 20;
/// Errors are kept in whole steps of this many radians.
const STEP: f64 = 1e-5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownAim {
    shots: u8,
    mean_error: u16,
}

impl ShownAim {
    /// Learns from a stroke that is played in `game`, if it is a try at a pot or a carom.
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "it is within WIDEST"
    )]
    pub fn note(&mut self, game: &Rack, stroke: Stroke, call: Call) {
        let error = match (game.table().style(), call) {
            (Style::Carom, _) => carom_error(game, stroke),
            (_, Call::Safety | Call::PushOut) => None,
            _ if game.position().stage == Stage::Break && !game.ruleset().is_practice => None,
            _ => pot_error(game, stroke),
        };
        let Some(error) = error.filter(|&error| error <= WIDEST) else { return };
        self.shots = self.shots.min(REMEMBERED - 1) + 1;
        let mean = f64::from(self.mean_error);
        self.mean_error = (mean + (error / STEP - mean) / f64::from(self.shots)).round() as u16;
    }

    /// Speed and spin cannot be told from a shot. They go with the aim, as they do in the levels.
    pub(super) fn hand(self) -> Option<Hand> {
        let deviation = STEP * f64::from(self.mean_error) * FRAC_PI_2.sqrt();
        let rest = deviation.sqrt();
        let slip = Slip::new(deviation, 0.9 * rest, 0.3 * rest, 0.3 * rest);
        (self.shots >= FEWEST).then_some(Hand::Own(slip))
    }
}

/// From the true aim for the pot that it is nearest to.
fn pot_error(game: &Rack, stroke: Stroke) -> Option<f64> {
    let layout = &game.position().layout;
    let from = layout.cue()?;
    let off = |aim: Stroke| ((aim.direction - stroke.direction + PI).rem_euclid(TAU) - PI).abs();
    let aims = pot_lines(game).filter(|line| line.ease(layout, from).is_some()).map(|line| {
        let direction = Stroke::aimed(from, line.ghost(), stroke.speed).direction;
        (Stroke { direction, ..stroke }, line)
    });
    let (aim, line) = aims.min_by(|one, other| off(one.0).total_cmp(&off(other.0)))?;
    Some(off(true_aim(game, from, aim, &line)))
}

/// No line shows what a carom was meant to be, so this is the least turn that changes its result.
fn carom_error(game: &Rack, stroke: Stroke) -> Option<f64> {
    let scores = |turn: f64| {
        let turned = Stroke { direction: stroke.direction + turn, ..stroke };
        game.preview(turned, Call::Nothing).ok().map(|outcome| has_scored(&outcome))
    };
    let played = scores(0.0)?;
    let turns = successors(Some(0.002), |turn| Some(1.3 * turn)).take_while(|&it| it < WIDEST);
    let mut changes = turns.filter(|&turn| [turn, -turn].map(scores).contains(&Some(!played)));
    changes.next().or((!played).then_some(WIDEST))
}
