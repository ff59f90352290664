use parlour::model::games::billiards::flow::{Declaration, Move, Series, SetUp};
use parlour::model::games::billiards::physics::{Ball, DVec2, Pocket, Stroke};
use parlour::model::games::billiards::rules::{Action, Choice};
use proptest::prelude::*;
use proptest::sample::select;

use super::terms;
use crate::billiards::rules::{EIGHT_BALL, NINE_BALL, PRACTICE};

fn any_move() -> impl Strategy<Value = Move> {
    let ball = || select(Ball::all().collect::<Vec<_>>());
    let stroke = (-7.0..7.0, 0.0..10.0, -0.6..0.6, 0.0..0.8).prop_map(
        |(direction, speed, side, elevation)| Stroke {
            direction,
            speed,
            side,
            height: 0.1,
            elevation,
        },
    );
    let declared = (prop::option::of(ball()), prop::option::of(select(&Pocket::ALL)), 0..4)
        .prop_map(|(ball, pocket, kind)| Declaration {
            ball,
            pocket,
            is_safety: kind == 0,
            is_push_out: kind == 1,
        });
    let choices = &[Choice::PlayOn, Choice::TakeInHand, Choice::HandBack, Choice::Rerack];
    prop_oneof![
        4 => Just(Move::Strike),
        2 => stroke.prop_map(Move::Aim),
        2 => select(choices).prop_map(|choice| Move::Play(Action::Choose { choice, seed: 1 })),
        1 => declared.prop_map(Move::Declare),
        1 => (ball(), 0.0..1.0, 0.0..2.0).prop_map(|(ball, x, y)| Move::Play(Action::Place(ball, DVec2::new(x, y)))),
        1 => ball().prop_map(Move::Restore),
        1 => select(&SetUp::ALL).prop_map(|set_up| Move::SetUp(set_up, 2)),
        1 => select(&[Move::Undo, Move::Rematch(3)]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::seeded() })]

    #[test]
    fn a_refusal_changes_nothing_and_every_state_resumes(
        game in select(&[EIGHT_BALL, NINE_BALL, PRACTICE]),
        call_every_shot: bool,
        moves in prop::collection::vec(any_move(), 40),
    ) {
        let mut agreed = terms(game);
        agreed.options.call_every_shot = call_every_shot;
        let mut series = Series::new(agreed, 1).unwrap();
        for next in moves {
            let before = series.clone();
            if series.apply(next).is_err() {
                prop_assert_eq!(&series, &before);
                continue;
            }
            let resumed = Series::from_snapshot(&series.snapshot()).unwrap();
            prop_assert_eq!(resumed.snapshot(), series.snapshot());
            prop_assert_eq!(resumed.game().position(), series.game().position());
            prop_assert_eq!(resumed.last_shot(), series.last_shot());
        }
    }
}
