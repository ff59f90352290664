use super::*;
use crate::model::Chair;
use crate::model::aids::{Aids, Calls};

/// The first player has `aids`.
fn aided(kind: Kind, aids: Aids) -> Ruleset {
    let mut ruleset = Ruleset::new(kind);
    ruleset.company.aids[Chair::First] = aids;
    ruleset
}

fn with_start(kind: Kind, steps: u8) -> Ruleset {
    aided(kind, Aids::default().with_start(steps))
}

#[test]
fn one_player_can_be_spared_every_call_and_another_made_to_call_every_shot() {
    let spared = Aids::default().with_calls(Calls::Never);
    let game = lined_up(aided(Kind::EightBall, spared), &[8, 9]);
    let mut game = amended(&game, |position, _| position.solids = Some(First));
    assert_eq!(pot(&mut game, Call::Nothing), Verdict::Winning(Ball::EIGHT));

    for (kind, calls, own) in
        [(Kind::TenBall, Calls::Never, false), (Kind::NineBall, Calls::Always, true)]
    {
        let mut game = lined_up(
            aided(kind, Aids::default().with_calls(calls)),
            &[1, 9, 10][..if own { 2 } else { 3 }],
        );
        assert_eq!(game.needs_call(), own);
        tap(&mut game, calling(ball(1)));
        assert_eq!(game.needs_call(), !own);
    }
}

#[test]
fn a_start_in_points_never_wins_by_itself() {
    let starts = [
        (Kind::Snooker, 2, 14),
        (Kind::StraightPool, 3, 9),
        (Kind::ThreeCushion, 5, 4),
        (Kind::SixRed, 200, 35),
    ];
    for (kind, steps, points) in starts {
        assert_eq!(Rack::new(with_start(kind, steps), Second, 1).ledger().points, [points, 0]);
    }
}

#[test]
fn a_start_at_eight_ball_leaves_the_table_once_the_groups_are_known() {
    for (steps, left) in [(2, vec![2, 3, 8, 9, 10]), (5, vec![2, 8, 9, 10])] {
        let mut game = lined_up(with_start(Kind::EightBall, steps), &[1, 2, 3, 4, 5, 8, 9, 10]);
        pot(&mut game, Call::Nothing);
        assert!(layout(&game).object_balls().map(|(ball, _)| ball.number()).eq(left));
    }
}

#[test]
fn a_start_at_nine_ball_wins_on_an_earlier_ball() {
    for (number, verdict) in
        [(7, Verdict::Winning(ball(7))), (6, Verdict::Legal(Play::Potted(ball(6)), Next::Same))]
    {
        assert_eq!(
            pot(&mut lined_up(with_start(Kind::NineBall, 2), &[number, 9]), Call::Nothing),
            verdict
        );
    }
}

#[test]
fn a_start_is_more_lives_at_killer_and_balls_that_come_back_at_cutthroat() {
    assert_eq!(Rack::new(with_start(Kind::Killer, 2), First, 1).ledger().turns.lives[First], 5);
    let game = lined_up(with_start(Kind::Cutthroat, 1), &[1, 6, 11]);
    let mut game = amended(&game, |_, ledger| ledger.turns.up = Chair::Second);
    pot(&mut game, Call::Nothing);
    assert_eq!(
        (layout(&game)[ball(1)], game.ledger().turns.lives[First]),
        (Some(foot_spot(game.table())), 0)
    );
}
