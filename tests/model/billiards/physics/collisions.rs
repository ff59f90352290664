use crate::billiards::table;
use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, EventKind, Materials, Shot,
};

use super::{MIDDLE, after_first, degrees, events, is_collision, rolling, stunned, wide_table};
use crate::billiards::{DIAMETER, assert_near, at_rest, heading};
use crate::portable::test;

type Launch = fn(DVec2, DVec2) -> BallState;

/// A cue ball that travels along `x` and touches the 8 at a cut of `angle` degrees.
fn cut(materials: Materials, launch: Launch, speed: f64, angle: f64) -> Shot {
    let object = at_rest(MIDDLE + heading(angle.to_radians()) * DIAMETER);
    let balls = [(Ball::CUE, launch(MIDDLE, DVec2::X * speed)), (Ball::EIGHT, object)];
    wide_table(materials).simulate(balls).unwrap()
}

fn ideal() -> Materials {
    Materials { ball_restitution: 1.0, ball_friction: [0.0; 3], ..table().materials() }
}

fn separation(shot: &Shot) -> f64 {
    let [cue, object] = [Ball::CUE, Ball::EIGHT].map(|ball| after_first(shot, ball, is_collision));
    degrees(object) - degrees(cue)
}

#[test]
fn ideal_balls_part_at_a_right_angle() {
    for angle in [5.0, 30.0, 60.0, 85.0] {
        assert_near(separation(&cut(ideal(), stunned, 1.0, angle)), 90.0, 1e-6);
    }
}

#[test]
fn real_balls_part_at_82_to_86_degrees_on_a_half_ball_hit() {
    for speed in [0.447, 1.341, 3.129] {
        assert_near(separation(&cut(table().materials(), stunned, speed, 30.0)), 84.0, 2.0);
    }
}

#[test]
fn a_rolling_cue_ball_is_deflected_by_the_natural_angle() {
    let deflection = |angle| {
        let shot = cut(ideal(), rolling, 1.0, angle);
        -degrees(after_first(&shot, Ball::CUE, |kind| kind == EventKind::Rolls))
    };
    assert_near(deflection(30.0), 33.67, 0.005);
    for angle in [10.0_f64, 45.0, 70.0] {
        let (sin, cos) = angle.to_radians().sin_cos();
        assert_near(deflection(angle), (sin * cos / (sin * sin + 0.4)).atan().to_degrees(), 1e-6);
    }
}

/// Alciatore's figures are for balls that lose no speed. Real ones throw up to 0.12° more.
#[test]
fn throw_falls_with_speed_as_published() {
    let published: [(Launch, _); 2] =
        [(stunned, [4.72, 3.55, 1.70]), (rolling, [2.19, 1.00, 0.39])];
    for (ball_restitution, tolerance) in [(1.0, 0.01), (0.95, 0.12)] {
        let materials = Materials { ball_restitution, ..table().materials() };
        for (launch, throws) in published {
            for (speed, throw) in [0.447, 1.341, 3.129].into_iter().zip(throws) {
                let shot = cut(materials, launch, speed, 30.0);
                let found = 30.0 - degrees(after_first(&shot, Ball::EIGHT, is_collision));
                assert_near(found, throw, tolerance);
            }
        }
    }
}

#[test]
fn a_full_hit_keeps_momentum_and_parts_at_95_percent() {
    let shot = cut(table().materials(), stunned, 2.0, 0.0);
    assert_near(after_first(&shot, Ball::CUE, is_collision).velocity.x, 0.05, 1e-9);
    assert_near(after_first(&shot, Ball::EIGHT, is_collision).velocity.x, 1.95, 1e-9);
}

#[test]
fn a_micrometre_decides_between_a_graze_and_a_miss() {
    for (aside, contacts) in [(DIAMETER - 1e-6, 1), (DIAMETER + 1e-6, 0)] {
        let object = at_rest(MIDDLE + DVec2::new(1.5, aside));
        let balls = [(Ball::CUE, stunned(MIDDLE, DVec2::X * 3.0)), (Ball::EIGHT, object)];
        let shot = wide_table(table().materials()).simulate(balls).unwrap();
        assert_eq!(events(&shot, is_collision).len(), contacts);
    }
}
