use parlour::model::Lobby;
use parlour::model::Outcome::{Lost, Tied, Won};
use parlour::model::games::spock::{
    Action, Command, CommandError, Refusal, Round, TABLE, Turn, Visit,
};
use parlour::model::hand::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};
use parlour::model::learner::Opponent;

use super::name;
use crate::portable::test;

#[test]
fn all_25_pairings() {
    let words = parlour::words::Words::english();
    for (winner, loser, reason) in [
        (Scissors, Paper, "Scissors cut paper"),
        (Scissors, Lizard, "Scissors decapitate lizard"),
        (Paper, Rock, "Paper covers rock"),
        (Paper, Spock, "Paper disproves Spock"),
        (Rock, Lizard, "Rock crushes lizard"),
        (Rock, Scissors, "Rock crushes scissors"),
        (Lizard, Spock, "Lizard poisons Spock"),
        (Lizard, Paper, "Lizard eats paper"),
        (Spock, Scissors, "Spock smashes scissors"),
        (Spock, Rock, "Spock vaporises rock"),
    ] {
        assert_eq!((TABLE.judge(winner, loser), TABLE.judge(loser, winner)), (Won, Lost));
        for picks in [[winner, loser], [loser, winner]] {
            let told = words.reason(&TABLE, words.get("spock-reason"), picks);
            assert_eq!(told.text(), format!("{reason}."));
        }
    }
    for weapon in [Rock, Paper, Scissors, Lizard, Spock] {
        assert_eq!(TABLE.judge(weapon, weapon), Tied);
    }
}

#[test]
fn any_case_and_any_unambiguous_prefix_can_be_typed() {
    for (typed, command) in [
        ("r", Ok(Command::Pick(Rock))),
        (" PAPER ", Ok(Command::Pick(Paper))),
        ("sC", Ok(Command::Pick(Scissors))),
        ("liz", Ok(Command::Pick(Lizard))),
        ("sp", Ok(Command::Pick(Spock))),
        ("St", Ok(Command::Stop)),
        ("s", Err(CommandError::Ambiguous)),
        ("", Err(CommandError::Unknown)),
        ("saw", Err(CommandError::Unknown)),
        ("rocks", Err(CommandError::Unknown)),
        ("yes", Err(CommandError::Unknown)),
        ("é", Err(CommandError::Unknown)),
    ] {
        assert_eq!(Command::parse(typed, false, |_| String::new()), command, "{typed:?}");
    }
    let answers = ["", "Y", "no", "go back", "x"]
        .map(|typed| Command::parse(typed, true, |_| String::new()).ok());
    assert_eq!(
        answers,
        [
            Some(Command::Yes),
            Some(Command::Yes),
            Some(Command::GoBack),
            Some(Command::GoBack),
            None
        ]
    );
}

#[test]
fn only_the_confirmed_pick_is_played() {
    let throw = |pick| Action::Throw { pick, computer: Rock, opponent: Opponent::Random };
    let mut visit = Visit::default();
    assert_eq!(visit.act(throw(Rock), 0), Err(Refusal));
    visit.act(Action::Enter(name("Ada")), 0).unwrap();
    assert_eq!(visit.act(Action::Propose(Saw), 0), Err(Refusal));
    visit.act(Action::Propose(Spock), 0).unwrap();
    assert_eq!(visit.act(throw(Paper), 0), Err(Refusal));
    visit.act(throw(Spock), 0).unwrap();
    assert_eq!(visit.turn(), Some(Turn::Revealed(Round { id: 0, pick: Spock, computer: Rock })));
    visit.act(Action::Stop, 0).unwrap();
    assert_eq!(visit, Visit::Stopped(name("Ada")));
}
