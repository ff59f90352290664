use parlour::model::games::tictactoe::{
    Action, Board, Email, EmailError, Level, Link, Matchup, MenuItem, Mode, NAME_RULE, Refusal,
    Session,
};
use parlour::model::{Lobby, Seat};
use parlour::words::Words;

use super::game;
use crate::english;
use crate::portable::test;

fn join(name: &str) -> Action {
    Action::Join(NAME_RULE.parse(name).unwrap())
}

fn press(key: &str) -> Action {
    Action::Press(key.to_owned())
}

fn set_up(mode: Mode, then: impl IntoIterator<Item = Action>) -> Session {
    let mut session = Session::default();
    let email = Email::parse("a+b?cc=x&y@example.org").ok();
    let opening = [join("Ada & Co?"), Action::Address(email), Action::Choose(MenuItem::Play(mode))];
    for action in opening.into_iter().chain(then) {
        session.act(action, 0).unwrap();
    }
    session
}

fn current(session: &Session) -> &Matchup {
    session.visit.matchup().unwrap()
}

#[test]
fn a_bad_move_changes_nothing() {
    let mut session =
        set_up(Mode::TwoPlayer, [join("Babbage"), Action::Start(Seat::First), press("5")]);
    let before = session.clone();
    for (key, message) in
        [("5", "Square 5 is already taken"), ("0", "not a square"), ("x", "not a square")]
    {
        assert!(english(&session.act(press(key), 0).unwrap_err()).contains(message));
    }
    assert_eq!(session.act(Action::ComputerMove(1), 0), Err(Refusal::NotNow));
    assert_eq!(session, before);
}

#[test]
fn a_person_who_chooses_o_waits_and_undoes_only_their_own_moves() {
    let mut session = set_up(Mode::Single, [Action::Start(Seat::Second)]);
    assert_eq!(session.act(press("1"), 0), Err(Refusal::ComputersTurn));
    session.act(Action::ComputerMove(1), 0).unwrap();
    assert_eq!(session.act(Action::Undo, 0), Err(Refusal::NotNow));

    let opened = current(&session).game;
    session.act(press("1"), 0).or_else(|_| session.act(press("2"), 0)).unwrap();
    session.act(Action::ComputerMove(2), 0).unwrap();
    session.act(Action::Undo, 0).unwrap();
    assert_eq!(current(&session).game, opened);
}

#[test]
fn a_finished_game_is_counted_once_and_cannot_be_undone() {
    let moves = ["1", "4", "2", "5", "3"].map(press);
    let mut session = set_up(
        Mode::TwoPlayer,
        [join("Babbage"), Action::Start(Seat::Second)].into_iter().chain(moves),
    );
    assert_eq!(session.act(Action::Undo, 0), Err(Refusal::NotNow));
    assert_eq!((session.visit.played(), session.visit.just_finished()[0].game), (1, game("14253")));
    assert_eq!(
        Words::english().results_email(&session.visit).unwrap(),
        "mailto:a%2Bb%3Fcc%3Dx%26y@example.org?subject=My%20tic-tac-toe%20results&body=\
         Games%20played%3A%201%0D%0ABabbage%20%28X%29%20beat%20Ada%20%26%20Co%3F%20%28O%29%0D%0A"
    );
    session.act(Action::Rematch, 0).unwrap();
    assert_eq!((session.visit.played(), current(&session).game), (1, Board::default()));
}

#[test]
fn an_email_link_lists_the_games_that_fit_in_2000_characters() {
    for (name, mailbox, has_address, listed) in [
        ("Ada Lovelace".to_owned(), "ada".to_owned(), true, 10),
        ("山".repeat(50), "ada".to_owned(), true, 3),
        ("😀".repeat(100), "山".repeat(100), true, 0),
        ("Ada Lovelace".to_owned(), "山".repeat(240), false, 10),
    ] {
        let opening = [
            join(&name),
            Action::Address(Email::parse(&format!("{mailbox}@example.org")).ok()),
            Action::Choose(MenuItem::Play(Mode::TwoPlayer)),
            join("Babbage"),
            Action::Start(Seat::First),
        ];
        let game = ["1", "4", "2", "5", "3"].map(press).into_iter().chain([Action::Rematch]);
        let mut session = Session::default();
        for action in opening.into_iter().chain(game.cycle().take(6 * 12)) {
            session.act(action, 0).unwrap();
        }
        let link = Words::english().results_email(&session.visit).unwrap();
        assert!(link.len() < 2000 && link.contains("played%3A%2012"), "{link}");
        assert_eq!((link.contains('@'), link.matches("beat").count()), (has_address, listed));
    }
}

#[test]
fn a_batch_is_100_finished_games() {
    let levels = Seat::BOTH.map(|seat| Action::SetLevel(seat, Level::Medium));
    let session = set_up(Mode::Computers, levels.into_iter().chain([1, 2].map(Action::RunBatch)));
    assert_eq!((session.visit.played(), session.visit.just_finished().len()), (200, 100));
    assert!(session.visit.just_finished().iter().all(|finished| finished.game.ending().is_some()));
}

#[test]
fn an_email_needs_text_on_both_sides_of_an_at() {
    for (typed, expected) in [
        (" ada@example.org ", Ok(false)),
        ("a.b@home", Ok(true)),
        ("ada", Err(EmailError::NoAt)),
        (" @example.org", Err(EmailError::NoMailbox)),
        ("@@x", Err(EmailError::NoMailbox)),
        ("ada@ ", Err(EmailError::NoDomain)),
        (&"a@".repeat(200).replace("a@", "a@b"), Err(EmailError::TooLong)),
    ] {
        assert_eq!(Email::parse(typed).map(|email| email.looks_unfinished()), expected, "{typed}");
    }
}

#[test]
fn a_link_gives_its_answers_and_loses_its_email() {
    let (link, kept) = Link::parse("name=Zo%C3%AB+M%26M%ff&Email=x&email=a+b%40c.de&mode=1");
    let answers = [link.name, link.email, link.mode].map(Option::unwrap);
    assert_eq!(answers, ["Zoë M&M\u{FFFD}", "a+b@c.de", "1"]);
    assert_eq!(kept, "name=Zo%C3%AB%20M%26M%EF%BF%BD&mode=1");
}
