//! Ball in hand, spotting and practice.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, DVec2, RADIUS, Stroke};
use parlour::model::games::billiards::rules::{
    Action, Area, Foul, Ledger, Next, Penalty, Play, Position, Rack, Refusal, Stage, Verdict,
    foot_spot,
};

use super::{
    CUE, EIGHT_BALL, NINE_BALL, POT_AND_SCRATCH, PRACTICE, Placed, WHIFF, game, lined_up, parked,
    position, refusal, shoot,
};
use crate::billiards::{DIAMETER, LENGTH, UP, assert_near, ball, table};
use crate::portable::test;

fn in_hand(area: Area, balls: &[Placed]) -> Rack {
    Rack::resume(EIGHT_BALL, Position { in_hand: Some(area), ..position(balls) }, Ledger::default())
        .unwrap()
}

fn place(number: u8, x: f64, y: f64) -> Action {
    Action::Place(ball(number), DVec2::new(x, y))
}

#[test]
fn the_cue_ball_in_hand_goes_on_any_free_cloth() {
    let mut game = in_hand(Area::Anywhere, &[CUE, lined_up(8)]);
    assert_eq!(refusal(&game, place(0, 0.25, 0.2)), Refusal::Occupied(Ball::EIGHT));
    assert_eq!(refusal(&game, place(8, 0.5, 0.5)), Refusal::NotInHand(Ball::EIGHT));
    assert_eq!(refusal(&game, Action::Remove(Ball::EIGHT)), Refusal::NotInHand(Ball::EIGHT));
    for (x, y) in [(0.02, 0.5), (0.0, 0.0), (-0.1, 0.5), (f64::NAN, 0.5), (0.5, f64::INFINITY)] {
        assert_eq!(refusal(&game, place(0, x, y)), Refusal::OffTheCloth);
    }
    game.apply(place(0, RADIUS, 1.5)).unwrap();
    assert_eq!(game.position().layout[Ball::CUE], Some(DVec2::new(RADIUS, 1.5)));
}

#[test]
fn the_cue_ball_cannot_be_moved_unless_it_is_in_hand() {
    let game = game(EIGHT_BALL, &[CUE, parked(8)]);
    assert_eq!(refusal(&game, place(0, 0.5, 0.5)), Refusal::NotInHand(Ball::CUE));
}

#[test]
fn the_breaker_places_the_cue_ball_behind_the_head_string() {
    let mut game = Rack::new(NINE_BALL, Seat::First, 1);
    assert_eq!(refusal(&game, place(0, 0.2, LENGTH / 4.0)), Refusal::PastHeadString);
    assert_eq!(game.apply(place(0, 0.2, 0.49)), Ok(()));
}

#[test]
fn from_behind_the_head_string_the_cue_ball_must_cross_it_first() {
    let balls = [(0, 0.5, 0.4), (1, 0.5, 0.1), parked(2), (8, 0.1, 1.0)];
    let direct = shoot(&mut in_hand(Area::BehindHeadString, &balls), Stroke::level(-UP, 0.5));
    assert_eq!(direct, Verdict::Illegal(Foul::BehindHeadString, Penalty::BallInHand));
    let kick = shoot(&mut in_hand(Area::BehindHeadString, &balls), Stroke::level(UP, 2.0));
    assert_eq!(kick, Verdict::Legal(Play::Missed, Next::Other));
}

#[test]
fn if_every_legal_ball_is_behind_the_head_string_the_nearest_is_spotted() {
    let balls = [CUE, lined_up(1), (2, 0.8, 0.2), (9, 0.8, 0.4), parked(8)];
    let mut game = Rack::resume(
        EIGHT_BALL,
        Position { stage: Stage::Break, ..position(&balls) },
        Ledger::default(),
    )
    .unwrap();
    shoot(&mut game, POT_AND_SCRATCH);
    assert_eq!(game.position().layout[ball(9)], Some(foot_spot(&table())));
    assert_eq!(game.position().layout[ball(2)], Some(DVec2::new(0.8, 0.2)));
}

/// How far behind the foot spot the 9 goes, when balls lie at these distances behind it.
fn spotted_among(distances: &[f64]) -> f64 {
    let spot = foot_spot(&table());
    let blockers =
        (1..).zip(distances).map(|(number, distance)| (number, spot.x, spot.y + distance));
    let mut game = game(NINE_BALL, &blockers.chain([CUE, lined_up(9)]).collect::<Vec<_>>());
    shoot(&mut game, POT_AND_SCRATCH);
    game.position().layout[Ball::NINE].unwrap().y - spot.y
}

#[test]
fn a_ball_is_spotted_close_behind_any_that_are_in_the_way() {
    assert_near(spotted_among(&[-0.01]), DIAMETER - 0.01, 1e-6);
    assert_near(spotted_among(&[0.0, 0.1, 0.3]), 0.1 + DIAMETER, 1e-6);
}

#[test]
fn a_ball_is_spotted_in_front_when_there_is_no_room_behind() {
    assert_near(spotted_among(&[0.0, 0.11, 0.22, 0.33, 0.44]), -DIAMETER, 1e-6);
}

#[test]
fn practice_has_no_fouls_and_brings_the_cue_ball_back() {
    let mut game = game(PRACTICE, &[CUE, lined_up(8)]);
    let potted = Verdict::Legal(Play::Potted(Ball::EIGHT), Next::Same);
    assert_eq!(shoot(&mut game, POT_AND_SCRATCH), potted);
    assert_eq!(shoot(&mut game, WHIFF), Verdict::Legal(Play::Missed, Next::Same));
    assert_eq!((game.position().shooter, game.position().layout.iter().count()), (Seat::First, 1));
}

#[test]
fn in_practice_any_ball_can_be_moved_or_taken_off() {
    let mut game = Rack::new(PRACTICE, Seat::First, 1);
    game.apply(Action::Remove(ball(3))).unwrap();
    assert_eq!(game.position().layout[ball(3)], None);
    game.apply(place(3, 0.2, 0.2)).unwrap();
    assert_eq!(game.position().layout[ball(3)], Some(DVec2::splat(0.2)));
    assert_eq!(refusal(&game, Action::Remove(Ball::CUE)), Refusal::CueBallNeeded);
}
