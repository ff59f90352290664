use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, Pocket};
use parlour::model::games::billiards::rules::{
    Action, Call, Choice, Foul, Ledger, Loss, Next, Penalty, Play, Position, Question, Rack,
    Refusal, Stage, Verdict, foot_spot,
};

use super::{
    CUE, MISS, NINE_BALL, POCKET, POT, POT_AND_SCRATCH, Placed, WHIFF, announce, calling, choose,
    game, hanging, launch, lined_up, parked, position, refusal, shoot,
};
use crate::billiards::{ball, table};
use crate::english;
use crate::portable::test;

fn after_break(balls: &[Placed]) -> Rack {
    Rack::resume(
        NINE_BALL,
        Position { stage: Stage::MayPushOut, ..position(balls) },
        Ledger::default(),
    )
    .unwrap()
}

#[track_caller]
fn assert_nine_is_spotted(game: &Rack) {
    assert_eq!(game.position().layout[Ball::NINE], Some(foot_spot(&table())));
}

#[test]
fn the_lowest_ball_must_be_hit_first() {
    let mut wrong = game(NINE_BALL, &[CUE, lined_up(3), parked(2), parked(9)]);
    assert_eq!(
        shoot(&mut wrong, POT),
        Verdict::Illegal(Foul::WrongBall(ball(3)), Penalty::BallInHand)
    );
    assert_eq!(wrong.position().layout[ball(3)], None);
    let mut right = game(NINE_BALL, &[CUE, lined_up(2), parked(3), parked(9)]);
    assert_eq!(shoot(&mut right, POT), Verdict::Legal(Play::Potted(ball(2)), Next::Same));
}

#[test]
fn the_nine_wins_by_a_combination() {
    let mut game = game(NINE_BALL, &[CUE, lined_up(1), hanging(9)]);
    assert_eq!(shoot(&mut game, POT), Verdict::Winning(Ball::NINE));
    assert_eq!(game.position().stage, Stage::Won(Seat::First));
}

#[test]
fn the_nine_is_spotted_after_a_foul_or_leaving_the_table() {
    let (balls, stroke) = launch(9);
    for (balls, stroke) in [([CUE, lined_up(9)], POT_AND_SCRATCH), (balls, stroke)] {
        let mut game = game(NINE_BALL, &balls);
        assert!(matches!(shoot(&mut game, stroke), Verdict::Illegal(..)));
        assert_nine_is_spotted(&game);
    }
}

#[test]
fn a_push_out_needs_no_contact_and_may_be_handed_back() {
    let mut game = after_break(&[CUE, parked(9)]);
    assert_eq!(
        announce(&mut game, WHIFF, Call::PushOut),
        Verdict::Legal(Play::PushOut, Next::Other)
    );
    assert_eq!(game.position().stage, Stage::Choosing(Question::PushOut));
    assert_eq!(
        refusal(&game, Action::Shoot { stroke: POT, call: Call::Nothing }),
        Refusal::MustChoose
    );
    assert_eq!(
        refusal(&game, Action::Choose { choice: Choice::Rerack, seed: 0 }),
        Refusal::NotOffered
    );
    for (choice, seat) in [(Choice::PlayOn, Seat::Second), (Choice::HandBack, Seat::First)] {
        let next = choose(&game, choice);
        assert_eq!((next.shooter, next.stage, next.in_hand), (seat, Stage::Play, None));
    }
}

#[test]
fn the_nine_is_spotted_after_a_push_out() {
    let mut game = after_break(&[CUE, lined_up(9)]);
    assert_eq!(announce(&mut game, POT, Call::PushOut), Verdict::Legal(Play::PushOut, Next::Other));
    assert_nine_is_spotted(&game);
}

#[test]
fn a_scratch_on_a_push_out_is_still_a_foul() {
    let verdict = announce(&mut after_break(&[CUE, parked(9)]), POT_AND_SCRATCH, Call::PushOut);
    assert_eq!(verdict, Verdict::Illegal(Foul::Scratch, Penalty::BallInHand));
}

#[test]
fn the_push_out_lapses_after_one_shot() {
    let mut game = after_break(&[CUE, lined_up(1), parked(9)]);
    shoot(&mut game, POT);
    assert_eq!(
        refusal(&game, Action::Shoot { stroke: POT, call: Call::PushOut }),
        Refusal::NoPushOut
    );
}

#[test]
fn three_fouls_in_a_row_lose_after_a_warning() {
    let mut game = game(NINE_BALL, &[CUE, parked(9)]);
    let verdicts = [(); 5].map(|()| shoot(&mut game, WHIFF));
    assert_eq!(verdicts[..2], [Verdict::Illegal(Foul::NoContact, Penalty::BallInHand); 2]);
    assert_eq!(verdicts[2..4], [Verdict::Illegal(Foul::NoContact, Penalty::LastWarning); 2]);
    assert!(english(&verdicts[2]).ends_with("two fouls in a row, and a third loses."));
    assert_eq!(verdicts[4], Verdict::Losing(Loss::ThirdFoul(Foul::NoContact)));
    assert_eq!(game.position().stage, Stage::Won(Seat::Second));
}

#[test]
fn a_legal_shot_clears_only_the_shooters_fouls() {
    let before = Position { fouls: [2, 2], ..position(&[CUE, lined_up(9)]) };
    let mut game = Rack::resume(NINE_BALL, before, Ledger::default()).unwrap();
    shoot(&mut game, MISS);
    assert_eq!(game.position().fouls, [0, 2]);
}

#[test]
fn when_every_shot_is_called_an_uncalled_nine_is_spotted() {
    let mut game = game(calling(NINE_BALL), &[CUE, lined_up(9)]);
    let called = game.preview(POT, Call::Pot(Ball::NINE, POCKET)).unwrap();
    assert_eq!(called.verdict, Verdict::Winning(Ball::NINE));
    let verdict = announce(&mut game, POT, Call::Pot(Ball::NINE, Pocket::FootLeft));
    assert_eq!(verdict, Verdict::Legal(Play::NotAsCalled, Next::Other));
    assert_nine_is_spotted(&game);
}
