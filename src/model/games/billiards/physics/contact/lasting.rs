//! Contacts that last, which instant impacts alone would turn into endless ever softer bounces.
//!
//! Things that are pressed together tap each other at a steady rate instead. The taps add up to the
//! force between them, and open a gap of less than a tenth of a millimetre.

use glam::{DVec2, DVec3};

use super::super::BallState;

/// Balls that meet more slowly lose no speed, so a cluster cannot collapse.
pub const ELASTIC_SPEED: f64 = 1e-3;
/// Half the time between taps, in seconds.
const TAP_TIME: f64 = 4e-3;
/// The most of the balls' energy that goes into a tap.
const TAP_SHARE: f64 = 0.1;
/// A load whose slope from upright is less than this is too steep to roll a ball out from under it.
const PERCH_SLOPE: f64 = 0.05;

/// The speed at which things part: `rebound`, unless they are pressed together and need a tap.
pub fn parting_speed(approach: f64, rebound: f64, pressing: f64, energy: f64) -> f64 {
    let tap = pressing * TAP_TIME;
    if tap <= rebound {
        return rebound;
    }
    rebound.max(tap.min(approach.max((TAP_SHARE * energy).sqrt())))
}

/// Whether a ball that bears `down` on `lower` is on its very top, so that `lower` acts as a fixed surface.
pub fn is_perched(lower: &BallState, down: DVec3, radius: f64) -> bool {
    down.z < 0.0
        && down.truncate().length_squared() < PERCH_SLOPE * PERCH_SLOPE
        && lower.is_on_cloth(radius)
        && lower.velocity == DVec3::ZERO
}

/// No real ball stays balanced, so the support of one that has all but stopped is tilted.
pub fn off_balance(ball: &BallState, down: DVec3) -> DVec3 {
    let is_balanced =
        down.truncate().length_squared() < 1e-6 && ball.velocity.truncate().length_squared() < 1e-8;
    if is_balanced {
        (down.truncate().normalize_or(DVec2::NEG_X) * 0.1).extend(down.z).normalize()
    } else {
        down
    }
}

/// Runs `impact`, given the balls' kinetic energy, and pays for any tap out of their motion.
pub fn without_gain<const N: usize>(
    balls: &mut [BallState; N],
    radius: f64,
    impact: impl FnOnce(&mut [BallState; N], f64),
) {
    let energy =
        |balls: &[BallState]| balls.iter().map(|ball| ball.kinetic_energy(radius)).sum::<f64>();
    let before = energy(balls);
    impact(balls, before);
    let after = energy(balls);
    if after > before {
        let scale = (before / after).sqrt();
        for ball in balls {
            ball.velocity *= scale;
            ball.spin *= scale;
        }
    }
}
