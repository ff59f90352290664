//! A shot is shown by the clock.

use super::super::Figure;
use super::{
    LENGTH, PORTRAIT, ROLLING_DRAG, assert_near, ball, direct, figure, on_cloth, playing, rolling,
    still, table, two_second_roll,
};
use crate::model::games::billiards::physics::{BallState, DVec2, DVec3, RADIUS};

#[test]
fn a_ball_is_where_mechanics_puts_it_at_the_clocks_time() {
    for rate in [1.0, 0.25] {
        let mut director = direct(still(&[]), PORTRAIT);
        director.show(playing(&two_second_roll(), 1, rate), 100.0);
        for time in [0.0, 0.3, 1.0, 1.9] {
            director.advance(100.0 + time / rate);
            let run = ROLLING_DRAG * (2.0 * time - time * time / 2.0);
            assert_near!(figure(&director, 0).centre, on_cloth(0.5, 0.5 + run));
            assert_near!(director.remaining().unwrap(), (2.0 - time) / rate);
        }
    }
}

#[test]
fn the_end_is_reported_once_however_late_the_next_frame_comes() {
    let mut director = direct(playing(&two_second_roll(), 7, 1.0), PORTRAIT);
    assert_eq!((director.advance(1.99).played, director.is_moving()), (None, true));
    assert_eq!((director.advance(3600.0).played, director.is_moving()), (Some(7), false));
    assert_eq!((director.advance(3601.0).played, director.remaining()), (None, None));
    assert_near!(figure(&director, 0).centre, on_cloth(0.5, 0.6962));
}

#[test]
fn a_new_rate_goes_on_from_the_same_moment_and_a_new_id_starts_again() {
    let shot = two_second_roll();
    let mut director = direct(playing(&shot, 1, 1.0), PORTRAIT);
    director.show(playing(&shot, 1, 0.25), 1.5);
    assert_near!(director.remaining().unwrap(), 0.5 / 0.25);
    director.show(playing(&shot, 2, 0.25), 1.6);
    assert_near!(director.remaining().unwrap(), 2.0 / 0.25);
}

#[test]
fn a_clock_that_goes_back_does_not_rewind_the_shot() {
    let mut director = direct(playing(&two_second_roll(), 1, 1.0), PORTRAIT);
    director.advance(1.5);
    director.advance(0.5);
    assert_near!(director.remaining().unwrap(), 0.5);
}

#[test]
fn a_playback_ends_even_at_a_rate_of_zero() {
    let mut director = direct(playing(&two_second_roll(), 1, 0.0), PORTRAIT);
    assert_eq!(director.advance(3600.0).played, Some(1));
}

#[test]
fn a_potted_ball_sinks_into_its_hole_and_fades_before_the_playback_ends() {
    let start = rolling(on_cloth(0.2, LENGTH / 2.0), DVec3::NEG_X);
    let shot = table().simulate([(ball(3), start)]).unwrap();
    let (mut director, dropped) = (direct(playing(&shot, 1, 1.0), PORTRAIT), shot.duration());
    director.advance(dropped + 1e-7);
    assert_near!(figure(&director, 3).centre, on_cloth(-0.008, LENGTH / 2.0));
    assert_near!(figure(&director, 3).opacity, 1.0);

    assert_eq!(director.advance(dropped + 0.4).played, None);
    let Figure { centre, opacity, .. } = figure(&director, 3);
    assert_near!(centre.truncate(), DVec2::new(-0.073, LENGTH / 2.0));
    assert!(centre.z < -RADIUS && opacity < 0.5);

    assert_eq!(director.advance(dropped + 0.6).played, Some(1));
    assert_eq!(director.figures(), []);
}

#[test]
fn a_ball_that_flies_off_carries_on_outwards_and_is_gone_at_the_end() {
    let start = BallState {
        position: DVec3::new(0.1, 0.5, 0.2),
        velocity: DVec3::NEG_X,
        spin: DVec3::ZERO,
    };
    let shot = table().simulate([(ball(3), start)]).unwrap();
    let mut director = direct(playing(&shot, 1, 1.0), PORTRAIT);
    director.advance(0.5);
    let centre = figure(&director, 3).centre;
    assert_near!(centre.truncate(), DVec2::new(-0.4, 0.5));
    assert!(centre.z < 0.0);
    director.advance(1.0);
    assert_eq!(director.figures(), []);
}
