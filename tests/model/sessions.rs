//! The one form in which a tab stores any game.

use parlour::model::formats::Session;
use parlour::model::games::{arena, billiards, duel, saw, spock, tictactoe};
use parlour::model::saved::{ReadError, Resumable};

use crate::portable::test;

/// One line for each game: what its newest earlier sample became.
const VERSION_4: &str = include_str!("../samples/sessions-v4.jsonl");

fn upgraded<L: Session>(earlier: &str) -> String {
    let text = L::resume(earlier).unwrap().save().unwrap();
    assert_eq!(L::resume(&text).unwrap().save().as_ref(), Some(&text));
    for damaged in
        ["[1]", r#"{"version":1}"#, r#"{"version":4,"lobby":7}"#, &text[..text.len() - 1]]
    {
        assert_eq!(L::resume(damaged).err(), Some(ReadError::Damaged), "{damaged}");
    }
    text + "\n"
}

#[test]
fn every_earlier_form_becomes_version_4() {
    let lines = [
        upgraded::<saw::GameDriver>(include_str!("../samples/saw-session-v1.json")),
        upgraded::<Option<duel::Duel>>(include_str!("../samples/duel-session-v1.json")),
        upgraded::<spock::Visit>(include_str!("../samples/spock-session-v1.json")),
        upgraded::<tictactoe::Session>(include_str!("../samples/tictactoe-session-v1.json")),
        upgraded::<arena::Arena>(include_str!("../samples/arena-session-v1.json")),
        upgraded::<billiards::flow::Visit>(include_str!("../samples/billiards-session-v3.json")),
    ];
    assert_eq!(lines.concat(), VERSION_4);
}

#[test]
fn lizard_spock_resumes_on_each_of_its_screens() {
    use spock::Turn::{Choosing, Confirming};
    for (screen, turn) in [
        (r#""choosing""#, Some(Choosing)),
        (
            r#"{"confirming":{"pick":"Spock"}}"#,
            Some(Confirming(parlour::model::hand::Weapon::Spock)),
        ),
        (r#""stopped""#, None),
    ] {
        let visit =
            spock::Visit::resume(&format!(r#"{{"version":1,"name":"Zoë","screen":{screen}}}"#))
                .unwrap();
        assert_eq!((visit.player().unwrap().as_str(), visit.turn()), ("Zoë", turn));
    }
    let foreign = r#"{"version":1,"name":"Zoë","screen":{"confirming":{"pick":"saw"}}}"#;
    assert_eq!(spock::Visit::resume(foreign), Err(ReadError::Damaged));
}
