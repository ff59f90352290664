//! Which way up each ball is. The engine knows only how fast they spin.

use glam::DQuat;

use super::super::physics::{Ball, DVec3, Layout};
use super::bearing;

/// The rotation about `spin` by its length.
pub(super) fn rotation(spin: DVec3) -> DQuat {
    let half = bearing(0.5 * spin.length());
    DQuat::from_vec4((spin.normalize_or_zero() * half.y).extend(half.x))
}

/// How each ball has turned since a hand last put it down.
#[derive(Clone, Debug)]
pub(super) struct Turns([DQuat; Ball::IN_ALL_GAMES]);

impl Default for Turns {
    fn default() -> Self {
        Self([DQuat::IDENTITY; Ball::IN_ALL_GAMES])
    }
}

impl Turns {
    pub fn of(&self, ball: Ball) -> DQuat {
        self.0[ball.index()]
    }

    pub fn add(&mut self, ball: Ball, turn: DQuat) {
        self.0[ball.index()] = (turn * self.of(ball)).normalize();
    }

    /// Puts each ball that was moved by hand down with its number up.
    pub fn rearrange(&mut self, before: &Layout, after: &Layout) {
        for (ball, place) in after.iter() {
            if !before[ball].is_some_and(|was| was.abs_diff_eq(place, 1e-6)) {
                self.0[ball.index()] = DQuat::IDENTITY;
            }
        }
    }
}

/// How a hand puts `ball` down for someone who faces `heading`: readable, and a little askew.
pub(super) fn as_placed(ball: Ball, heading: f64) -> DQuat {
    let askew = bearing(2.4 * f64::from(ball.number()));
    let facing = heading - std::f64::consts::FRAC_PI_2 + 0.2 * askew.y;
    rotation((askew * 0.14).extend(0.0)) * rotation(DVec3::Z * facing)
}
