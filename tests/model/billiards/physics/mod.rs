mod air;
mod audit;
mod cloth;
mod clusters;
mod collisions;
mod cushions;
pub mod hard_positions;
pub mod random_shots;
mod refusals;
mod strokes;

use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, Event, EventKind, Materials, RADIUS, Shot, Table,
};

use crate::billiards::{at_rest, table};

/// So large that no ball reaches a cushion from [`MIDDLE`].
fn wide_table(materials: Materials) -> Table {
    table().altered(DVec2::splat(100.0), materials).unwrap()
}

const MIDDLE: DVec2 = DVec2::splat(50.0);

fn stunned(place: DVec2, velocity: DVec2) -> BallState {
    BallState { velocity: velocity.extend(0.0), ..at_rest(place) }
}

fn rolling(place: DVec2, velocity: DVec2) -> BallState {
    BallState { spin: DVec3::Z.cross(velocity.extend(0.0)) / RADIUS, ..stunned(place, velocity) }
}

fn is_collision(kind: EventKind) -> bool {
    matches!(kind, EventKind::Collision(_))
}

fn is_cushion(kind: EventKind) -> bool {
    matches!(kind, EventKind::Cushion(_))
}

fn events(shot: &Shot, is_wanted: impl Fn(EventKind) -> bool) -> Vec<Event> {
    shot.events().iter().copied().filter(|event| is_wanted(event.kind)).collect()
}

/// The state of `ball` after the first wanted event that involves it.
fn after_first(shot: &Shot, ball: Ball, is_wanted: impl Fn(EventKind) -> bool) -> BallState {
    let mut states = events(shot, is_wanted).into_iter().flat_map(|event| event.after());
    states.find(|&(involved, _)| involved == ball).unwrap().1
}

/// The angle of a ball's travel from the `x` axis.
fn degrees(state: BallState) -> f64 {
    state.velocity.truncate().to_angle().to_degrees()
}
