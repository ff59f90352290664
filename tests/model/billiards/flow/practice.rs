use parlour::model::games::billiards::flow::{Move, Refusal, Series, SetUp};
use parlour::model::games::billiards::physics::{Ball, DVec2, Equipment, RADIUS, Shot, TableSize};
use parlour::model::games::billiards::rules::Action;

use super::{miss, racked, refusal, terms};
use crate::billiards::ball;
use crate::billiards::rules::{NINE_BALL, PRACTICE};
use crate::portable::test;

/// Plays a set-up as it comes, on both tables. Only the 1 may drop, and the 8 may not move.
fn lesson(set_up: SetUp, check: impl Fn(&Shot, DVec2, DVec2)) {
    for table in [TableSize::SevenFoot, TableSize::NineFoot] {
        let mut agreed = terms(PRACTICE);
        agreed.options.equipment = Equipment::Unfitted(table);
        let mut series = Series::new(agreed, 1).unwrap();
        series.apply(Move::SetUp(set_up, 0)).unwrap();
        series.apply(Move::Strike).unwrap();
        let played = series.last_shot().unwrap();
        let (before, after) = (&played.before.layout, played.shot.rest());
        assert_eq!(played.shot.pocketed().map(|(ball, _)| ball).collect::<Vec<_>>(), [ball(1)]);
        assert_eq!(after[Ball::EIGHT], before[Ball::EIGHT]);
        check(&played.shot, before[ball(1)].unwrap(), after[Ball::CUE].unwrap());
    }
}

fn greatest_height(shot: &Shot) -> f64 {
    let states = (0..500).filter_map(|tick| shot.state(Ball::CUE, f64::from(tick) * 0.002));
    states.map(|state| state.position.z).fold(0.0, f64::max)
}

#[test]
fn draw_comes_back() {
    lesson(SetUp::Draw, |_, object, cue| assert!(cue.x > object.x + 0.2, "{cue}"));
}

#[test]
fn follow_runs_on() {
    lesson(SetUp::Follow, |_, object, cue| assert!(cue.x < object.x - 0.2, "{cue}"));
}

#[test]
fn masse_goes_round() {
    lesson(SetUp::Masse, |shot, _, _| assert!(greatest_height(shot) < 2.0 * RADIUS));
}

#[test]
fn jump_goes_over() {
    lesson(SetUp::Jump, |shot, _, _| assert!(greatest_height(shot) > 3.0 * RADIUS));
}

#[test]
fn undo_brings_back_the_balls_and_the_stroke_twenty_times() {
    let mut series = racked(PRACTICE);
    series.apply(Move::SetUp(SetUp::Draw, 0)).unwrap();
    let before = series.clone();
    series.apply(Move::Strike).unwrap();
    series.apply(Move::Undo).unwrap();
    assert_eq!((series.game().position(), series.aim()), (before.game().position(), before.aim()));

    (0..25).for_each(|_| miss(&mut series));
    (0..20).for_each(|_| series.apply(Move::Undo).unwrap());
    assert_eq!(refusal(&series, Move::Undo), Refusal::NothingToUndo);
}

#[test]
fn undo_takes_back_one_dragged_removed_or_added_ball_and_not_the_shot_before() {
    let mut series = racked(PRACTICE);
    series.apply(Move::SetUp(SetUp::Draw, 0)).unwrap();
    let drag = [0.7, 0.71, 0.72].map(|x| Move::Play(Action::Place(Ball::CUE, DVec2::new(x, 1.5))));
    let steps: [&[Move]; 5] = [
        &[Move::Strike],
        &drag,
        &[Move::Restore(ball(5))],
        &drag[..1],
        &[Move::Play(Action::Remove(ball(5)))],
    ];
    let mut earlier = Vec::new();
    for step in steps {
        earlier.push(series.game().position().layout.clone());
        for &next in step {
            series.apply(next).unwrap();
        }
    }
    while let Some(layout) = earlier.pop() {
        series.apply(Move::Undo).unwrap();
        assert_eq!(series.game().position().layout, layout);
    }
}

#[test]
fn every_ball_can_be_brought_back() {
    let mut series = racked(PRACTICE);
    series.apply(Move::SetUp(SetUp::Draw, 0)).unwrap();
    (2..16).for_each(|number| series.apply(Move::Restore(ball(number))).unwrap());
    assert_eq!(series.game().position().layout.iter().count(), 16);
}

#[test]
fn a_real_game_allows_none_of_it() {
    for cheat in [Move::Undo, Move::SetUp(SetUp::Draw, 0), Move::Restore(Ball::NINE)] {
        assert_eq!(refusal(&racked(NINE_BALL), cheat), Refusal::OnlyInPractice);
    }
}
