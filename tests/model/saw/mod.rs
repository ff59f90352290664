mod flow;
mod opponent;
#[cfg(not(target_arch = "wasm32"))]
mod properties;
mod rules;
mod session;

use parlour::model::games::saw::{
    Action, GameDriver, GameView, MenuItem, NAME_RULE, Statistics, View,
};
use parlour::model::hand::Weapon::{Paper, Rock, Saw};
use parlour::model::{Lobby, Outcome};

fn join(name: &str) -> Action {
    Action::Join(NAME_RULE.parse(name).unwrap())
}

fn run(driver: &mut GameDriver, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        driver.act(action, 0).unwrap();
    }
}

fn in_a_new_game() -> GameDriver {
    let mut driver = GameDriver::default();
    run(&mut driver, [join("Alice"), join("Bobby"), Action::Choose(MenuItem::Play)]);
    driver
}

/// Reveals a round that ends in the given way for each seat.
fn reveal(driver: &mut GameDriver, outcomes: [Outcome; 2]) {
    let [first, pick] = outcomes.map(|outcome| match outcome {
        Outcome::Won => Paper,
        Outcome::Lost => Saw,
        Outcome::Tied => Rock,
    });
    run(driver, [Action::FirstPick(first), Action::SecondPick { pick, computer: Rock }]);
}

fn play_game(driver: &mut GameDriver, rounds: [[Outcome; 2]; 3]) {
    for (index, outcomes) in rounds.into_iter().enumerate() {
        run(driver, (index > 0).then_some(Action::NextRound));
        reveal(driver, outcomes);
    }
}

fn game(driver: &GameDriver) -> GameView<'_> {
    match driver.view() {
        View::Play(_, game) => game,
        other => panic!("not in a game: {other:?}"),
    }
}

/// The computer's, the first player's and the second player's.
fn statistics(driver: &GameDriver) -> [Statistics; 3] {
    [0, 1, 2].map(|index| *driver.players()[index].statistics())
}
