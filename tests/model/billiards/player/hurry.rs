//! The caller may stop the thinking at any step.

use parlour::model::games::billiards::player::{Level, Thinker};
use parlour::model::games::billiards::rules::{Next, Verdict};

use super::{EASY_POT, NINE_BALL, SNOOKER, after, decide, decide_within, game, verdict};
use crate::portable::test;

#[test]
fn however_soon_it_is_stopped_it_makes_a_plain_cut() {
    let game = game(NINE_BALL, &[(0, 0.3, 0.55), (1, 0.15, 0.15), (9, 0.8, 1.7)]);
    for steps in 0..4 {
        let potted = after(&game, &decide_within(steps, &game, Level::Expert, 0));
        assert!(matches!(verdict(&potted), Verdict::Legal(_, Next::Same)), "{steps} steps");
    }
}

#[test]
fn with_no_time_at_all_it_usually_escapes_a_snooker() {
    let game = game(NINE_BALL, &SNOOKER);
    let tries = (0..10).map(|seed| after(&game, &decide_within(0, &game, Level::Expert, seed)));
    let escapes = tries.filter(|tried| matches!(verdict(tried), Verdict::Legal(..))).count();
    assert!(escapes >= 6, "{escapes} of 10");
}

#[test]
fn the_seed_fixes_the_decision_and_spare_steps_change_nothing() {
    let game = game(NINE_BALL, &EASY_POT);
    let mut thinker = Thinker::new(&game, Level::Medium, 1);
    while thinker.step() {}
    assert!((0..5).all(|_| !thinker.step()));
    assert_eq!(thinker.decide(), decide(&game, Level::Medium, 1));
    assert_ne!(decide(&game, Level::Medium, 2), decide(&game, Level::Medium, 1));
}
