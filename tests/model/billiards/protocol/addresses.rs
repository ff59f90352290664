use parlour::model::room::{CodeError, Invitation, RoomCode, Server, ServerError, is_loopback};
use proptest::prelude::*;

#[test]
fn a_code_is_read_in_any_case_and_with_look_alikes() {
    for typed in ["7K3QM-X0D1F", " 7k3qm x0d1f ", "7K3QMXODIF", "7k3qm–xodlf"] {
        assert_eq!(typed.parse::<RoomCode>().unwrap().to_string(), "7K3QM-X0D1F");
    }
    assert_eq!("7K3QM".parse::<RoomCode>(), Err(CodeError::Length(5)));
    assert_eq!("".parse::<RoomCode>(), Err(CodeError::Length(0)));
    for typed in ["7K3QM-X0D1U", "7K3QM-X0D1é", "7K3QM&X0D1F"] {
        assert_eq!(typed.parse::<RoomCode>(), Err(CodeError::Character));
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

#[test]
fn a_link_names_the_server_only_if_it_is_unusual() {
    let (code, server) = ("7K3QM-X0D1F".parse().unwrap(), "example.org?key=k".parse().unwrap());
    assert_eq!(Invitation::query(code, &server, "wss://example.org/?key=k"), "room=7K3QM-X0D1F");

    let query = Invitation::query(code, &server, "wss://other.example");
    let wanted = Invitation { room: code.to_string(), server: Some(server.to_string()) };
    assert_eq!(Invitation::read(&query), wanted);
    assert_eq!(Invitation::read(&format!("from=chat&{}", query.replace('/', "%2F"))), wanted);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn what_is_accepted_reads_back_the_same(typed in "(wss?://)?[a-c0-2.:/?é -]{0,14}(\\?key=[a&]{0,2})?") {
        if let Ok(server) = typed.parse::<Server>() {
            prop_assert_eq!(server.to_string().parse(), Ok(server));
        }
        if let Ok(code) = typed.parse::<RoomCode>() {
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }
    }
}
