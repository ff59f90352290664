//! How a ball moves while it touches nothing but cloth or air.

use glam::DVec3;

use super::equipment::Spec;
use super::path::Path;
use super::{BallState, GRAVITY};

/// The slowest take-off, in metres a second. A lower hop, under 0.5 mm, is lost in the cloth.
pub(super) const SLOWEST_HOP: f64 = 0.1;
/// A speed that can only be a rounding error.
const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phase {
    Flying,
    Sliding,
    Rolling,
    Spinning,
    #[default]
    Still,
}

/// One phase of one ball's travel, in closed form.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub phase: Phase,
    pub path: Path,
    /// How long the phase lasts if nothing is met.
    pub duration: f64,
    spin: DVec3,
    /// The change of spin about the level axes.
    spin_rate: DVec3,
    /// The loss of spin about the upright axis, which stops at zero.
    spin_decay: f64,
}

impl Motion {
    #[expect(clippy::inline_always, reason = "it spares a copy in every event")]
    #[inline(always)]
    pub fn new(state: &BallState, spec: &Spec) -> Self {
        let Spec { radius, ref materials, .. } = *spec;
        let BallState { position, velocity, spin } = *state;
        let mut motion = Self {
            path: Path { position, velocity, acceleration: DVec3::ZERO },
            duration: f64::INFINITY,
            spin,
            spin_decay: materials.spin_decay,
            ..Self::default()
        };
        if position.z > radius || velocity.z.abs() >= SLOWEST_HOP {
            motion.fly(radius);
        } else {
            motion.path.position.z = radius;
            motion.path.velocity.z = 0.0;
            motion.run_on_cloth(state.surface_velocity(DVec3::NEG_Z, radius).with_z(0.0), spec);
        }
        motion
    }

    fn fly(&mut self, radius: f64) {
        self.phase = Phase::Flying;
        self.path.position.z = self.path.position.z.max(radius);
        self.path.acceleration.z = -GRAVITY;
        self.spin_decay = 0.0;
        self.duration = self.times_at_height(radius).map_or(0.0, |(_, falling)| falling.max(0.0));
    }

    #[expect(clippy::inline_always, reason = "it spares a copy in every event")]
    #[inline(always)]
    fn run_on_cloth(&mut self, slip: DVec3, spec: &Spec) {
        let Spec { radius, ref materials, .. } = *spec;
        let slip_speed = slip.length();
        if slip_speed > NEGLIGIBLE {
            // The slip keeps its direction, and shrinks 7/2 times as fast as the centre slows.
            let braking = materials.sliding_friction * GRAVITY;
            self.phase = Phase::Sliding;
            self.path.acceleration = slip * (-braking / slip_speed);
            self.spin_rate = rolling_spin(self.path.acceleration, radius) * -2.5;
            self.duration = slip_speed / (3.5 * braking);
            return;
        }
        let speed = self.path.velocity.length();
        if speed > NEGLIGIBLE {
            let braking = materials.rolling_friction * GRAVITY;
            self.phase = Phase::Rolling;
            self.path.acceleration = self.path.velocity * (-braking / speed);
            self.spin_rate = rolling_spin(self.path.acceleration, radius);
            self.duration = speed / braking;
            return;
        }
        self.path.velocity = DVec3::ZERO;
        if self.spin.z.abs() * radius > NEGLIGIBLE {
            self.phase = Phase::Spinning;
            self.spin = DVec3::Z * self.spin.z;
            self.duration = self.spin.z.abs() / self.spin_decay;
        } else {
            self.spin = DVec3::ZERO;
        }
    }

    #[inline]
    pub fn state_after(&self, time: f64) -> BallState {
        let Path { position, velocity, .. } = self.path.after(time);
        let mut spin = self.spin + self.spin_rate * time;
        let loss = self.spin_decay * time;
        spin.z = if spin.z.abs() > loss { spin.z - loss.copysign(spin.z) } else { 0.0 };
        BallState { position, velocity, spin }
    }

    /// The state at the end of the phase, cleared of the rounding errors that would prolong it.
    pub fn final_state(&self, radius: f64) -> BallState {
        let BallState { position, velocity, spin } = self.state_after(self.duration);
        let (velocity, spin) = match self.phase {
            Phase::Flying => (velocity, spin),
            Phase::Sliding => (velocity, rolling_spin(velocity, radius).with_z(spin.z)),
            Phase::Rolling => (DVec3::ZERO, DVec3::Z * spin.z),
            Phase::Spinning | Phase::Still => (DVec3::ZERO, DVec3::ZERO),
        };
        BallState { position: position.with_z(radius), velocity, spin }
    }

    /// When a flight rises and falls through `height`, if it gets that high. Either may be past.
    pub fn times_at_height(&self, height: f64) -> Option<(f64, f64)> {
        let climb = self.path.velocity.z;
        let squared = climb * climb + 2.0 * GRAVITY * (self.path.position.z - height);
        let speed = (squared >= 0.0).then(|| squared.sqrt())?;
        Some(((climb - speed) / GRAVITY, (climb + speed) / GRAVITY))
    }
}

/// The spin of a ball that rolls at `velocity`.
pub(super) fn rolling_spin(velocity: DVec3, radius: f64) -> DVec3 {
    DVec3::new(-velocity.y, velocity.x, 0.0) * (1.0 / radius)
}
