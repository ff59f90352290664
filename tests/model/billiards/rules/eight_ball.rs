use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, Pocket, Stroke};
use parlour::model::games::billiards::rules::{
    Action, Call, Foul, Group, Ledger, Loss, Next, Penalty, Play, Position, Rack, Refusal, Ruleset,
    Stage, Verdict,
};

use super::{
    CUE, EIGHT_BALL, MISS, POCKET, POT, POT_AND_SCRATCH, Placed, announce, calling, game, hanging,
    launch, lined_up, parked, position, refusal, shoot,
};
use crate::billiards::ball;
use crate::english;
use crate::portable::test;

const THE_EIGHT: Call = Call::Pot(Ball::EIGHT, POCKET);

/// The shooter has the solids.
fn on_solids(options: Ruleset, balls: &[Placed]) -> Rack {
    Rack::resume(
        options,
        Position { solids: Some(Seat::First), ..position(balls) },
        Ledger::default(),
    )
    .unwrap()
}

fn open(options: Ruleset, number: u8) -> Rack {
    game(options, &[CUE, lined_up(number), parked(2), parked(8), parked(10)])
}

fn on_the_eight() -> Rack {
    on_solids(EIGHT_BALL, &[CUE, lined_up(8), parked(10)])
}

#[test]
fn the_first_legal_pot_sets_the_groups() {
    for (number, group, solids) in
        [(1, Group::Solids, Seat::First), (9, Group::Stripes, Seat::Second)]
    {
        let mut game = open(EIGHT_BALL, number);
        assert_eq!(shoot(&mut game, POT), Verdict::Legal(Play::TookGroup(group), Next::Same));
        assert_eq!((game.position().solids, game.position().shooter), (Some(solids), Seat::First));
    }
}

#[test]
fn a_pot_on_a_foul_stays_down_and_leaves_the_table_open() {
    let mut game = open(EIGHT_BALL, 1);
    shoot(&mut game, POT_AND_SCRATCH);
    assert_eq!((game.position().solids, game.position().layout[ball(1)]), (None, None));
}

#[test]
fn the_eight_may_not_be_hit_first_on_an_open_table_until_a_group_is_gone() {
    let mut both = game(EIGHT_BALL, &[CUE, lined_up(8), parked(1), parked(9)]);
    let wrong = Verdict::Illegal(Foul::WrongBall(Ball::EIGHT), Penalty::BallInHand);
    assert_eq!(shoot(&mut both, MISS), wrong);
    let mut one = game(EIGHT_BALL, &[CUE, lined_up(8), parked(9)]);
    assert_eq!(announce(&mut one, POT, THE_EIGHT), Verdict::Winning(Ball::EIGHT));
}

#[test]
fn a_pot_of_ones_own_group_keeps_the_turn() {
    let mut game = on_solids(EIGHT_BALL, &[CUE, lined_up(1), parked(8)]);
    assert_eq!(shoot(&mut game, POT), Verdict::Legal(Play::Potted(ball(1)), Next::Same));
    assert!(game.targets().eq([Ball::EIGHT]));
}

#[test]
fn the_other_group_may_not_be_hit_first() {
    let mut game = on_solids(EIGHT_BALL, &[CUE, lined_up(9), parked(1), parked(8)]);
    assert_eq!(
        shoot(&mut game, POT),
        Verdict::Illegal(Foul::WrongBall(ball(9)), Penalty::BallInHand)
    );
}

#[test]
fn pocketing_only_the_other_group_passes_the_turn() {
    let mut game = on_solids(EIGHT_BALL, &[CUE, lined_up(1), hanging(9), parked(8)]);
    let soft = Stroke { speed: 0.6, ..POT };
    assert_eq!(shoot(&mut game, soft), Verdict::Legal(Play::OpponentsBall, Next::Other));
}

