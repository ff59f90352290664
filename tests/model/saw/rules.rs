use parlour::model::Outcome::{self, Lost, Tied, Won};
use parlour::model::games::saw::{Action, Step, TABLE, View};
use parlour::model::hand::Weapon::{Paper, Rock, Saw, Scissors};
use parlour::model::{Seat, Tally};

use super::{game, in_a_new_game, play_game, run, statistics};
use crate::portable::test;

#[test]
fn all_16_pairings() {
    let words = parlour::words::Words::english();
    for (mine, theirs, outcome, reason) in [
        (Rock, Rock, Tied, "Both chose rock"),
        (Rock, Paper, Lost, "Paper covers rock"),
        (Rock, Scissors, Won, "Rock breaks scissors"),
        (Rock, Saw, Won, "Rock breaks saw"),
        (Paper, Rock, Won, "Paper covers rock"),
        (Paper, Paper, Tied, "Both chose paper"),
        (Paper, Scissors, Lost, "Scissors cut paper"),
        (Paper, Saw, Lost, "Saw cuts through paper"),
        (Scissors, Rock, Lost, "Rock breaks scissors"),
        (Scissors, Paper, Won, "Scissors cut paper"),
        (Scissors, Scissors, Tied, "Both chose scissors"),
        (Scissors, Saw, Lost, "Saw cuts through scissors"),
        (Saw, Rock, Lost, "Rock breaks saw"),
        (Saw, Paper, Won, "Saw cuts through paper"),
        (Saw, Scissors, Won, "Saw cuts through scissors"),
        (Saw, Saw, Tied, "Both chose saw"),
    ] {
        assert_eq!(TABLE.judge(mine, theirs), outcome, "{mine:?} against {theirs:?}");
        let told = words.reason(&TABLE, words.get("saw-reason"), [mine, theirs]);
        assert_eq!(told.text(), format!("{reason}."));
    }
}

fn outcomes(letters: &str) -> Vec<Outcome> {
    letters.chars().map(|letter| [Won, Lost, Tied]["WLT".find(letter).unwrap()]).collect()
}

#[test]
fn all_27_sequences_of_round_results() {
    let sequences = [
        (Won, "WWW WWL WLW LWW WWT WTW TWW WTT TWT TTW"),
        (Lost, "LLL LLW LWL WLL LLT LTL TLL LTT TLT TTL"),
        (Tied, "TTT WLT WTL LWT LTW TWL TLW"),
    ];
    for (expected, list) in sequences {
        for letters in list.split(' ') {
            let rounds = outcomes(letters);
            let mut driver = in_a_new_game();
            play_game(&mut driver, [0, 1, 2].map(|i| [rounds[i], rounds[i].reversed()]));

            let Step::Finished(_, scores) = game(&driver).step else { panic!("{letters}") };
            assert_eq!(scores.map(Tally::balance), [expected, expected.reversed()], "{letters}");
            let [_, first, second] = statistics(&driver);
            assert_eq!(first.rounds, Tally::from_iter(rounds), "{letters}");
            assert_eq!(first.games, Tally::from_iter([expected]), "{letters}");
            assert_eq!(second.games, Tally::from_iter([expected.reversed()]), "{letters}");
        }
    }
}

#[test]
fn the_title_goes_to_most_games_won_then_fewest_lost() {
    for (first, second, winner) in [
        ("", "", None),
        ("W", "T", Some(Seat::First)),
        ("WTT", "WWL", Some(Seat::Second)),
        ("WT", "WL", Some(Seat::First)),
        ("L", "T", Some(Seat::Second)),
        ("WLT", "TWL", None),
    ] {
        let mut driver = in_a_new_game();
        for (a, b) in outcomes(first).into_iter().zip(outcomes(second)) {
            play_game(&mut driver, [[a, b]; 3]);
            run(&mut driver, [Action::PlayAgain]);
        }
        let View::Play(humans, _) = driver.view() else { panic!() };
        assert_eq!(humans.overall_winner(), winner, "{first} against {second}");
    }
}

#[test]
fn rounds_do_not_break_a_tie_for_the_title() {
    let mut driver = in_a_new_game();
    play_game(&mut driver, [[Won, Won], [Won, Won], [Won, Lost]]);
    let View::Play(humans, _) = driver.view() else { panic!() };
    assert_eq!(humans.overall_winner(), None);
}
