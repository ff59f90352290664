use super::*;
use crate::model::Lobby;
use crate::model::games::tictactoe::{Email, Mode, NAME_RULE, Phase};
use crate::model::saved::{ReadError, Resumable};

const SAMPLE: &str = include_str!("../../../../../tests/samples/tictactoe-session-v1.json");

fn join(name: &str) -> Action {
    Action::Join(NAME_RULE.parse(name).unwrap())
}

#[test]
fn version_1_opens() {
    let session = Session::resume(SAMPLE).unwrap();
    let current = session.visit.matchup().unwrap();
    assert_eq!(current.mover().unwrap().name().as_str(), "Babbage");
    assert_eq!(session.preferences.statistic, Statistic::Median);
}

#[test]
fn every_screen_resumes_without_the_email() {
    let mut session = Session::default();
    assert_eq!(session.follow_link("email=ada@example.org&mode=2"), "mode=2");
    let moves = "52149".chars().map(|digit| Action::Press(digit.into()));
    let opening = [
        join("Ada Lovelace"),
        Action::Address(Email::parse("ada@example.org").ok()),
        Action::Choose(MenuItem::Play(Mode::TwoPlayer)),
        join("Babbage"),
        Action::Start(Seat::Second),
    ];
    let ending = [
        Action::BackToMenu,
        Action::Choose(MenuItem::Play(Mode::Computers)),
        Action::RunBatch(1),
        Action::BackToMenu,
        Action::Choose(MenuItem::Analysis),
    ];
    for action in opening.into_iter().chain(moves).chain(ending) {
        session.act(action, 0).unwrap();
        let text = session.save().unwrap();
        assert!(!text.contains("example"), "{text}");
        let mut expected = session.clone();
        (expected.visit.email, expected.visit.link.email) = (None, None);
        assert_eq!(Session::resume(&text), Ok(expected));
    }
    assert_eq!(session.visit.own_and_watched(), (1, 100));
}

#[test]
fn the_same_link_again_changes_nothing_and_another_starts_afresh() {
    let mut session = Session::resume(SAMPLE).unwrap();
    let before = session.clone();
    session.follow_link("name=Ada+Lovelace");
    assert_eq!(session, before);
    session.follow_link("name=Someone+Else");
    assert_eq!(session.visit.link().name.as_deref(), Some("Someone Else"));
    assert_eq!(session.preferences, Preferences::default());
}

#[test]
fn exit_clears_the_preferences_and_stores_nothing() {
    let mut session = Session::resume(SAMPLE).unwrap();
    session.act(Action::BackToMenu, 0).unwrap();
    session.act(Action::Choose(MenuItem::Exit), 0).unwrap();
    assert_eq!((session.save(), session.preferences), (None, Preferences::default()));
}

#[test]
fn a_state_that_play_cannot_reach_is_damaged() {
    for (part, wrong) in [
        (r#""51""#, r#""55""#),
        (r#""152347""#, r#""15""#),
        (r#""played":1"#, r#""played":0"#),
        (r#""name":"Ada Lovelace""#, r#""name":null"#),
    ] {
        assert_eq!(
            Session::resume(&SAMPLE.replace(part, wrong)),
            Err(ReadError::Damaged),
            "{wrong}"
        );
    }
}
