use parlour::model::Lobby;
use parlour::model::games::saw::{Action, GameDriver, MenuItem, Step, TABLE, View};
use parlour::model::saved::Resumable;
use proptest::prelude::*;
use proptest::sample::select;

use super::{in_a_new_game, join, statistics};

fn action() -> impl Strategy<Value = Action> {
    let weapon = || select(TABLE.weapons);
    let items = vec![MenuItem::Play, MenuItem::Rules, MenuItem::Statistics, MenuItem::Exit];
    let moves = vec![Action::BackToMenu, Action::Leave, Action::KeepPlaying, Action::UndoExit];
    prop_oneof![
        4 => weapon().prop_map(Action::FirstPick),
        4 => (weapon(), weapon()).prop_map(|(pick, computer)| Action::SecondPick { pick, computer }),
        6 => select(vec![Action::NextRound, Action::PlayAgain]),
        3 => select(items).prop_map(Action::Choose),
        3 => select(moves),
        1 => select(vec!["Alice", "ALICE", "Bobby"]).prop_map(join),
    ]
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec(action(), 0..300)
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_refused_action_changes_nothing(actions in actions()) {
        let mut driver = GameDriver::default();
        for action in actions {
            let before = driver.clone();
            if driver.act(action, 0).is_err() {
                prop_assert_eq!(&driver, &before);
            }
        }
    }

    #[test]
    fn every_stored_state_resumes(actions in actions()) {
        let mut driver = GameDriver::default();
        for action in actions {
            if driver.act(action, 0).is_ok() && let Some(text) = driver.save() {
                prop_assert_eq!(GameDriver::resume(&text), Ok(driver.clone()));
            }
        }
    }

    #[test]
    fn the_books_balance(actions in actions()) {
        let mut driver = in_a_new_game();
        let (mut rounds, mut games) = (0, 0);
        for action in actions {
            let reveals = matches!(action, Action::SecondPick { .. });
            if driver.act(action, 0).is_ok() && reveals && let View::Play(_, game) = driver.view() {
                rounds += 1;
                games += u64::from(matches!(game.step, Step::Finished(..)));
            }
        }
        let [computer, first, second] = statistics(&driver);
        for human in [first, second] {
            prop_assert_eq!((human.rounds.total(), human.games.total()), (rounds, games));
        }
        prop_assert_eq!(computer.rounds.won, first.rounds.lost + second.rounds.lost);
        prop_assert_eq!(computer.rounds.lost, first.rounds.won + second.rounds.won);
        prop_assert_eq!(computer.games.won, first.games.lost + second.games.lost);
        prop_assert_eq!(computer.games.tied, first.games.tied + second.games.tied);
    }
}
