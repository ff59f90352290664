use parlour::model::Outcome::{Lost, Tied, Won};
use parlour::model::games::saw::{Action, GameDriver, MenuItem, Refusal, Step, TABLE, View};
use parlour::model::hand::Weapon::{Lizard, Rock};
use parlour::model::{Lobby, NameError, NameRule, Seat, Tally};

use super::{game, in_a_new_game, join, play_game, reveal, run, statistics};
use crate::portable::test;

#[test]
fn two_different_names_lead_to_the_menu() {
    let mut driver = GameDriver::default();
    assert_eq!(driver.view(), View::FirstName);
    let short = NameRule { min: 1, max: 9 }.parse("Mia").unwrap();
    let too_short = NameError::TooShort { length: 3, min: 5 };
    assert_eq!(driver.act(Action::Join(short), 0), Err(too_short.into()));

    run(&mut driver, [join("Computer")]);
    assert_eq!(driver.act(join("COMPUTER"), 0), Err(NameError::Taken.into()));
    run(&mut driver, [join("Bobby")]);
    assert!(matches!(driver.view(), View::Menu(_)));
    assert_eq!(driver.act(join("Carol"), 0), Err(Refusal::NotNow));
}

#[test]
fn a_game_goes_on_at_two_nil() {
    let mut driver = in_a_new_game();
    for _ in 0..2 {
        reveal(&mut driver, [Won, Won]);
        assert_eq!(driver.act(Action::PlayAgain, 0), Err(Refusal::NotNow));
        run(&mut driver, [Action::NextRound]);
    }
    assert_eq!((game(&driver).round_number, game(&driver).step), (3, Step::Picking(Seat::First)));
    reveal(&mut driver, [Won, Won]);
    assert_eq!(driver.act(Action::NextRound, 0), Err(Refusal::NotNow));
}

#[test]
fn the_second_players_view_is_the_same_whatever_the_first_picked() {
    let after = |pick| {
        let mut driver = in_a_new_game();
        run(&mut driver, [Action::FirstPick(pick)]);
        format!("{:?}", driver.view())
    };
    for &pick in TABLE.weapons {
        assert_eq!(after(pick), after(Rock));
    }
}

#[test]
fn a_repeated_pick_does_not_pick_for_the_next_player() {
    let mut driver = in_a_new_game();
    run(&mut driver, [Action::FirstPick(Rock)]);
    assert_eq!(driver.act(Action::FirstPick(Rock), 0), Err(Refusal::NotNow));
}

#[test]
fn another_games_weapon_is_refused() {
    assert_eq!(in_a_new_game().act(Action::FirstPick(Lizard), 0), Err(Refusal::ForeignWeapon));
}

#[test]
fn leaving_half_way_asks_and_keeps_the_revealed_rounds() {
    let mut driver = in_a_new_game();
    reveal(&mut driver, [Won, Tied]);
    let before = driver.clone();
    run(&mut driver, [Action::BackToMenu]);
    assert!(game(&driver).asks_to_leave);
    assert_eq!(driver.act(Action::NextRound, 0), Err(Refusal::NotNow));
    run(&mut driver, [Action::KeepPlaying]);
    assert_eq!(driver, before);

    run(&mut driver, [Action::BackToMenu, Action::Leave]);
    let [_, first, _] = statistics(&driver);
    assert_eq!((first.rounds, first.games), (Tally::from_iter([Won]), Tally::default()));
}

#[test]
fn leaving_an_untouched_or_finished_game_does_not_ask() {
    let mut driver = in_a_new_game();
    run(&mut driver, [Action::BackToMenu, Action::Choose(MenuItem::Play)]);
    play_game(&mut driver, [[Won, Lost]; 3]);
    run(&mut driver, [Action::BackToMenu]);
    assert!(matches!(driver.view(), View::Menu(_)));
}

#[test]
fn exit_can_be_undone_until_starting_again() {
    let mut driver = in_a_new_game();
    play_game(&mut driver, [[Won, Lost]; 3]);
    run(&mut driver, [Action::BackToMenu]);
    let before = driver.clone();
    run(&mut driver, [Action::Choose(MenuItem::Exit), Action::UndoExit]);
    assert_eq!(driver, before);

    run(&mut driver, [Action::Choose(MenuItem::Exit), Action::StartOver]);
    assert_eq!(driver, GameDriver::default());
    assert_eq!(driver.act(Action::UndoExit, 0), Err(Refusal::NotNow));
}
