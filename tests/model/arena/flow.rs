use parlour::model::games::arena::{Action, Arena, Ending, Refusal, Stage, default_name};
use parlour::model::{Lobby, NameError, Seat, Tally};

use super::{join, rolled, run, series};
use crate::portable::test;

#[test]
fn the_names_must_differ() {
    let mut arena = Arena::default();
    run(&mut arena, [Action::AskNames, join("Ada")]);
    assert_eq!(arena.act(join("ADA"), 0), Err(Refusal::Name(NameError::Taken)));
}

#[test]
fn the_default_name_is_never_the_taken_one() {
    let first = default_name(None).unwrap();
    let second = default_name(Some(&first)).unwrap();
    assert_ne!(first, second);
    assert_eq!(default_name(Some(&second)), Some(first));
}

#[test]
fn a_match_cannot_be_dealt_away_before_it_ends() {
    let mut arena = rolled();
    run(&mut arena, [Action::Deal(1), Action::Step]);
    assert_eq!(arena.act(Action::Deal(2), 0), Err(Refusal::NotNow));
}

#[test]
fn skipping_ends_as_stepping_does() {
    let mut stepped = rolled();
    run(&mut stepped, [Action::Deal(1)]);
    let mut skipped = stepped.clone();
    while stepped.act(Action::Step, 0).is_ok() {}
    run(&mut skipped, [Action::Skip]);
    assert_eq!(stepped, skipped);
}

#[test]
fn rematches_start_afresh_and_each_counts_once() {
    let mut arena = rolled();
    let (bare, mut expected, mut last_gear) = (series(&arena).bare(), Tally::default(), Vec::new());
    for seed in 0..40 {
        run(&mut arena, [Action::Deal(seed)]);
        let fight = series(&arena).fight().unwrap();
        for seat in Seat::BOTH {
            assert_eq!(fight.fighter(seat).bare(), bare[seat]);
            assert_eq!(fight.health(seat), fight.fighter(seat).abilities().health());
        }
        assert_ne!(fight.fighter(Seat::First).gear(), last_gear);
        last_gear = fight.fighter(Seat::First).gear().to_vec();

        let _ = arena.act(Action::Skip, 0);
        match series(&arena).fight().unwrap().ending().unwrap() {
            Ending::Won(Seat::First) => expected.won += 1,
            Ending::Won(Seat::Second) => expected.lost += 1,
            Ending::Draw(_) => expected.tied += 1,
        }
        assert_eq!(series(&arena).score(Seat::First), expected);
    }
    let Tally { won, lost, tied } = expected;
    assert!(won > 0 && lost > 0 && tied > 0, "{expected:?}");
    assert_eq!(series(&arena).score(Seat::Second), Tally { won: lost, lost: won, tied });
}

#[test]
fn new_fighters_keep_only_the_names() {
    let mut arena = rolled();
    let before = series(&arena).clone();
    run(&mut arena, [Action::Deal(1), Action::Skip, Action::NewFighters]);
    assert_eq!(arena.stage(), &Stage::Named(before.names().clone()));
    run(&mut arena, [Action::Roll(2)]);
    assert_ne!(series(&arena).bare(), before.bare());
    assert_eq!(series(&arena).score(Seat::First), Tally::default());
}
