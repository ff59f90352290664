use super::*;
use crate::model::game::Game;
use crate::model::games::Variant;
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw};
use crate::model::level::Level;
use crate::model::name::tests::name;
use crate::model::saved::{ReadError, Resumable};
use crate::model::tally::{Outcome, Tally};

const SAMPLE: &str = include_str!("../../../../tests/samples/duel-session-v1.json");

fn against(second: Side) -> Option<Duel> {
    let mut duel = None;
    duel.seat(
        Seating { game: Variant::Saw, first: name("Bo"), second, is_side_by_side: false, seed: 0 },
        1,
    );
    duel
}

fn seen(duel: Option<&Duel>) -> (Rounds, Step) {
    duel.map(|duel| (duel.game().clone(), duel.step())).unwrap()
}

#[test]
fn two_people_pick_in_turn_for_three_rounds_and_every_step_resumes() {
    let (mut duel, sample) = (against(Side::Named(name("Mia"))), Option::resume(SAMPLE).unwrap());
    let rounds = [[Rock, Saw], [Saw, Paper], [Rock, Paper]];
    let actions =
        rounds.map(|[one, other]| [Action::Pick(one), Action::Pick(other), Action::NextRound]);
    for (done, &action) in actions.as_flattened()[..8].iter().enumerate() {
        assert_eq!(duel.results(), []);
        assert_eq!(seen(sample.as_ref()) == seen(duel.as_ref()), done == 4);
        duel.act(action, 0).unwrap();
        assert_eq!(Option::resume(&duel.save().unwrap()), Ok(duel.clone()));
    }
    assert_eq!(duel.results()[0].1.score, Tally { won: 2, lost: 1, tied: 0 });
    assert_eq!(duel.act(Action::NextRound, 0), Err(Refusal));
    duel.act(Action::PlayAgain, 2).unwrap();
    assert_eq!(
        duel.map(|it| (it.step(), it.round_number())),
        Some((Step::Picking(Seat::First), 1))
    );
}

#[test]
fn nobody_picks_for_the_computer_or_with_another_games_weapon() {
    let mut duel = against(Side::Computer(Level::MindReader));
    assert_eq!(duel.act(Action::Pick(Rock), 0), Err(Refusal));
    assert_eq!(duel.act(Action::Throw([Lizard, Rock]), 0), Err(Refusal));
    duel.act(Action::Throw([Paper, Rock]), 0).unwrap();
    let duel = duel.unwrap();
    assert_eq!(
        (duel.game().rounds(Seat::First), duel.memory().is_empty()),
        (vec![Outcome::Won], false)
    );
}

#[test]
fn a_session_that_the_rules_refuse_is_damaged() {
    for (part, wrong) in
        [("\"rock\"", "\"lizard\""), ("false", "7"), ("\"game\":\"saw", "\"game\":\"arena")]
    {
        assert_eq!(Option::<Duel>::resume(&SAMPLE.replace(part, wrong)), Err(ReadError::Damaged));
    }
}