#[test]
fn the_eight_in_the_called_pocket_wins_and_ends_the_rack() {
    let mut game = on_the_eight();
    assert_eq!(
        refusal(&game, Action::Shoot { stroke: POT, call: Call::Nothing }),
        Refusal::MustCall
    );
    assert_eq!(announce(&mut game, POT, THE_EIGHT), Verdict::Winning(Ball::EIGHT));
    assert_eq!(game.position().stage, Stage::Won(Seat::First));
    assert_eq!(refusal(&game, Action::Shoot { stroke: POT, call: Call::Nothing }), Refusal::Over);
}

#[test]
fn the_eight_in_another_pocket_loses() {
    let mut game = on_the_eight();
    let verdict = announce(&mut game, POT, Call::Pot(Ball::EIGHT, Pocket::SideLeft));
    assert_eq!(verdict, Verdict::Losing(Loss::UncalledEight(POCKET)));
    assert_eq!(game.position().stage, Stage::Won(Seat::Second));
    assert_eq!(
        english(&verdict),
        "The rack is lost: the 8-ball dropped in the left head pocket, which was not called."
    );
}

#[test]
fn the_eight_pocketed_early_loses() {
    let mut game = on_solids(EIGHT_BALL, &[CUE, lined_up(1), hanging(8)]);
    assert_eq!(shoot(&mut game, POT), Verdict::Losing(Loss::EarlyEight));
}

#[test]
fn the_eight_pocketed_on_a_foul_loses() {
    let verdict = announce(&mut on_the_eight(), POT_AND_SCRATCH, THE_EIGHT);
    assert_eq!(verdict, Verdict::Losing(Loss::EightOnFoul(Foul::Scratch)));
}

#[test]
fn the_eight_off_the_table_loses() {
    let (balls, stroke) = launch(8);
    let verdict = announce(&mut on_solids(EIGHT_BALL, &balls), stroke, THE_EIGHT);
    assert_eq!(verdict, Verdict::Losing(Loss::EightOffTable));
}

#[test]
fn a_scratch_on_the_eight_is_only_a_foul_if_it_stays_up() {
    let verdict =
        announce(&mut on_solids(EIGHT_BALL, &[CUE, parked(8)]), POT_AND_SCRATCH, THE_EIGHT);
    assert_eq!(verdict, Verdict::Illegal(Foul::Scratch, Penalty::BallInHand));
}

#[test]
fn when_every_shot_is_called_only_the_called_pot_counts() {
    let cases = [
        (Call::Pot(ball(1), POCKET), Play::TookGroup(Group::Solids), Next::Same),
        (Call::Pot(ball(1), Pocket::SideLeft), Play::NotAsCalled, Next::Other),
        (Call::Pot(ball(2), POCKET), Play::NotAsCalled, Next::Other),
        (Call::Safety, Play::Safety, Next::Other),
    ];
    for (call, play, next) in cases {
        let mut game = open(calling(EIGHT_BALL), 1);
        assert_eq!(announce(&mut game, POT, call), Verdict::Legal(play, next));
        assert_eq!(game.position().layout[ball(1)], None);
        assert_eq!(game.position().solids.is_some(), next == Next::Same);
    }
}

#[test]
fn a_call_that_the_rules_do_not_allow_is_refused() {
    let cases = [
        (calling(EIGHT_BALL), Call::Nothing, Refusal::MustCall),
        (calling(EIGHT_BALL), THE_EIGHT, Refusal::CannotCall(Ball::EIGHT)),
        (calling(EIGHT_BALL), Call::Pot(ball(5), POCKET), Refusal::CannotCall(ball(5))),
        (EIGHT_BALL, Call::Safety, Refusal::NoSafety),
        (EIGHT_BALL, Call::PushOut, Refusal::NoPushOut),
    ];
    for (options, call, reason) in cases {
        assert_eq!(refusal(&open(options, 1), Action::Shoot { stroke: POT, call }), reason);
    }
}
