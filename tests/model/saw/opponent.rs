use parlour::model::Outcome::{Lost, Won};
use parlour::model::games::saw::{Action, GameDriver, MenuItem};
use parlour::model::hand::Weapon::Rock;
use parlour::model::learner::Opponent::{MindReader, Random};
use parlour::model::{Lobby, Seat};

use super::{in_a_new_game, play_game, run, statistics};
use crate::portable::test;

fn knows(driver: &GameDriver) -> [bool; 2] {
    [1, 2].map(|index| !driver.players()[index].memory().is_empty())
}

#[test]
fn the_opponent_changes_only_before_the_first_pick() {
    let mut driver = in_a_new_game();
    assert_eq!(driver.opponent(), Random);
    run(&mut driver, [Action::Face(MindReader), Action::FirstPick(Rock)]);
    assert!(driver.act(Action::Face(Random), 0).is_err());
    assert_eq!((driver.opponent(), knows(&driver)), (MindReader, [false; 2]));
}

#[test]
fn it_remembers_across_games_until_one_player_makes_it_forget() {
    let mut driver = in_a_new_game();
    play_game(&mut driver, [[Won, Lost]; 3]);
    run(&mut driver, [Action::BackToMenu, Action::Choose(MenuItem::Statistics)]);
    let before = statistics(&driver);
    assert_eq!(knows(&driver), [true; 2]);
    run(&mut driver, [Action::Forget(Seat::Second)]);
    assert_eq!((knows(&driver), statistics(&driver)), ([true, false], before));
}
