use crate::billiards::table;
use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, EventKind, RADIUS, Shot,
};

use super::{MIDDLE, after_first, rolling, stunned, wide_table};
use crate::billiards::{assert_near, at_rest};
use crate::portable::test;

fn alone(state: BallState) -> Shot {
    wide_table(table().materials()).simulate([(Ball::CUE, state)]).unwrap()
}

#[test]
fn a_stunned_ball_starts_to_roll_at_five_sevenths_of_its_speed() {
    let shot = alone(stunned(MIDDLE, DVec2::X * 2.0));
    let first = shot.events()[0];
    assert_eq!(first.kind, EventKind::Rolls);
    assert_near(first.time, 2.0 * 2.0 / (7.0 * 0.2 * 9.81), 1e-12);
    assert_near(shot.state(Ball::CUE, first.time).unwrap().velocity.x, 2.0 * 5.0 / 7.0, 1e-12);
}

#[test]
fn a_rolling_ball_slows_evenly_to_a_stop() {
    let shot = alone(rolling(MIDDLE, DVec2::Y));
    assert_near(shot.duration(), 1.0 / 0.0981, 1e-9);
    assert_near(shot.rest()[Ball::CUE].unwrap().y - MIDDLE.y, 0.5 / 0.0981, 1e-9);
    let half_way = shot.state(Ball::CUE, shot.duration() / 2.0).unwrap();
    assert_near(half_way.velocity.y, 0.5, 1e-9);
    assert_near(half_way.spin.x, -0.5 / RADIUS, 1e-9);
}

#[test]
fn side_spin_outlasts_the_roll_and_dies_in_place() {
    let start = rolling(MIDDLE, DVec2::X * 0.0981);
    let shot = alone(BallState { spin: start.spin.with_z(-21.8), ..start });
    let kinds: Vec<_> = shot.events().iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Spins, EventKind::Rests]);
    assert_near(shot.duration(), 2.0, 1e-9);
    assert_near(shot.state(Ball::CUE, 1.5).unwrap().spin.z, -5.45, 1e-9);
}

#[test]
fn spin_about_the_line_of_travel_bends_the_path() {
    let shot = alone(BallState { spin: DVec3::X * 35.0, ..stunned(MIDDLE, DVec2::X) });
    let rolls = after_first(&shot, Ball::CUE, |kind| kind == EventKind::Rolls);
    assert_near(rolls.velocity.y, -2.0 / 7.0 * 35.0 * RADIUS, 1e-12);
}

#[test]
fn a_time_outside_the_shot_reads_its_start_or_its_end() {
    let start = stunned(MIDDLE, DVec2::X);
    let shot = alone(start);
    let end = at_rest(shot.rest()[Ball::CUE].unwrap());
    assert_eq!(shot.state(Ball::CUE, -1.0), Some(start));
    assert_eq!(shot.state(Ball::CUE, f64::NAN), Some(start));
    assert_eq!(shot.state(Ball::CUE, f64::INFINITY), Some(end));
    assert_eq!(shot.state(Ball::EIGHT, 0.0), None);
}
