//! The balls at the start of a shot, checked.

use glam::DVec3;

use super::equipment::Spec;
use super::{Ball, BallState, StrokeError, Table};

const MOST_SPEED: f64 = 50.0;
const MOST_SPIN: f64 = 2000.0;
const MOST_HEIGHT: f64 = 100.0;
/// How far a start may overlap something, as one written with few digits does.
const OVERLAP_TOLERANCE: f64 = 5e-6;
/// How far outside the cushions a ball that is above the rails may start.
const RAIL_WIDTH: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum ShotError {
    #[from]
    Stroke(StrokeError),
    NoCueBall,
    TooMany,
    Repeated(Ball),
    /// A ball's state holds an infinity or a NaN.
    NotFinite(Ball),
    /// A ball is beyond the engine's limits.
    TooWild(Ball),
    /// A ball is under the cloth, or beside the table.
    Outside(Ball),
    InCushion(Ball),
    Overlap(Ball, Ball),
    /// The last resort against a shot that never ends. No known shot reaches it.
    Unsettled,
}

/// States that the engine can start from, in order of number.
pub(super) fn checked(
    table: &Table,
    balls: impl IntoIterator<Item = (Ball, BallState)>,
) -> Result<Vec<(Ball, BallState)>, ShotError> {
    let mut start: Vec<(Ball, BallState)> = Vec::with_capacity(Ball::MOST_AT_ONCE);
    let radius = table.spec.radius;
    for (ball, mut state) in balls {
        let Err(slot) = start.binary_search_by_key(&ball, |&(ball, _)| ball) else {
            return Err(ShotError::Repeated(ball));
        };
        if start.len() == Ball::MOST_AT_ONCE {
            return Err(ShotError::TooMany);
        }
        check_limits(ball, &state)?;
        check_place(table, ball, state.position)?;
        state.position.z = state.position.z.max(radius);
        let least = 2.0 * radius - OVERLAP_TOLERANCE;
        let overlaps = |place: DVec3| place.distance_squared(state.position) < least * least;
        if let Some(&(other, _)) = start.iter().find(|(_, other)| overlaps(other.position)) {
            return Err(ShotError::Overlap(ball, other));
        }
        start.insert(slot, (ball, state));
    }
    Ok(start)
}

fn check_limits(ball: Ball, state: &BallState) -> Result<(), ShotError> {
    let BallState { position, velocity, spin } = state;
    if !(position.is_finite() && velocity.is_finite() && spin.is_finite()) {
        return Err(ShotError::NotFinite(ball));
    }
    if velocity.length() > MOST_SPEED || spin.length() > MOST_SPIN || position.z > MOST_HEIGHT {
        return Err(ShotError::TooWild(ball));
    }
    Ok(())
}

fn check_place(table: &Table, ball: Ball, position: DVec3) -> Result<(), ShotError> {
    let (place, Spec { radius, nose_height, .. }) = (position.truncate(), table.spec);
    let margin = place.min(table.size() - place).min_element();
    let over_nose = (position.z - nose_height).max(0.0);
    if position.z < radius - OVERLAP_TOLERANCE || margin < -RAIL_WIDTH {
        return Err(ShotError::Outside(ball));
    }
    if margin >= radius || over_nose >= radius || table.hole_under(place).is_some() {
        return Ok(());
    }
    if !table.is_inside_cushions(place) {
        return Err(ShotError::Outside(ball));
    }
    if libm::hypot(table.clearance(place), over_nose) < radius - OVERLAP_TOLERANCE {
        return Err(ShotError::InCushion(ball));
    }
    Ok(())
}
