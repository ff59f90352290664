//! Every kind of link, as chat apps pass it on.

use crate::model::games::billiards::flow;
use crate::model::games::{arena, tictactoe};
use crate::model::network::Invitation;

const ENDINGS: [&str; 10] = [
    ".",
    ")",
    ").",
    "%20",
    "!",
    "%22%3E",
    "%E3%80%82",
    "?fbclid=x",
    ".?fbclid=x",
    "&utm_source=x.",
];

fn as_passed_on(query: &str) -> impl Iterator<Item = String> {
    let escaped = ["&", "&amp;", "&amp;amp;"].map(|ampersand| query.replace('&', ampersand));
    escaped.into_iter().flat_map(|query| ENDINGS.map(|ending| format!("{query}{ending}")))
}

fn assert_read_alike<T: PartialEq + std::fmt::Debug>(query: &str, read: impl Fn(&str) -> T) {
    for passed_on in as_passed_on(query) {
        assert_eq!(read(&passed_on), read(query), "{passed_on}");
    }
}

#[test]
fn an_arena_link_replays() {
    let query = "v=1&seed=3400&name1=Ada&abilities1=18-12-10-14&name2=Zo%C3%AB&abilities2=12-15-14-10&check=2775870415";
    assert_read_alike(query, |query| arena::Link::from_query(query).unwrap());
    assert_eq!(arena::Link::from_query(&format!("{query}7.")), Err(arena::LinkError::Altered));
}

#[test]
fn a_shot_link_replays() {
    let query = include_str!("../../../tests/samples/billiards-link-v1.txt").trim();
    assert_read_alike(query, |query| flow::Link::from_query(query).unwrap());
    assert_eq!(flow::Link::from_query(&format!("{query}7.")), Err(flow::LinkError::Altered));
}

#[test]
fn an_invitation_keeps_its_server_and_key() {
    for server in ["wss://broker.example.org", "wss://broker.example.org:9000/peer?key=a-b_"] {
        let query = format!("room=7K3QM-X9D2F&server={server}");
        assert_eq!(Invitation::read(&query, "").server, server);
        assert_read_alike(&query, |query| Invitation::read(query, ""));
    }
    assert_read_alike("room=7K3QM-X9D2F", |query| Invitation::read(query, ""));
}

#[test]
fn a_tictactoe_link_gives_the_same_answers_and_never_keeps_the_email() {
    for query in
        ["name=Ada+L.&mode=1&email=ada@example.org", "email=ada@example.org&name=Ada+L.&mode=1"]
    {
        assert_read_alike(query, |query| tictactoe::Link::parse(query).0);
        assert!(
            as_passed_on(query).all(|query| !tictactoe::Link::parse(&query).1.contains("example"))
        );
    }
}

#[test]
fn a_name_keeps_its_own_punctuation() {
    for name in ["Who?Me?", "Ada(jr.)", "a=b?"] {
        assert_eq!(tictactoe::Link::parse(&format!("name={name}")).0.name.as_deref(), Some(name));
    }
}

#[test]
fn what_an_app_adds_is_not_a_link() {
    assert!(!arena::Link::is_in("utm_source=x&fbclid=y") && arena::Link::is_in("utm_source=x&v"));
    assert!(!tictactoe::Link::is_in("utm_source=x") && tictactoe::Link::is_in("Mode=1"));
}
