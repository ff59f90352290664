use parlour::model::Outcome::{Lost, Won};
use parlour::model::games::saw::{Action, GameDriver, MenuItem, TABLE};
use parlour::model::hand::Weapon::Scissors;
use parlour::model::learner::Opponent;
use parlour::model::saved::{ReadError, Resumable};

use super::{game, in_a_new_game, reveal, run, statistics};
use crate::portable::test;

const VERSION_1: &str = include_str!("../../samples/saw-session-v1.json");

#[test]
fn version_1_opens() {
    let mut expected = in_a_new_game();
    reveal(&mut expected, [Won, Lost]);
    run(&mut expected, [Action::NextRound, Action::FirstPick(Scissors)]);
    let opened = GameDriver::resume(VERSION_1).unwrap();
    assert_eq!((statistics(&opened), game(&opened)), (statistics(&expected), game(&expected)));
    assert_eq!(opened.players()[1].name().as_str(), "Alice");
    assert_eq!(opened.opponent(), Opponent::Random);
}

#[test]
fn version_2_opens_with_what_the_mind_reader_knew() {
    let opened = GameDriver::resume(include_str!("../../samples/saw-session-v2.json")).unwrap();
    assert_eq!(opened.opponent(), Opponent::MindReader);
    assert_eq!(statistics(&opened)[1].rounds.lost, 26);
    assert!(!opened.players()[2].memory().habits(&TABLE).is_empty());
    assert_eq!(GameDriver::resume(&opened.save().unwrap()), Ok(opened));
}

#[test]
fn nothing_is_stored_before_the_first_name_or_after_exit() {
    assert_eq!(GameDriver::default().save(), None);
    let mut driver = in_a_new_game();
    run(&mut driver, [Action::BackToMenu, Action::Choose(MenuItem::Exit)]);
    assert_eq!(driver.save(), None);
}

#[test]
fn a_later_version_is_told_from_damage() {
    assert_eq!(GameDriver::resume(r#"{"version":99,"players":7}"#), Err(ReadError::Newer));
}

#[test]
fn states_that_play_cannot_reach_are_refused() {
    let round = "paper saw rock next";
    for (from, to) in [
        ("Bobby", "ALICE"),
        ("Alice", ""),
        ("Alice", r"Ali\u202ece"),
        ("scissors", "lizard"),
        (r#""won": 1"#, r#""won": -1"#),
        (round, &[round; 3].join(" ")),
        (VERSION_1, r#"{"version":1,"players":[],"screen":"menu","moves":""}"#),
        (VERSION_1, ""),
    ] {
        let text = VERSION_1.replace(from, to);
        assert_eq!(GameDriver::resume(&text), Err(ReadError::Damaged), "{to}");
    }
}
