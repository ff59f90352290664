//! When a path comes within reach of a point or a wall.

use super::super::GRAVITY;
use super::super::equipment::Spec;
use super::super::path::Path;
use super::super::table::Cushion;
use super::roots::{Quartic, quadratic_fall};

/// Things touch a nanometre early, so that rounding cannot leave them overlapping.
const SKIN: f64 = 1e-9;
/// Things that already touch must close by this much more, so that rounding alone is no contact.
const SLACK: f64 = 1e-13;
/// A ball let go on top of something sinks this far, which gives it the speed to bounce off.
const SAG: f64 = 1e-7;

/// The distance between the centres of balls that touch.
pub fn ball_reach(radius: f64) -> f64 {
    2.0 * radius + SKIN
}

/// The distance from a cushion to the centre of a ball that touches it.
pub(super) fn cushion_reach(spec: &Spec) -> f64 {
    spec.radius + SKIN
}

/// When `path` first comes within `reach` of the origin.
#[inline]
pub fn nears_origin(path: &Path, reach: f64, horizon: f64) -> Option<f64> {
    // Most paths need no quartic. They end up clear along the line from the origin...
    let (squared, clear) = (path.position.length_squared(), (reach + SKIN) * (reach + SKIN));
    let half_way = 0.5 * horizon * path.position.dot(path.velocity);
    let pull = 0.5 * horizon * horizon * path.position.dot(path.acceleration);
    let along = squared + half_way + least(half_way + pull, 0.0);
    // ...or pass to one side of it.
    let heading = path.velocity.truncate();
    let aside = heading.perp_dot(path.position.truncate());
    let curve = 0.5 * horizon * horizon * heading.perp_dot(path.acceleration.truncate());
    let aside = aside.abs() + least(curve * 1_f64.copysign(aside), 0.0);
    let margin = (along * along.abs() - squared * clear)
        .max(aside * aside.abs() - heading.length_squared() * clear);
    if margin > 0.0 {
        return None;
    }
    squared_gap(path, reach, squared).first_fall(horizon, |_| true)
}

/// Unlike `f64::min` it spends no time on NaNs.
fn least(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

/// When a ball above the nose meets the edge of `cushion`.
pub(super) fn meets_edge(path: &Path, cushion: &Cushion, spec: &Spec, horizon: f64) -> Option<f64> {
    let nose = cushion.nearest(path.position.truncate()).extend(spec.nose_height);
    let section = path.seen_from(nose).across(cushion.normal().perp().extend(0.0));
    squared_gap(&section, cushion_reach(spec), path.position.distance_squared(nose))
        .first_fall(horizon, |time| cushion.is_alongside(path.position_after(time).truncate()))
}

/// When a ball below the nose meets the face of `cushion`.
#[inline]
pub(super) fn meets_face(path: &Path, cushion: &Cushion, spec: &Spec, horizon: f64) -> Option<f64> {
    let (place, normal) = (path.position.truncate(), cushion.normal());
    let mut gap = cushion.distance_from_line(place) - cushion_reach(spec);
    if gap < SLACK {
        gap += (SLACK - (cushion.nearest(place).distance(place) - cushion_reach(spec))).max(0.0);
    }
    let closing =
        [gap, path.velocity.truncate().dot(normal), 0.5 * path.acceleration.truncate().dot(normal)];
    quadratic_fall(closing, horizon)
        .filter(|&time| cushion.is_alongside(path.position_after(time).truncate()))
}

/// The squared distance from the origin less the squared `reach`, over time.
///
/// If the things touch already, at `squared_distance`, the reach shrinks to give them some slack.
fn squared_gap(path: &Path, reach: f64, squared_distance: f64) -> Quartic {
    let Path { position, velocity, acceleration } = *path;
    let is_let_go = acceleration.z != 0.0 && velocity.length_squared() < GRAVITY * SAG;
    let slack = if is_let_go { SAG } else { SLACK };
    let squared_reach = (reach * reach).min(squared_distance - 2.0 * reach * slack);
    Quartic([
        position.length_squared() - squared_reach,
        2.0 * position.dot(velocity),
        velocity.length_squared() + position.dot(acceleration),
        velocity.dot(acceleration),
        0.25 * acceleration.length_squared(),
    ])
}
