//! What a referee notices in a shot's events.

use crate::model::games::billiards::physics::{
    Ball, Cushion, DVec2, DVec3, Event, EventKind, Layout, Shot, Table,
};

/// Contacts this many seconds apart are simultaneous, and the shooter gets the benefit.
const SAME_INSTANT: f64 = 1e-6;
/// A ball this near to a cushion or a ball, in metres, is frozen to it.
const FROZEN: f64 = 1e-4;

/// When the cue ball first hit a ball, and each ball that it hit in that instant.
pub(super) fn first_contact(shot: &Shot) -> Option<(f64, impl Iterator<Item = Ball> + Clone)> {
    let contacts = shot.cue_ball_hits();
    let (first, _) = contacts.clone().next()?;
    let together = contacts.take_while(move |&(time, _)| time <= first + SAME_INSTANT);
    Some((first, together.map(|(_, ball)| ball)))
}

/// The balls that the cue ball touches.
pub(super) fn touching(layout: &Layout, table: &Table) -> Vec<Ball> {
    let touches =
        |place| layout.cue().is_some_and(|cue| cue.distance(place) < 2.0 * table.radius() + FROZEN);
    layout.object_balls().filter(|&(_, place)| touches(place)).map(|(ball, _)| ball).collect()
}

/// Whether the cue ball had hardly left its place by `time`.
pub(super) fn is_at_once(shot: &Shot, time: f64) -> bool {
    let speed = shot.state(shot.cue_ball, 0.0).map_or(0.0, |cue| cue.velocity.length());
    speed * time < 30.0 * FROZEN
}

/// The ball that the cue ball touched, and was played into.
pub(super) fn pushed(shot: &Shot, touching: &[Ball]) -> Option<Ball> {
    let mut at_once = shot.cue_ball_hits().take_while(|&(time, _)| is_at_once(shot, time));
    at_once.find_map(|(_, ball)| touching.contains(&ball).then_some(ball))
}

/// Whether any ball was driven to a rail at `time` or later.
pub(super) fn has_rail_from(shot: &Shot, time: f64) -> bool {
    let is_late = |event: &&Event| event.time >= time - SAME_INSTANT;
    shot.events().iter().filter(is_late).any(|event| is_driven_to_rail(shot, event))
}

/// How many object balls were driven to a rail.
pub(super) fn object_balls_to_rails(shot: &Shot) -> usize {
    let reached = |&ball: &Ball| {
        shot.events().iter().any(|event| event.ball == ball && is_driven_to_rail(shot, event))
    };
    Ball::all().filter(|&ball| ball != Ball::CUE).filter(reached).count()
}

/// A ball that drops or leaves the table counts as having reached a rail.
fn is_driven_to_rail(shot: &Shot, event: &Event) -> bool {
    match event.kind {
        EventKind::Cushion(cushion) => !stayed_frozen(shot, event, &cushion),
        _ => event.removes_ball(),
    }
}

pub(super) fn stayed_frozen(shot: &Shot, event: &Event, cushion: &Cushion) -> bool {
    let is_frozen = |distance: f64| (distance - shot.radius()).abs() < FROZEN;
    let (normal, [corner, _]) = (cushion.normal(), cushion.ends());
    shot.start_of(event.ball).is_some_and(|state| {
        is_frozen(cushion.distance_from_line(state.position.truncate()))
            && is_frozen(furthest(shot, event.ball, normal, event.time) - corner.dot(normal))
    })
}

/// The furthest that `ball` got along `direction`, up to the event of its own at the time `until`.
pub(super) fn furthest(shot: &Shot, ball: Ball, direction: DVec2, until: f64) -> f64 {
    let Some(start) = shot.start_of(ball) else { return f64::NEG_INFINITY };
    let along = |vector: DVec3| vector.truncate().dot(direction);
    let mut last = (0.0, along(start.position), along(start.velocity));
    let mut furthest = last.1;
    for event in shot.events().iter().take_while(|event| event.time <= until) {
        let Some(state) = event.state_of(ball) else { continue };
        let (time, reached) = (event.time, along(state.position));
        // A curving ball can turn back between events. Its path there is a parabola.
        let (since, from, speed) = last;
        let coasting = speed * (time - since);
        let shortfall = coasting - (reached - from);
        if speed > 0.0 && 2.0 * shortfall > coasting && coasting > 0.0 {
            furthest = furthest.max(from + coasting * coasting / (4.0 * shortfall));
        }
        furthest = furthest.max(reached);
        last = (time, reached, along(state.velocity));
    }
    furthest
}
