//! The errors of an unsteady hand.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use crate::model::Dice;
use crate::model::games::billiards::physics::{DVec2, RADIUS, Stroke};

/// Just inside the limit, so that rounding cannot make a miscue.
const FURTHEST_TIP: f64 = 0.99 * Stroke::MISCUE_LIMIT;

/// The Computer Olympiad's standard deviations, after Archibald and others (2010).
const OLYMPIAD: Slip = Slip {
    direction: 0.125_f64.to_radians(),
    speed: 0.0,
    side: 0.0005 / RADIUS,
    height: 0.0005 / RADIUS,
    pace: 0.075,
    elevation: 0.1_f64.to_radians(),
};

/// Whose errors the computer makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Noise {
    /// Its level's.
    #[default]
    Own,
    /// Those of the Computer Olympiad, by which programs are compared.
    Olympiad,
}

/// Where slips come from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Hand {
    /// With these standard deviations, and never more than three of them.
    Own(Slip),
    Olympiad,
}

/// How a stroke differs from the one that was meant.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Slip {
    /// In radians, like `elevation`.
    pub direction: f64,
    /// As a share of the speed.
    pub speed: f64,
    /// In ball radii, like `height`.
    pub side: f64,
    pub height: f64,
    /// In metres a second, whatever the speed.
    pub pace: f64,
    pub elevation: f64,
}

impl Hand {
    pub fn slips(self, count: usize, dice: &mut dyn Dice) -> Vec<Slip> {
        (0..count).map(|_| self.slip(dice)).collect()
    }

    pub fn slip(self, dice: &mut dyn Dice) -> Slip {
        let (spread, draw): (_, fn(&mut dyn Dice) -> f64) = match self {
            Self::Own(spread) => (spread, bell),
            Self::Olympiad => (OLYMPIAD, gaussian),
        };
        let mut error = |deviation: f64| if deviation > 0.0 { deviation * draw(dice) } else { 0.0 };
        Slip {
            direction: error(spread.direction),
            speed: error(spread.speed),
            side: error(spread.side),
            height: error(spread.height),
            pace: error(spread.pace),
            elevation: error(spread.elevation),
        }
    }
}

impl Slip {
    pub const fn new(direction: f64, speed: f64, side: f64, height: f64) -> Self {
        Self { direction, speed, side, height, pace: 0.0, elevation: 0.0 }
    }

    /// What becomes of `stroke`. It can always be played.
    pub fn spoil(self, stroke: Stroke) -> Stroke {
        let tip = DVec2::new(stroke.side + self.side, stroke.height + self.height)
            .clamp_length_max(FURTHEST_TIP);
        let speed = stroke.speed * (1.0 + self.speed) + self.pace;
        Stroke {
            direction: (stroke.direction + self.direction).rem_euclid(TAU),
            speed: speed.clamp(*Stroke::SPEEDS.start(), *Stroke::SPEEDS.end()),
            side: tip.x,
            height: tip.y,
            elevation: (stroke.elevation + self.elevation).clamp(0.0, *Stroke::ELEVATIONS.end()),
        }
    }
}

/// Anything from −1 to 1, evenly.
pub(super) fn either_way(dice: &mut dyn Dice) -> f64 {
    2.0 * f64::from(dice.below(u32::MAX)) / f64::from(u32::MAX) - 1.0
}

/// Nearly a standard normal number, but never beyond ±3.
fn bell(dice: &mut dyn Dice) -> f64 {
    either_way(dice) + either_way(dice) + either_way(dice)
}

/// A standard normal number, by Box and Muller's method.
fn gaussian(dice: &mut dyn Dice) -> f64 {
    let share = (f64::from(dice.below(u32::MAX)) + 1.0) / f64::from(u32::MAX);
    (-2.0 * libm::log(share)).sqrt() * libm::cos(TAU * either_way(dice))
}
