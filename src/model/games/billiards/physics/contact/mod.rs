//! What an impact does: an instant impulse, with restitution and Coulomb friction.
//!
//! Impulses are for each kilogram, since all balls weigh the same.

mod lasting;

use glam::{DVec2, DVec3};

use super::BallState;
use super::equipment::Spec;
use super::motion::SLOWEST_HOP;
use lasting::{ELASTIC_SPEED, is_perched, off_balance, parting_speed, without_gain};

/// The share of its slip that an impulse must cancel to make a ball grip a fixed surface.
const GRIP: f64 = 2.0 / 7.0;

/// How a fixed surface holds a ball.
#[derive(Clone, Copy)]
struct Grip {
    coefficient: f64,
    /// The most of the slip that its impulse can be.
    share: f64,
}

/// Two balls meet. `pressing` is the first one's acceleration less the second's.
pub(super) fn ball_on_ball(balls: &mut [BallState; 2], pressing: DVec3, spec: &Spec) {
    let Spec { radius, ref materials, .. } = *spec;
    without_gain(balls, radius, |[first, second], energy| {
        let normal = (second.position - first.position).normalize_or_zero();
        let approach = (first.velocity - second.velocity).dot(normal).max(0.0);
        let rebound = (materials.ball_restitution * approach).max(approach.min(ELASTIC_SPEED));
        let parting = parting_speed(approach, rebound, pressing.dot(normal), energy);

        // The slate bears a ball that is hit too softly to bounce off it.
        let is_soft = approach * materials.slate_restitution < SLOWEST_HOP;
        let freedom = [&first, &second].map(|ball| {
            if is_soft && ball.is_on_cloth(radius) { DVec3::new(1.0, 1.0, 0.0) } else { DVec3::ONE }
        });
        let slip = (first.surface_velocity(normal, radius)
            - second.surface_velocity(-normal, radius))
        .reject_from_normalized(normal);
        let coefficient = materials.friction_between_balls(slip.length());
        let grip = Grip { coefficient, share: GRIP };
        if is_soft && is_perched(second, normal, radius) {
            return bounce(first, off_balance(first, normal), approach + parting, grip, radius);
        }
        if is_soft && is_perched(first, -normal, radius) {
            return bounce(second, off_balance(second, -normal), approach + parting, grip, radius);
        }

        let load = (approach + parting) / (normal * normal).dot(freedom[0] + freedom[1]);
        let impulse = friction(slip, coefficient * load, GRIP / 2.0) - normal * load;
        first.push(normal, impulse, radius);
        second.push(-normal, -impulse, radius);
        first.velocity *= freedom[0];
        second.velocity *= freedom[1];
    });
}

/// A ball that is accelerating at `pressing` meets a cushion at the place `nose`.
pub(super) fn ball_on_cushion(ball: &mut BallState, nose: DVec2, pressing: DVec3, spec: &Spec) {
    let Spec { radius, nose_height, ref materials, .. } = *spec;
    let rubber = materials.rubber;
    let offset = nose.extend(nose_height) - ball.position;
    without_gain(std::array::from_mut(ball), radius, |[ball], energy| {
        let rebound = |ball: &mut BallState, side: DVec3, pressing: DVec3, given_back: f64| {
            let approach = ball.velocity.dot(side).max(0.0);
            let (restitution, coefficient) = materials.cushion_at(approach);
            let parting =
                parting_speed(approach, restitution * approach, pressing.dot(side), energy);
            let grip = Grip { coefficient, share: GRIP * (1.0 + rubber.spring) };
            let load = (approach + parting) * (1.0 + given_back);
            bounce(ball, side, load, grip, radius);
            brake_twist(ball, side, rubber.twist * load / radius);
        };
        if offset.z <= 0.0 {
            return rebound(ball, offset.normalize_or_zero(), pressing, 0.0);
        }
        // Under the nose, the slate takes up the downward part of the impulse.
        let sin = offset.z / radius;
        let side = (offset.truncate().normalize_or_zero() * (1.0 - sin * sin).sqrt()).extend(sin);
        let climb = std::mem::take(&mut ball.velocity.z);
        let given_back = rubber.slate_share * sin * sin / (1.0 - sin * sin).max(0.5);
        rebound(ball, side, pressing.with_z(0.0), given_back);
        ball.velocity.z = climb;
    });
}

pub(super) fn ball_on_slate(ball: &mut BallState, spec: &Spec) {
    let Spec { radius, ref materials, .. } = *spec;
    let approach = (-ball.velocity.z).max(0.0);
    let parting = approach * materials.slate_restitution;
    let parting = if parting < SLOWEST_HOP { 0.0 } else { parting };
    let grip = Grip { coefficient: materials.sliding_friction, share: GRIP };
    bounce(ball, DVec3::NEG_Z, approach + parting, grip, radius);
    ball.velocity.z = parting;
}

/// A fixed surface in the direction `side` pushes back with the impulse `load`.
fn bounce(ball: &mut BallState, side: DVec3, load: f64, grip: Grip, radius: f64) {
    let slip = ball.surface_velocity(side, radius).reject_from_normalized(side);
    ball.push(side, friction(slip, grip.coefficient * load, grip.share) - side * load, radius);
}

/// Takes up to `most` radians a second from the spin about `axis`.
fn brake_twist(ball: &mut BallState, axis: DVec3, most: f64) {
    if most > 0.0 {
        ball.spin -= axis * ball.spin.dot(axis).clamp(-most, most);
    }
}

/// The impulse against `slip`: enough to stop it, or `limit` if that is less.
fn friction(slip: DVec3, limit: f64, grip: f64) -> DVec3 {
    let speed = slip.length();
    slip * -(if grip * speed <= limit { grip } else { limit / speed })
}
