use parlour::model::games::{saw, spock};
use parlour::model::hand::Weapon::Rock;
use parlour::model::learner::{Memory, Read};
use parlour::model::saved::ReadError;

use super::{TABLES, repeating};
use crate::english;
use crate::portable::test;

/// Forty rounds of rock, lizard, Spock, rock and so on.
const VERSION_1: &str = include_str!("../../samples/learner-memory-v1.txt").trim_ascii_end();

#[test]
fn version_1_opens() {
    let memory = Memory::restore(VERSION_1, &spock::TABLE).unwrap();
    let read = memory.last_read(&spock::TABLE);
    assert!(matches!(read, Read::Expected { weapon: Rock, percent: 80.. }), "{read:?}");
    let habit = english(&memory.habits(&spock::TABLE)[0]);
    assert_eq!(habit, "After rock you switch to lizard 10 times in 10.");
}

#[test]
fn a_full_memory_fits_its_budget() {
    for table in TABLES {
        let memory = repeating(table, table.weapons, 1300);
        assert!(memory.save().len() <= 800);
        assert_eq!(Memory::restore(&memory.save(), table), Ok(memory));
    }
}

#[test]
fn damage_is_told_from_a_later_version() {
    let restore = |text: &str| Memory::restore(text, &spock::TABLE);
    let (bad_round, too_long) = (format!("{VERSION_1}~"), VERSION_1.to_owned() + &"#".repeat(800));
    for text in ["hello", "é", &VERSION_1[..50], &bad_round, &too_long] {
        assert_eq!(restore(text), Err(ReadError::Damaged), "{text}");
    }
    assert_eq!(Memory::restore(VERSION_1, &saw::TABLE), Err(ReadError::Damaged));
    assert_eq!(restore("%anything"), Err(ReadError::Newer));
}
