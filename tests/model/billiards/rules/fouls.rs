//! The fouls that both games share.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, RADIUS, Stroke};
use parlour::model::games::billiards::rules::{Area, Foul, Next, Penalty, Play, Verdict};

use super::{
    CUE, EIGHT_BALL, MISS, NINE_BALL, NUDGE, POT_AND_SCRATCH, Placed, WHIFF, game, launch,
    lined_up, parked, shoot,
};
use crate::billiards::{UP, ball};
use crate::portable::test;

/// The foul that both games call, if any.
#[track_caller]
fn foul(balls: &[Placed], stroke: Stroke) -> Option<Foul> {
    let [eight_ball, nine_ball] = [EIGHT_BALL, NINE_BALL].map(|options| {
        let mut game = game(options, &[balls, &[parked(8), parked(9)]].concat());
        let verdict = shoot(&mut game, stroke);
        assert_eq!(game.position().shooter, Seat::Second);
        assert!(game.position().layout[Ball::CUE].is_some());
        if let Verdict::Illegal(foul, Penalty::BallInHand) = verdict {
            assert_eq!(game.position().in_hand, Some(Area::Anywhere));
            return Some(foul);
        }
        assert_eq!(verdict, Verdict::Legal(Play::Missed, Next::Other));
        assert_eq!(game.position().in_hand, None);
        None
    });
    assert_eq!(eight_ball, nine_ball);
    eight_ball
}

#[test]
fn a_legal_miss_passes_the_turn() {
    assert_eq!(foul(&[CUE, lined_up(1)], MISS), None);
}

#[test]
fn pocketing_the_cue_ball_is_a_foul() {
    assert_eq!(foul(&[CUE, lined_up(1)], POT_AND_SCRATCH), Some(Foul::Scratch));
}

#[test]
fn any_ball_off_the_table_is_a_foul() {
    let jump = Stroke { elevation: 0.6, ..Stroke::level(0.0, 7.0) };
    assert_eq!(foul(&[CUE, lined_up(1)], jump), Some(Foul::OffTable(Ball::CUE)));
    let (balls, stroke) = launch(1);
    assert_eq!(foul(&balls, stroke), Some(Foul::OffTable(ball(1))));
}

#[test]
fn hitting_nothing_is_a_foul() {
    assert_eq!(foul(&[CUE, lined_up(1)], WHIFF), Some(Foul::NoContact));
}

#[test]
fn shooting_away_from_a_frozen_ball_is_no_hit() {
    assert_eq!(foul(&[CUE, (1, 0.3 - 2.0 * RADIUS, 0.3)], WHIFF), Some(Foul::NoContact));
}

#[test]
fn reaching_no_rail_is_a_foul() {
    assert_eq!(foul(&[CUE, lined_up(1)], NUDGE), Some(Foul::NoRail));
}

#[test]
fn a_rail_before_contact_does_not_count() {
    let kick = Stroke::level(2.0 * UP, 0.4);
    assert_eq!(foul(&[(0, 0.1, 0.5), (1, 0.2, 0.5)], kick), Some(Foul::NoRail));
}

#[test]
fn a_ball_frozen_to_a_rail_does_not_count_for_that_rail() {
    let soft = Stroke::level(2.0 * UP, 0.15);
    assert_eq!(foul(&[(0, 0.12, 0.5), (1, RADIUS, 0.5)], soft), Some(Foul::NoRail));
    assert_eq!(foul(&[(0, 0.12, 0.5), (1, RADIUS + 0.002, 0.5)], soft), None);
}

#[test]
fn a_frozen_ball_counts_once_it_has_left_the_rail_and_come_back() {
    let draw = Stroke { height: -0.5, ..Stroke::level(0.0, 0.25) };
    assert_eq!(foul(&[(0, RADIUS, 0.5), (1, 0.088, 0.5)], draw), None);
}

#[test]
fn a_split_hit_goes_to_the_shooter() {
    for (left, right) in [(1, 2), (2, 1)] {
        let balls = [(0, 0.5, 0.5), (left, 0.46, 0.7), (right, 0.54, 0.7), parked(9)];
        let verdict = shoot(&mut game(NINE_BALL, &balls), Stroke::level(UP, 1.0));
        assert!(matches!(verdict, Verdict::Legal(..)), "{verdict:?}");
    }
}
