use crate::scripted_dice::ScriptedDice;
use parlour::model::games::{saw, spock};
use parlour::model::hand::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};
use parlour::model::hand::{Ruleset, Weapon};
use parlour::model::learner::{Memory, Read, choose};
use parlour::model::{Dice, Outcome, SeededDice, Tally};

use super::{TABLES, any, beats, repeating, reply};
use crate::portable::test;

fn answer_to(table: &Ruleset, pick: Weapon) -> Weapon {
    *table.weapons.iter().find(|&&reply| table.judge(reply, pick) == Outcome::Won).unwrap()
}

fn draws(table: &Ruleset, rolls: u32) -> Vec<Weapon> {
    let draw = |roll| choose(&[Memory::default()], table, &mut ScriptedDice::new([roll]));
    (0..rolls).map(draw).collect()
}

#[test]
fn a_stranger_meets_the_equilibrium() {
    // The fourth roll is too high for three tickets, so it repeats the third.
    assert_eq!(draws(&saw::TABLE, 4), [Rock, Paper, Saw, Saw]);
    assert_eq!(draws(&spock::TABLE, 5), spock::TABLE.weapons);
}

#[test]
fn an_uneven_table_has_an_uneven_equilibrium() {
    const UNEVEN: Ruleset = Ruleset {
        weapons: &[Rock, Paper, Scissors, Lizard, Spock],
        rules: &[
            beats(Rock, Scissors),
            beats(Paper, Rock),
            beats(Scissors, Paper),
            beats(Lizard, Rock),
            beats(Lizard, Paper),
            beats(Lizard, Scissors),
            beats(Spock, Lizard),
            beats(Rock, Spock),
            beats(Paper, Spock),
            beats(Scissors, Spock),
        ],
    };
    let expected = [Rock, Paper, Scissors, Lizard, Lizard, Lizard, Spock, Spock, Spock];
    assert_eq!(draws(&UNEVEN, 9), expected);
}

#[test]
fn the_first_read_comes_after_three_rounds() {
    let read = |rounds| repeating(&saw::TABLE, &[Rock], rounds).last_read(&saw::TABLE);
    assert_eq!(read(3), Read::TooSoon);
    assert!(matches!(read(4), Read::Expected { weapon: Rock, .. }));
}

#[test]
fn the_hand_it_shows_does_not_depend_on_what_was_then_picked() {
    let before = repeating(&saw::TABLE, &[Rock, Paper], 20);
    for &pick in saw::TABLE.weapons {
        let mut memory = before.clone();
        memory.learn(&saw::TABLE, pick, Saw);
        assert!(matches!(memory.last_read(&saw::TABLE), Read::Expected { weapon: Rock, .. }));
    }
}

#[test]
fn however_sure_of_paper_it_answers_with_saw_and_not_scissors() {
    let memory = repeating(&saw::TABLE, &[Paper], 600);
    assert_eq!(reply(&memory, &saw::TABLE, &mut SeededDice::new(1)), Saw);
    let read = memory.last_read(&saw::TABLE);
    assert!(matches!(read, Read::Expected { weapon: Paper, percent: 95..=99 }), "{read:?}");
}

#[test]
fn it_beats_someone_who_answers_its_last_pick() {
    for table in TABLES {
        let (mut memory, mut dice) = (Memory::default(), SeededDice::new(1));
        let (mut tally, mut last) = (Tally::default(), Rock);
        for _ in 0..100 {
            let pick = answer_to(table, last);
            last = reply(&memory, table, &mut dice);
            tally.record(table.judge(last, pick));
            memory.learn(table, pick, last);
        }
        assert!(tally.won > 75, "{tally:?}");
    }
}

#[test]
fn one_pick_serves_two_people() {
    let [rock, lizard] = [Rock, Lizard].map(|pick| repeating(&spock::TABLE, &[pick], 40));
    let scissors = repeating(&spock::TABLE, &[Scissors], 40);
    let pick = |pair: &[Memory]| choose(pair, &spock::TABLE, &mut SeededDice::new(1));
    assert_eq!(pick(&[rock, scissors.clone()]), Spock);
    assert_eq!(pick(&[lizard, scissors]), Rock);
}

#[test]
fn someone_with_a_copy_of_it_gains_little() {
    for table in TABLES {
        let mut memory = Memory::default();
        let (mut dice, mut other_dice) = (SeededDice::new(1), SeededDice::new(2));
        let (mut tally, mut fallbacks) = (Tally::default(), 0);
        for _ in 0..400 {
            let pick = answer_to(table, reply(&memory, table, &mut other_dice));
            let computer = reply(&memory, table, &mut dice);
            tally.record(table.judge(computer, pick));
            memory.learn(table, pick, computer);
            fallbacks += u32::from(memory.last_read(table) == Read::Outguessed);
        }
        // Without the fallback it would lose all 400.
        assert!(fallbacks > 200 && tally.lost < tally.won + 100, "{tally:?}, {fallbacks}");
    }
}

#[test]
fn it_does_not_boast_and_is_not_far_too_modest() {
    for table in TABLES {
        for loyalty in [0, 40, 80] {
            let mut dice = SeededDice::new(loyalty.into());
            let (mut reads, mut claimed, mut right) = (0, 0, 0);
            for _ in 0..12 {
                let (mut memory, mut pick) = (Memory::default(), Rock);
                for _ in 0..100 {
                    let computer = reply(&memory, table, &mut dice);
                    if dice.below(100) >= loyalty {
                        pick = any(table, &mut dice);
                    }
                    memory.learn(table, pick, computer);
                    if let Read::Expected { weapon, percent } = memory.last_read(table) {
                        reads += 1;
                        claimed += u32::from(percent);
                        right += 100 * u32::from(weapon == pick);
                    }
                }
            }
            let (claimed, right) = (claimed / reads, right / reads);
            assert!(
                claimed <= right + 6 && right <= claimed + 18,
                "claimed {claimed}%, right {right}%"
            );
        }
    }
}

#[test]
fn a_weapon_from_another_game_teaches_nothing() {
    let mut memory = Memory::default();
    memory.learn(&saw::TABLE, Lizard, Rock);
    assert_eq!(memory, Memory::default());
}

#[test]
fn someone_who_always_picks_the_same_loses_from_the_seventh_round_on() {
    for table in TABLES {
        for (&pick, seed) in table.weapons.iter().flat_map(|pick| [pick; 10].into_iter().zip(0..)) {
            let (mut memory, mut dice) = (Memory::default(), SeededDice::new(seed));
            let mut tally = Tally::default();
            for round in 1..=26 {
                let computer = reply(&memory, table, &mut dice);
                if round >= 7 {
                    tally.record(table.judge(computer, pick));
                }
                memory.learn(table, pick, computer);
            }
            assert_eq!(tally.won, 20, "{pick:?} of {}, seed {seed}", table.weapons.len());
        }
    }
}
