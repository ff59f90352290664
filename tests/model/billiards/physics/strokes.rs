use crate::billiards::{layout, table};
use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, EventKind, Layout, RADIUS, Shot, Stroke, Style, Table, TableSize,
};

use super::{MIDDLE, degrees, events, wide_table};
use crate::billiards::assert_near;
use crate::portable::test;

const CENTRE: Stroke = Stroke::level(0.0, 1.0);

/// Plays along `x`, at an 8-ball that is `distance` away.
fn play(stroke: Stroke, distance: f64) -> Shot {
    let balls = [(Ball::CUE, MIDDLE), (Ball::EIGHT, MIDDLE + DVec2::X * distance)];
    wide_table(table().materials()).strike(&Layout::from_iter(balls), stroke).unwrap()
}

fn struck(stroke: Stroke) -> BallState {
    play(stroke, 40.0).start().next().unwrap().1
}

/// The cue ball as it rolls to a stop.
fn settled(stroke: Stroke) -> BallState {
    let shot = play(stroke, 40.0);
    let stops = events(&shot, |kind| matches!(kind, EventKind::Spins | EventKind::Rests))[0].time;
    shot.state(Ball::CUE, stops - 0.01).unwrap()
}

#[test]
fn a_cue_at_7_metres_a_second_breaks_at_10_8() {
    assert_near(struck(Stroke { speed: 7.0, ..CENTRE }).velocity.x, 10.77, 0.005);
}

#[test]
fn a_tip_two_fifths_up_rolls_the_ball_at_once() {
    let ball = struck(Stroke { height: 0.4, ..CENTRE });
    assert_near(ball.spin.y * RADIUS, ball.velocity.x, 1e-12);
}

#[test]
fn right_side_spins_anticlockwise_and_squirts_left() {
    let ball = struck(Stroke { side: 0.5, ..CENTRE });
    assert_near(degrees(ball), 1.89, 0.01);
    assert_near(ball.spin.z * RADIUS / ball.velocity.length(), 1.18, 0.01);
}

#[test]
fn follow_runs_through_a_ball_and_draw_comes_back() {
    let travel =
        |height| play(Stroke { height, ..CENTRE }, 0.1).rest()[Ball::CUE].unwrap().x - MIDDLE.x;
    assert!(travel(0.4) > 0.3);
    assert!(travel(-0.4) < -0.2);
}

#[test]
fn side_with_a_raised_cue_swerves_against_the_squirt() {
    assert!(degrees(settled(Stroke { side: 0.4, ..CENTRE })) > 1.0);
    assert!(degrees(settled(Stroke { side: 0.4, elevation: 0.3, ..CENTRE })) < -3.0);
}

#[test]
fn a_masse_goes_out_and_curls_back() {
    let masse = Stroke { side: 0.2, height: -0.45, elevation: 75_f64.to_radians(), ..CENTRE };
    assert!(struck(masse).velocity.x > 0.0);
    assert!(degrees(settled(masse)) < -120.0);
}

#[test]
fn the_cue_rises_over_a_ball_or_a_cushion_behind_and_the_shot_shows_it() {
    let table = Table::new(Style::Pool(TableSize::SevenFoot).equipment());
    let stroke = Stroke::level(std::f64::consts::FRAC_PI_2, 2.0);
    let tables = [
        layout(&[(0, 0.5, 1.5)]),
        layout(&[(0, 0.5, 0.5)]),
        layout(&[(0, 0.5, 0.1)]),
        layout(&[(0, 0.5, 1.5), (1, 0.5, 1.42)]),
    ];
    let degrees = tables.each_ref().map(|it| table.clearing(it, stroke).elevation.to_degrees());
    assert!(matches!(degrees, [0.0, 1.5..2.5, 8.0..10.0, 25.0..28.0]), "{degrees:?}");
    for balls in &tables {
        let raised = table.clearing(balls, stroke);
        assert_eq!(table.strike(balls, stroke), table.strike(balls, raised));
    }
}
