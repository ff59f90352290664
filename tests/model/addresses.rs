use parlour::model::network::{
    Address, Code, CodeError, Failure, Invitation, Purpose, Relay, Server, ServerError, Servers,
    is_loopback,
};
#[cfg(not(target_arch = "wasm32"))]
use proptest::prelude::*;

use crate::portable::test;

#[test]
fn a_code_is_read_in_any_case_and_with_look_alikes() {
    for typed in ["7K3QM-X0D1F", " 7k3qm x0d1f ", "7K3QMXODIF", "7k3qm–xodlf"] {
        assert_eq!(typed.parse::<Code>().unwrap().to_string(), "7K3QM-X0D1F");
    }
    assert_eq!("7K3QM".parse::<Code>(), Err(CodeError::Length(5)));
    assert_eq!("".parse::<Code>(), Err(CodeError::Length(0)));
    for typed in ["7K3QM-X0D1U", "7K3QM-X0D1é", "7K3QM&X0D1F"] {
        assert_eq!(typed.parse::<Code>(), Err(CodeError::Character));
    }
}

#[test]
fn a_server_is_secure_unless_it_is_on_this_machine() {
    for (typed, read) in [
        (" Broker.Example.org ", "wss://broker.example.org"),
        ("https://example.org:8443/my/peers/", "wss://example.org:8443/my/peers"),
        ("wss://example.org/?key=family", "wss://example.org?key=family"),
        ("127.0.0.1:9000", "ws://127.0.0.1:9000"),
        ("wss://localhost:9000", "wss://localhost:9000"),
    ] {
        assert_eq!(typed.parse::<Server>().unwrap().to_string(), read);
    }
    for typed in ["ws://example.org", "http://192.168.1.2:9000", "ws://localhost.example.org"] {
        assert_eq!(typed.parse::<Server>(), Err(ServerError::Insecure), "{typed}");
    }
    let long = "a".repeat(201);
    for typed in [
        "",
        "wss://",
        "a b",
        "ftp://a",
        "a:70000",
        "a:+1",
        "localhost@a",
        "a/#b",
        "a?key=b&id=c",
        &long,
    ] {
        assert_eq!(typed.parse::<Server>(), Err(ServerError::Malformed), "{typed}");
    }
}

#[test]
fn loopback_is_known_by_any_of_its_names() {
    assert!(
        ["localhost", "localhost.", "a.localhost", "127.0.0.1", "127.8.0.2", "[::1]"]
            .into_iter()
            .all(is_loopback)
    );
    assert!(
        !["127.example.org", "localhost.example.org", "192.168.1.2", ""]
            .into_iter()
            .any(is_loopback)
    );
}

fn relay(urls: &str, username: &str, credential: &str) -> Relay {
    Relay { urls: urls.into(), username: username.into(), credential: credential.into() }
}

fn address(relay: Option<Relay>) -> Address {
    let broker = "example.org?key=k".parse().unwrap();
    Address::new(Servers { broker, relay }, "7K3QM-X0D1F".parse().unwrap(), Purpose::Room)
}

#[test]
fn a_link_names_the_server_only_if_it_is_unusual() {
    assert_eq!(address(None).query("wss://example.org/?key=k"), "room=7K3QM-X0D1F&v=6");
}

#[test]
fn a_link_carries_both_servers_whether_it_is_followed_or_pasted_as_a_code() {
    let (address, usual) = (
        address(Some(relay("turn:a.example:80?transport=tcp", "me", "p&ss =?#ü."))),
        "wss://other.example",
    );
    let query = address.query(usual);
    let blank = Invitation::read("", usual);
    for read in [
        Invitation::read(&query, usual),
        Invitation::read(&format!("from=chat&{}", query.replace('/', "%2F")), usual),
        blank.with_code(
            format!("Come and play! https://a.example/?from=chat#/room/join?{query}. See you"),
            usual,
        ),
    ] {
        assert_eq!(
            (read.code.parse(), read.servers(usual)),
            (Ok(address.code), Ok(address.servers.clone()))
        );
    }
    assert_eq!(blank.with_code("7k3?".into(), usual), Invitation { code: "7k3?".into(), ..blank });
}

#[test]
fn a_link_from_another_release_says_which_end_is_behind() {
    let pasted = |query| Invitation::read("", "").with_code(format!("#/room/join?{query}"), "");
    let told = ["", "room=A", "room=A&v=6.", "room=A&v=7"].map(|query| pasted(query).mismatch);
    assert_eq!(told, [None, Some(Failure::OtherIsOlder), None, Some(Failure::ThisIsOlder)]);
}

#[test]
fn a_relay_is_read_as_people_type_it_and_needs_an_account() {
    for (typed, read) in [
        (" Relay.Example.org ", "turn:relay.example.org"),
        ("turn://127.0.0.1:3478", "turn:127.0.0.1:3478"),
        ("turns:a.example:443?transport=tcp", "turns:a.example:443?transport=tcp"),
    ] {
        assert_eq!(relay(typed, "me ", "pw").checked(), Ok(Some(relay(read, "me", "pw"))));
    }
    for typed in
        ["stun:a.example", "https://a.example", "turn:", "a:0", "a:70000", "a?transport=x", "me@a"]
    {
        assert_eq!(relay(typed, "me", "pw").checked(), Err(ServerError::MalformedRelay), "{typed}");
    }
    assert_eq!(relay("a.example", "me", " ").checked(), Err(ServerError::NoAccount));
    assert_eq!(relay(" ", "me", "pw").checked(), Ok(None));
}

#[cfg(not(target_arch = "wasm32"))]
proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn what_is_accepted_reads_back_the_same(typed in "(wss?://)?[a-c0-2.:/?é -]{0,14}(\\?key=[a&]{0,2})?") {
        if let Ok(server) = typed.parse::<Server>() {
            prop_assert_eq!(server.to_string().parse(), Ok(server));
        }
        if let Ok(code) = typed.parse::<Code>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}
