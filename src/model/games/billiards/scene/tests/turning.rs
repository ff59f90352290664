//! Which way up the balls are.

use glam::DQuat;

use super::super::{Director, Subject};
use super::{
    LANDSCAPE, PORTRAIT, ROLLING_DRAG, UP_THE_TABLE, assert_near, direct, figure, layout, on_cloth,
    playing, rolling, still, table, two_second_roll,
};
use crate::model::games::billiards::physics::{Ball, DVec3, RADIUS, Stroke};

/// How the two-second roll has turned the ball by `time`.
fn rolled(time: f64) -> DQuat {
    DQuat::from_rotation_x(-ROLLING_DRAG * (2.0 * time - time * time / 2.0) / RADIUS)
}

fn put_down() -> DQuat {
    figure(&direct(still(&[(0, 0.5, 0.5)]), PORTRAIT), 0).turn
}

#[track_caller]
fn assert_turned(director: &Director, turn: DQuat) {
    for axis in DVec3::AXES {
        assert_near!(figure(director, 0).turn * axis, turn * put_down() * axis, 1e-4);
    }
}

#[test]
fn a_rolling_ball_turns_a_radian_for_each_radius_that_it_travels() {
    let mut director = direct(playing(&two_second_roll(), 1, 1.0), PORTRAIT);
    for time in [0.0, 0.1, 0.777, 2.0] {
        director.advance(time);
        assert_turned(&director, rolled(time));
    }
}

#[test]
fn the_frame_rate_does_not_change_how_the_balls_turn() {
    let stroke = Stroke { side: 0.3, height: -0.3, ..Stroke::level(UP_THE_TABLE, 2.0) };
    let shot = table().strike(&layout(&[(0, 0.5, 0.5), (1, 0.52, 0.9)]), stroke).unwrap();
    let [smooth, jerky] = [144, 1].map(|frames| {
        let mut director = direct(playing(&shot, 1, 1.0), PORTRAIT);
        for frame in 1..=frames {
            director.advance(f64::from(frame) / f64::from(frames));
        }
        figure(&director, 0).turn
    });
    assert!(smooth.abs_diff_eq(jerky, 1e-9), "{smooth} and {jerky}");
}

#[test]
fn a_skipped_shot_leaves_a_ball_as_it_would_have_rolled_until_a_hand_moves_it() {
    let subject = playing(&two_second_roll(), 1, 1.0);
    let mut director = direct(subject.clone(), PORTRAIT);
    director.show(Subject { playback: None, ..subject }, 0.2);
    assert_turned(&director, rolled(2.0));
    director.show(still(&[(0, 0.3, 0.3)]), 0.3);
    assert_turned(&director, DQuat::IDENTITY);
}

#[test]
fn a_replay_starts_as_the_shot_did_and_the_next_shot_as_it_ended() {
    let shot = two_second_roll();
    let mut director = direct(playing(&shot, 1, 1.0), PORTRAIT);
    director.show(playing(&shot, 2, 1.0), 5.0);
    assert_turned(&director, DQuat::IDENTITY);

    let across = rolling(on_cloth(0.5, 0.6962), DVec3::X * (2.0 * ROLLING_DRAG));
    director.show(playing(&table().simulate([(Ball::CUE, across)]).unwrap(), 3, 1.0), 10.0);
    director.advance(15.0);
    assert_turned(&director, DQuat::from_rotation_y(0.1962 / RADIUS) * rolled(2.0));
}

#[test]
fn a_ball_is_put_down_with_its_number_on_top_and_upright_in_the_picture() {
    for (picture, up) in [(PORTRAIT, DVec3::Y), (LANDSCAPE, DVec3::NEG_X)] {
        for number in 1..16 {
            let turn = figure(&direct(still(&[(number, 0.5, 0.5)]), picture), number).turn;
            assert_near!(turn * DVec3::Z, DVec3::Z, 0.2);
            assert_near!(turn * DVec3::Y, up, 0.3);
        }
    }
}
