//! Each thing that the rules leave to a player.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, Pocket};
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::{
    Action, Area, Call, Choice, Next, Play, Position, Question, Rack, Stage, Verdict,
};

use super::{
    EASY_POT, EIGHT_BALL, NINE_BALL, PRACTICE, SNOOKER, after, calling, decide, game, played,
    position, resumed, verdict,
};
use crate::billiards::ball;
use crate::portable::test;

fn answer(game: &Rack) -> Choice {
    let actions = decide(game, Level::Easy, 0);
    after(game, &actions);
    let [Action::Choose { choice, .. }] = actions[..] else { panic!("{actions:?}") };
    choice
}

fn call(game: &Rack) -> Call {
    let actions = decide(game, Level::Medium, 0);
    after(game, &actions);
    let [.., Action::Shoot { call, .. }] = actions[..] else { panic!("{actions:?}") };
    call
}

#[test]
fn a_pot_is_called_only_when_it_must_be() {
    assert_eq!(call(&game(NINE_BALL, &EASY_POT)), Call::Nothing);
    assert_eq!(call(&game(calling(NINE_BALL), &EASY_POT)), Call::Pot(ball(1), Pocket::HeadLeft));
}

#[test]
fn the_eight_is_called_even_on_an_open_table() {
    for solids in [Some(Seat::First), None] {
        let balls = position(&[(0, 0.4, 0.4), (8, 0.15, 0.15), (9, 0.5, 1.9)]);
        let game = resumed(EIGHT_BALL, Position { solids, ..balls });
        assert_eq!(verdict(&played(&game, Level::Medium, 0)), Verdict::Winning(Ball::EIGHT));
    }
}

#[test]
fn ball_in_hand_turns_a_snooker_into_a_pot() {
    let game = resumed(NINE_BALL, Position { in_hand: Some(Area::Anywhere), ..position(&SNOOKER) });
    let pot = Verdict::Legal(Play::Potted(ball(1)), Next::Same);
    assert_eq!(verdict(&played(&game, Level::Medium, 0)), pot);
}

#[test]
fn from_behind_the_head_string_it_passes_over_a_ball_that_lies_there() {
    let balls = position(&[(0, 0.3, 0.3), (1, 0.1, 0.1), (2, 0.88, 0.93), (8, 0.5, 1.7)]);
    let in_hand = Some(Area::BehindHeadString);
    let game = resumed(EIGHT_BALL, Position { in_hand, solids: Some(Seat::First), ..balls });
    let pot = Verdict::Legal(Play::Potted(ball(2)), Next::Same);
    assert_eq!(verdict(&played(&game, Level::Medium, 0)), pot);
}

#[test]
fn on_two_fouls_it_escapes_a_snooker_by_a_cushion() {
    let game = resumed(NINE_BALL, Position { fouls: [2, 0], ..position(&SNOOKER) });
    assert_eq!(played(&game, Level::Medium, 0).position().fouls, [0, 0]);
}

#[test]
fn it_pushes_out_only_from_a_bad_place() {
    let hemmed_in = [
        (0, 0.03, 0.6),
        (1, 0.5, 1.4),
        (6, 0.03, 0.66),
        (7, 0.082, 0.63),
        (8, 0.082, 0.57),
        (9, 0.03, 0.54),
    ];
    let may_push = |balls| resumed(NINE_BALL, Position { stage: Stage::MayPushOut, ..balls });
    assert_eq!(call(&may_push(position(&hemmed_in))), Call::PushOut);
    assert_eq!(call(&may_push(position(&EASY_POT))), Call::Nothing);
}

#[test]
fn after_a_push_out_it_takes_a_pot_and_hands_back_a_snooker() {
    let stage = Stage::Choosing(Question::PushOut);
    let asked = |balls| resumed(NINE_BALL, Position { stage, ..balls });
    assert_eq!(answer(&asked(position(&EASY_POT))), Choice::PlayOn);
    assert_eq!(answer(&asked(position(&SNOOKER))), Choice::HandBack);
}

#[test]
fn after_a_faulty_break_it_plays_on_only_from_a_good_place() {
    let good = position(&[(0, 0.4, 0.4), (1, 0.15, 0.15), (8, 0.5, 1.5), (9, 0.8, 1.7)]);
    let racked = Rack::new(EIGHT_BALL, Seat::First, 0).position().layout.clone();
    let bad = Position { layout: racked, ..good.clone() };
    for (question, otherwise) in [
        (Question::IllegalBreak, Choice::Rerack),
        (Question::EightOnBreak, Choice::Rerack),
        (Question::FoulOnBreak, Choice::TakeInHand),
    ] {
        let stage = Stage::Choosing(question);
        let answers = [&good, &bad]
            .map(|balls| answer(&resumed(EIGHT_BALL, Position { stage, ..balls.clone() })));
        assert_eq!(answers, [Choice::PlayOn, otherwise], "{question:?}");
    }
}

#[test]
fn it_strikes_the_cue_ball_on_an_empty_practice_table() {
    let game = game(PRACTICE, &[(0, 0.5, 0.5)]);
    assert_ne!(played(&game, Level::Easy, 0).position().layout, game.position().layout);
}

#[test]
fn it_does_nothing_once_the_rack_is_over() {
    let game =
        resumed(NINE_BALL, Position { stage: Stage::Won(Seat::First), ..position(&EASY_POT) });
    assert_eq!(decide(&game, Level::Expert, 0), []);
}
