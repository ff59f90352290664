use super::*;
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw};
use crate::model::name::tests::name;
use crate::model::saved::{ReadError, Resumable};

const SAMPLE: &str = include_str!("../../../../tests/samples/duel-session-v1.json");

fn against(second: Side) -> Duel {
    Duel::new(Variant::Saw, [Side::Named(name("Bo")), second]).unwrap()
}

#[test]
fn two_people_pick_in_turn_for_three_rounds_and_every_step_resumes() {
    let mut duel = against(Side::Named(name("Mia")));
    let rounds = [[Rock, Saw], [Saw, Paper], [Rock, Paper]];
    let actions =
        rounds.map(|[one, other]| [Action::Pick(one), Action::Pick(other), Action::NextRound]);
    for (done, &action) in actions.as_flattened()[..8].iter().enumerate() {
        assert_eq!(duel.finished(), None);
        assert_eq!(Option::resume(SAMPLE) == Ok(Some(duel.clone())), done == 4);
        duel.apply(action).unwrap();
        assert_eq!(Option::resume(&Some(duel.clone()).save().unwrap()), Ok(Some(duel.clone())));
    }
    assert_eq!(duel.finished().unwrap().score, Tally { won: 2, lost: 1, tied: 0 });
    assert_eq!(duel.apply(Action::NextRound), Err(Refusal));
    duel.apply(Action::PlayAgain).unwrap();
    assert_eq!((duel.step(), duel.round_number()), (Step::Picking(Seat::First), 1));
}

#[test]
fn nobody_picks_for_the_computer_or_with_another_games_weapon() {
    let mut duel = against(Side::Computer(Level::MindReader));
    assert_eq!(duel.apply(Action::Pick(Rock)), Err(Refusal));
    assert_eq!(duel.apply(Action::Throw([Lizard, Rock])), Err(Refusal));
    duel.apply(Action::Throw([Paper, Rock])).unwrap();
    assert_eq!((duel.outcomes(Seat::First), duel.memory().is_empty()), (vec![Outcome::Won], false));
}

#[test]
fn a_session_that_the_rules_refuse_is_damaged() {
    for (part, wrong) in
        [("\"rock\"", "\"lizard\""), ("false", "true"), ("\"game\":\"saw", "\"game\":\"arena")]
    {
        assert_eq!(Option::<Duel>::resume(&SAMPLE.replace(part, wrong)), Err(ReadError::Damaged));
    }
}
