use parlour::model::games::saw::TABLE;
use parlour::model::hand::Weapon::{Paper, Rock, Saw};
use parlour::model::learner::{Memory, Move, Situation};
use parlour::model::{Outcome, SeededDice};

use super::{TABLES, any, repeating};
use crate::english;
use crate::portable::test;

#[test]
fn a_favourite_is_told_once_and_only_with_enough_rounds() {
    assert_eq!(repeating(&TABLE, &[Rock], 7).habits(&TABLE), []);
    let habits = repeating(&TABLE, &[Rock], 60).habits(&TABLE);
    let sentences: Vec<_> = habits.iter().map(english).collect();
    assert_eq!(sentences, ["Overall you pick rock 10 times in 10."]);
}

#[test]
fn a_cycle_is_told_by_weapon() {
    let habits = repeating(&TABLE, &[Rock, Paper, Saw], 61).habits(&TABLE);
    let habit = habits.iter().find(|habit| habit.situation == Situation::AfterWeapon(Rock));
    let habit = habit.unwrap();
    assert_eq!(english(habit), "After rock you switch to paper 10 times in 10.");
    assert_eq!(habit.bars[..2], [(Move::Stay, 0), (Move::SwitchTo(Paper), 20)]);
}

#[test]
fn staying_after_a_win_is_noticed() {
    let (mut memory, mut dice, mut pick) = (Memory::default(), SeededDice::new(1), Rock);
    for _ in 0..100 {
        let computer = any(&TABLE, &mut dice);
        memory.learn(&TABLE, pick, computer);
        if TABLE.judge(pick, computer) != Outcome::Won {
            pick = any(&TABLE, &mut dice);
        }
    }
    let sentence = english(&memory.habits(&TABLE)[0]);
    assert_eq!(sentence, "After a win you keep the same weapon 10 times in 10.");
}

#[test]
fn a_random_player_is_rarely_told_any() {
    let mut dice = SeededDice::new(1);
    for table in TABLES {
        let mut told = 0;
        for _ in 0..100 {
            let mut memory = Memory::default();
            for _ in 0..60 {
                memory.learn(table, any(table, &mut dice), any(table, &mut dice));
            }
            told += u32::from(!memory.habits(table).is_empty());
        }
        assert!(told <= 4, "{told} in 100");
    }
}
