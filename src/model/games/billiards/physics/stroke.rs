//! What the player does with the cue, and what that does to the cue ball.

use std::ops::RangeInclusive;

use glam::{DVec2, DVec3};

use super::BallState;
use super::equipment::Spec;

/// In kilograms.
const CUE_MASS: f64 = 0.567;

/// Between these elevations, the cue comes to stop the ball from bouncing off the slate.
const TRAPPING: [f64; 2] = [55_f64.to_radians(), 70_f64.to_radians()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    /// Where the cue points, anticlockwise from the `x` axis. Up the table is π/2.
    pub direction: f64,
    /// The cue's speed in metres a second. A centre hit sends a pool ball off 1.54 times as fast.
    pub speed: f64,
    /// How far right of centre the tip lands, in ball radii, as seen along the cue.
    pub side: f64,
    /// How far above centre it lands.
    pub height: f64,
    /// How steeply the cue points down.
    pub elevation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeError {
    NotFinite,
    Speed,
    Elevation,
    Miscue,
}

impl Stroke {
    pub const SPEEDS: RangeInclusive<f64> = 0.01..=9.0;
    pub const ELEVATIONS: RangeInclusive<f64> = 0.0..=std::f64::consts::FRAC_PI_2;
    /// How far from the centre the tip still grips, in ball radii.
    pub const MISCUE_LIMIT: f64 = 0.5;

    /// A level cue through the centre of the ball.
    pub const fn level(direction: f64, speed: f64) -> Self {
        Self { direction, speed, side: 0.0, height: 0.0, elevation: 0.0 }
    }

    /// A level cue through the centre of a ball at `from`, pointing at `to`.
    pub fn aimed(from: DVec2, to: DVec2, speed: f64) -> Self {
        Self::level(libm::atan2(to.y - from.y, to.x - from.x), speed)
    }

    /// The unit vector along the cue, seen from above.
    pub(crate) fn heading(&self) -> DVec2 {
        let (north, east) = libm::sincos(self.direction);
        DVec2::new(east, north)
    }

    /// Says why the stroke would be refused, without playing it.
    pub fn check(&self) -> Result<(), StrokeError> {
        let values = [self.direction, self.speed, self.side, self.height, self.elevation];
        if !values.into_iter().all(f64::is_finite) {
            Err(StrokeError::NotFinite)
        } else if !Self::SPEEDS.contains(&self.speed) {
            Err(StrokeError::Speed)
        } else if !Self::ELEVATIONS.contains(&self.elevation) {
            Err(StrokeError::Elevation)
        } else if libm::hypot(self.side, self.height) > Self::MISCUE_LIMIT + f64::EPSILON {
            Err(StrokeError::Miscue)
        } else {
            Ok(())
        }
    }

    /// The state of a cue ball at `place` as it leaves the tip. The stroke has been checked.
    pub(super) fn strike(&self, place: DVec2, spec: &Spec) -> BallState {
        let [east, north] = self.heading().to_array();
        let (down, level) = libm::sincos(self.elevation);
        let forward = DVec3::new(east * level, north * level, -down);
        let right = DVec3::new(north, -east, 0.0);
        let offset = right * self.side + right.cross(forward) * self.height;

        // An elastic impact along the cue, with a tip that does not slip.
        let offset_squared = offset.length_squared();
        let speed = 2.0 * self.speed / (1.0 + spec.mass / CUE_MASS + 2.5 * offset_squared);
        // The turning ball shoves the cue's end aside, and squirts the other way.
        let depth = (1.0 - offset_squared).sqrt();
        let squirt = 2.5 * depth / (1.0 + spec.mass / spec.cue_end_mass + 2.5 * depth * depth);
        let heading = (forward - right * (self.side * squirt)).normalize();

        let mut ball = BallState::lying(place, spec.radius);
        ball.push(offset - forward * depth, heading * speed, spec.radius);
        if spec.cue_traps {
            let [from, to] = TRAPPING;
            ball.velocity.z *= ((to - self.elevation) / (to - from)).clamp(0.0, 1.0);
        }
        ball
    }
}
