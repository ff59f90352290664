use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, EventKind, Shot, Stroke};
use parlour::model::games::billiards::rules::{
    Area, Call, Choice, Foul, Ledger, Next, Penalty, Play, Position, Question, Rack, Ruleset,
    Stage, Verdict, foot_spot,
};

use super::{
    CUE, EIGHT_BALL, MISS, NINE_BALL, POT, POT_AND_SCRATCH, Placed, calling, choose, hanging,
    launch, lined_up, parked, position, shoot,
};
use crate::billiards::{UP, ball, table};
use crate::portable::test;

/// Judges a simple shot as if it were the break.
fn break_with(options: Ruleset, balls: &[Placed], stroke: Stroke) -> (Verdict, Rack) {
    let mut game = Rack::resume(
        options,
        Position { stage: Stage::Break, ..position(balls) },
        Ledger::default(),
    )
    .unwrap();
    (shoot(&mut game, stroke), game)
}

fn object_balls_at_cushions(shot: &Shot) -> usize {
    let hits = shot.events().iter().filter(|event| matches!(event.kind, EventKind::Cushion(_)));
    (1..=15).filter(|&number| hits.clone().any(|event| event.ball == ball(number))).count()
}

#[test]
fn a_dry_break_must_drive_four_balls_to_rails() {
    for options in [EIGHT_BALL, NINE_BALL] {
        let game = Rack::new(options, Seat::First, 1);
        let mut counts = Vec::new();
        for step in 10..100 {
            let outcome = game.preview(Stroke::level(UP, f64::from(step) * 0.06), Call::Nothing);
            let outcome = outcome.unwrap();
            if outcome.shot.pocketed().count() == 0 {
                let count = object_balls_at_cushions(&outcome.shot);
                let is_weak = matches!(outcome.verdict, Verdict::Illegal(Foul::WeakBreak, _));
                assert_eq!(is_weak, count < 4);
                counts.push(count);
            }
        }
        assert!(counts.contains(&3) && counts.contains(&4), "{counts:?}");
    }
}

#[test]
fn a_pot_on_the_break_needs_no_call_keeps_the_turn_and_leaves_the_table_open() {
    let (verdict, game) = break_with(calling(EIGHT_BALL), &[CUE, lined_up(1), parked(8)], POT);
    assert_eq!(verdict, Verdict::Legal(Play::Potted(ball(1)), Next::Same));
    assert_eq!((game.position().solids, game.position().stage), (None, Stage::Play));
}

#[test]
fn after_an_illegal_break_the_opponent_plays_on_or_has_a_new_rack() {
    let (verdict, game) = break_with(EIGHT_BALL, &[CUE, lined_up(1), parked(8)], MISS);
    assert_eq!(verdict, Verdict::Illegal(Foul::WeakBreak, Penalty::Choice(Question::IllegalBreak)));
    let as_it_lies = Position { stage: Stage::Play, in_hand: None, ..game.position().clone() };
    assert_eq!((as_it_lies.shooter, choose(&game, Choice::PlayOn)), (Seat::Second, as_it_lies));
    for (choice, breaker) in
        [(Choice::Rerack, Seat::Second), (Choice::RerackForOpponent, Seat::First)]
    {
        assert_eq!(&choose(&game, choice), Rack::new(EIGHT_BALL, breaker, 1).position());
    }
}

#[test]
fn a_scratch_on_the_break_gives_ball_in_hand_behind_the_head_string() {
    let (verdict, game) = break_with(EIGHT_BALL, &[CUE, lined_up(1), parked(8)], POT_AND_SCRATCH);
    assert_eq!(verdict, Verdict::Illegal(Foul::Scratch, Penalty::BehindHeadString));
    assert_eq!(game.position().in_hand, Some(Area::BehindHeadString));
}

#[test]
fn the_eight_on_the_break_is_spotted_or_racked_again() {
    let foul = Verdict::Illegal(Foul::Scratch, Penalty::Choice(Question::EightOnBreak));
    let cases = [
        (POT, Verdict::Legal(Play::EightOnBreak, Next::Same), Seat::First, None),
        (POT_AND_SCRATCH, foul, Seat::Second, Some(Area::BehindHeadString)),
    ];
    for (stroke, expected, chooser, in_hand) in cases {
        let (verdict, game) =
            break_with(EIGHT_BALL, &[CUE, lined_up(8), parked(1), parked(9)], stroke);
        assert_eq!(verdict, expected);
        let spotted = choose(&game, Choice::PlayOn);
        assert_eq!(spotted.layout[Ball::EIGHT], Some(foot_spot(&table())));
        assert_eq!((spotted.shooter, spotted.in_hand), (chooser, in_hand));
        assert_eq!(&choose(&game, Choice::Rerack), Rack::new(EIGHT_BALL, chooser, 1).position());
    }
}

#[test]
fn the_eight_off_the_table_on_the_break_is_spotted_and_no_loss() {
    let (balls, stroke) = launch(8);
    let (verdict, game) = break_with(EIGHT_BALL, &balls, stroke);
    assert!(matches!(verdict, Verdict::Illegal(Foul::OffTable(Ball::EIGHT), _)));
    assert_eq!(game.position().layout[Ball::EIGHT], Some(foot_spot(&table())));
}

#[test]
fn an_object_ball_off_the_table_lets_the_opponent_play_on_or_take_ball_in_hand() {
    let rack = Rack::new(EIGHT_BALL, Seat::First, 1);
    let strokes = (0..400)
        .map(|step| Stroke { elevation: f64::from(step) * 0.001, ..Stroke::level(UP, 9.0) });
    let outcome = (strokes.map(|stroke| rack.preview(stroke, Call::Nothing).unwrap()))
        .find(|outcome| outcome.position.stage == Stage::Choosing(Question::FoulOnBreak))
        .unwrap();
    assert!(
        matches!(outcome.verdict, Verdict::Illegal(Foul::OffTable(ball), _) if ball != Ball::CUE)
    );
    let game = Rack::resume(EIGHT_BALL, outcome.position, Ledger::default()).unwrap();
    assert_eq!(choose(&game, Choice::PlayOn).in_hand, None);
    assert_eq!(choose(&game, Choice::TakeInHand).in_hand, Some(Area::BehindHeadString));
}

#[test]
fn the_nine_on_the_break_wins() {
    let (verdict, _) = break_with(calling(NINE_BALL), &[CUE, lined_up(1), hanging(9)], POT);
    assert_eq!(verdict, Verdict::Winning(Ball::NINE));
}

#[test]
fn only_a_clean_nine_ball_break_is_followed_by_a_push_out() {
    let balls = [CUE, lined_up(1), parked(9)];
    assert_eq!(break_with(NINE_BALL, &balls, POT).1.position().stage, Stage::MayPushOut);
    let (verdict, game) = break_with(NINE_BALL, &balls, MISS);
    assert_eq!(verdict, Verdict::Illegal(Foul::WeakBreak, Penalty::BallInHand));
    assert_eq!(game.position().stage, Stage::Play);
}
