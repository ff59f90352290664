use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, EventKind, RADIUS, Shot,
};

use super::audit::audit;
use super::{MIDDLE, after_first, events, is_collision, is_cushion, stunned, wide_table};
use crate::billiards::{DIAMETER, assert_near, at_rest, ball, table};
use crate::portable::test;

fn audited(balls: impl IntoIterator<Item = (Ball, BallState)>) -> Shot {
    let shot = table().simulate(balls).unwrap();
    assert_eq!(audit(&table(), &shot), Ok(()));
    shot
}

#[test]
fn a_frozen_line_passes_the_blow_to_its_last_ball() {
    let place = |number| MIDDLE + DVec2::X * DIAMETER * f64::from(number);
    let line = (1..=5).map(|number| (ball(number), at_rest(place(number))));
    let balls = line.chain([(Ball::CUE, stunned(MIDDLE, DVec2::X))]);
    let shot = wide_table(table().materials()).simulate(balls).unwrap();
    assert_near(after_first(&shot, ball(5), is_collision).velocity.x, 0.975_f64.powi(5), 1e-6);
    for number in 0..5 {
        assert_near(shot.rest()[ball(number)].unwrap().x, place(number).x, 0.005);
    }
}

#[test]
fn a_ball_that_meets_two_at_once_moves_both() {
    let pair = [(1, -RADIUS), (2, RADIUS)]
        .map(|(number, aside)| (ball(number), at_rest(DVec2::new(0.5 + aside, 0.7))));
    let cue = (Ball::CUE, stunned(DVec2::splat(0.5), DVec2::Y));
    let hits = events(&audited(pair.into_iter().chain([cue])), is_collision);
    assert_near(hits[1].time, hits[0].time, 1e-9);
    assert!(hits[0].kind != hits[1].kind && hits[1].ball == Ball::CUE);
}

#[test]
fn topspin_holds_a_ball_against_a_cushion_until_it_is_spent() {
    let place = DVec2::new(RADIUS, 0.5);
    let shot = audited([(Ball::CUE, BallState { spin: DVec3::Y * -100.0, ..at_rest(place) })]);
    assert!(events(&shot, is_cushion).len() > 10);
    assert_near(shot.rest()[Ball::CUE].unwrap().x, RADIUS, 1e-3);
    // The cloth alone would take 0.58 s to stop the spin, and the cushion rubs too.
    assert_near(events(&shot, |kind| kind == EventKind::Rolls)[0].time, 0.5, 0.08);
}

#[test]
fn topspin_pushes_a_frozen_ball_along() {
    let spinning = BallState { spin: DVec3::X * -30.0, ..at_rest(DVec2::splat(0.5)) };
    let ahead = at_rest(DVec2::new(0.5, 0.5 + DIAMETER));
    let rest = audited([(Ball::CUE, spinning), (Ball::EIGHT, ahead)]).rest();
    assert!(rest[Ball::CUE].unwrap().y > 0.52 && rest[Ball::EIGHT].unwrap().y > 0.58, "{rest:?}");
}

#[test]
fn a_ball_balanced_on_another_topples() {
    let below = at_rest(DVec2::splat(0.5));
    let above = BallState { position: below.position + DVec3::Z * DIAMETER, ..below };
    let shot = audited([(Ball::CUE, above), (Ball::EIGHT, below)]);
    assert!(events(&shot, |kind| kind == EventKind::Slate)[0].time < 2.0);
}
