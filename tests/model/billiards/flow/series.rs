use parlour::model::games::billiards::flow::{
    Action, Aim, Breaks, Move, Refusal, Score, Series, Step, Terms, Visit,
};
use parlour::model::games::billiards::physics::Stroke;
use parlour::model::games::billiards::player::Level;
use parlour::model::games::billiards::rules::{self, Call, Choice, Stage};
use parlour::model::saved::Resumable;
use parlour::model::{Lobby, NameError, Seat};

use super::{miss, racked, refusal, terms};
use crate::billiards::rules::{EIGHT_BALL, NINE_BALL};
use crate::portable::test;

/// In nine-ball, whoever breaks is the first to foul three times.
fn lose_by_fouls(series: &mut Series) {
    (0..5).for_each(|_| miss(series));
}

#[test]
fn a_visit_goes_from_type_to_options_to_table_to_goodbye() {
    let mut visit = Visit::default();
    assert_eq!(visit.act(Action::Start(1), 0), Err(Refusal::NotNow));
    visit.act(Action::Select(NINE_BALL), 0).unwrap();
    let agreed = Terms { breaker: Seat::Second, ..visit.terms().clone() };
    visit.act(Action::Agree(agreed.clone()), 0).unwrap();
    visit.act(Action::Start(1), 0).unwrap();
    let position = visit.series().unwrap().game().position();
    assert_eq!((position.stage, position.shooter), (Stage::Break, Seat::Second));

    visit.act(Action::NewGame, 0).unwrap();
    assert_eq!((visit.step(), visit.terms()), (&Step::Type, &agreed));
    visit.act(Action::Quit, 0).unwrap();
    assert_eq!((visit.step(), visit.save()), (&Step::Goodbye, None));
}

#[test]
fn impossible_terms_are_refused() {
    assert_eq!(Series::new(Terms { race: 4, ..Terms::default() }, 1), Err(Refusal::Race));
    let mut twins = Terms::default();
    twins.players[Seat::Second] = twins.players[Seat::First].clone();
    assert_eq!(Series::new(twins, 1), Err(NameError::Taken.into()));
}

#[test]
fn a_race_is_counted_and_starts_again() {
    let agreed = Terms { race: 2, ..terms(NINE_BALL) };
    let mut series = Series::new(agreed, 1).unwrap();
    assert_eq!(refusal(&series, Move::Rematch(1)), Refusal::NotNow);
    for (winner, is_over) in [(Seat::Second, false), (Seat::First, false), (Seat::Second, true)] {
        lose_by_fouls(&mut series);
        assert_eq!((series.winner(), series.is_race_over()), (Some(winner), is_over));
        series.apply(Move::Rematch(2)).unwrap();
    }
    let first = Score { in_race: 0, races: 0, racks: 1, shots: 8, pots: 0, fouls: 8 };
    assert_eq!(
        Seat::BOTH.map(|it| series.scores()[it]),
        [first, Score { races: 1, racks: 2, shots: 7, fouls: 7, ..first }]
    );
}

#[test]
fn the_next_breaker_follows_the_terms() {
    for (breaks, next) in [(Breaks::Alternate, Seat::Second), (Breaks::Winner, Seat::First)] {
        let mut series = Series::new(Terms { breaks, ..terms(NINE_BALL) }, 1).unwrap();
        series.apply(Move::Strike).unwrap();
        let mut snapshot = series.snapshot();
        snapshot = snapshot.replacen("\"stage\":\"may push out\"", "\"stage\":\"first won\"", 1);
        series = Series::from_snapshot(&snapshot).unwrap();
        series.apply(Move::Rematch(2)).unwrap();
        assert_eq!(series.game().position().shooter, next);
    }
}

#[test]
fn each_shot_has_a_number_of_its_own_and_an_answer_keeps_it() {
    let mut series = racked(EIGHT_BALL);
    miss(&mut series);
    let first = series.last_shot().unwrap().turn;
    series.apply(Move::Play(rules::Action::Choose { choice: Choice::Rerack, seed: 1 })).unwrap();
    assert_eq!(series.last_choice(), Some((Seat::Second.into(), Choice::Rerack)));
    assert_eq!(series.last_shot().unwrap().turn, first);
    miss(&mut series);
    assert_ne!(series.last_shot().unwrap().turn, first);
    assert_eq!(series.last_choice(), None);
}

#[test]
fn nobody_strikes_for_the_computer_but_its_aim_is_shown() {
    let mut agreed = Terms::default();
    agreed.players[Seat::First].computer = Some(Level::Easy);
    let mut series = Series::new(agreed, 1).unwrap();
    assert_eq!(series.computer_to_act(), Some(Level::Easy));
    assert_eq!(refusal(&series, Move::Strike), Refusal::NotNow);
    let aim = Aim::announcing(Stroke::level(1.0, 2.0), Call::Nothing);
    series.apply(Move::Show(aim)).unwrap();
    assert_eq!(series.aim(), aim);
}
