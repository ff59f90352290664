use super::history::Round;
use super::{Cycle, Memory, Read, Reason, Step};
use crate::model::games::{saw, spock};
use crate::model::hand::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::{Dice, SeededDice};

/// Adds a round without forecasting it, which habits do not need.
fn note(memory: &mut Memory, table: &Ruleset, pick: Option<Weapon>, dice: &mut dyn Dice) {
    memory.weapons = u8::try_from(table.weapons.len()).unwrap();
    let [any, computer] =
        [(); 2].map(|()| u8::try_from(dice.below(memory.weapons.into())).unwrap());
    let place = (0..).zip(table.weapons).find(|&(_, &weapon)| Some(weapon) == pick);
    memory.rounds.push(Round { person: place.map_or(any, |(place, _)| place), computer });
}

fn taught(table: &Ruleset, picks: impl IntoIterator<Item = Weapon>) -> Memory {
    let (mut memory, mut dice) = (Memory::default(), SeededDice::new(1));
    for pick in picks {
        memory.learn(table, pick, *(&mut dice as &mut dyn Dice).choose(table.weapons).unwrap());
    }
    memory
}

#[test]
fn a_cycle_is_told_within_ten_rounds_of_its_first_repeat_whatever_came_before() {
    let cycles: [(_, &[_]); 5] = [
        (&spock::TABLE, &[Lizard, Spock]),
        (&spock::TABLE, &[Rock, Paper, Scissors, Lizard, Spock]),
        (&spock::TABLE, &[Rock, Rock, Paper, Paper]),
        (&saw::TABLE, &[Saw, Rock]),
        (&saw::TABLE, &[Rock, Paper, Scissors, Saw, Saw, Scissors, Paper]),
    ];
    for ((table, cycle), earlier) in cycles.into_iter().flat_map(|it| [(it, 0), (it, 100)]) {
        let (mut memory, mut dice) = (Memory::default(), SeededDice::new(1));
        let picks = cycle.iter().copied().cycle().take(cycle.len() + 10).map(Some);
        for pick in std::iter::repeat_n(None, earlier).chain(picks) {
            note(&mut memory, table, pick, &mut dice);
        }
        let (Some(Cycle { weapons, .. }), others) = memory.findings(table) else {
            panic!("{cycle:?}")
        };
        let is_rotation = cycle.repeat(2).windows(cycle.len()).any(|it| it == weapons);
        assert!(
            is_rotation && others.is_empty() && !memory.habits(table).is_empty(),
            "{weapons:?}"
        );
    }
}

#[test]
fn few_random_players_are_ever_told_of_a_habit_in_three_hundred_rounds() {
    const PLAYERS: usize = 100;
    let mut dice = SeededDice::new(1);
    let players = std::env::var("RANDOM_PLAYERS").map_or(PLAYERS, |it| it.parse().unwrap());
    for table in [&saw::TABLE, &spock::TABLE] {
        let is_told = |_: &usize| {
            let mut memory = Memory::default();
            (0..300).any(|_| {
                note(&mut memory, table, None, &mut dice);
                !memory.habits(table).is_empty()
            })
        };
        let told = (0..players).filter(is_told).count();
        println!("{told} of {players} with {} weapons", table.weapons.len());
        assert!(told * 20 < players, "{told}");
    }
}

#[test]
fn a_reason_gives_counts_that_are_true() {
    let reason = |picks: &[Weapon], rounds| {
        let memory = taught(&spock::TABLE, picks.iter().copied().cycle().take(rounds));
        memory.last_reason(&spock::TABLE)
    };
    assert_eq!(reason(&[Rock], 3), None);
    for picks in [&[Rock][..], &[Lizard, Spock], &[Rock, Paper, Scissors]] {
        let (count, total) = match reason(picks, 40).unwrap() {
            Reason::Step { step, count, total } => {
                assert_eq!(step == Step::Stay, picks.len() == 1);
                (count, total)
            }
            Reason::Favourite { count, total }
            | Reason::Sequel { count, total, .. }
            | Reason::Moment { count, total } => (count, total),
            other => panic!("{other:?} for {picks:?}"),
        };
        assert_eq!((count, total), (10, 10), "{picks:?}");
    }
}

#[test]
fn the_hit_rate_is_that_of_the_guesses_that_were_shown() {
    let (mut memory, mut dice, mut shown) = (Memory::default(), SeededDice::new(2), Vec::new());
    let dice: &mut dyn Dice = &mut dice;
    for _ in 0..60 {
        let pick = *dice.choose(&[Rock, Rock, Paper]).unwrap();
        memory.learn(&saw::TABLE, pick, *dice.choose(saw::TABLE.weapons).unwrap());
        if let Read::Expected { weapon, .. } = memory.last_read(&saw::TABLE) {
            shown.push(weapon == pick);
        }
    }
    let hits = memory.hit_rate(&saw::TABLE).hits;
    let right = shown.iter().filter(|&&is_right| is_right).count();
    assert_eq!((hits.len(), usize::from(hits[hits.len() - 1])), (shown.len(), right));
    assert!(right > 20);
}
