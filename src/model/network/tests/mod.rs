pub mod simulation;

use super::{Server, ServerError};

#[test]
fn only_the_sites_own_broker_may_be_plain() {
    let usual = "ws://192.168.1.2:8080";
    assert_eq!(Server::typed(" ws://192.168.1.2:8080 ", usual).unwrap().to_string(), usual);
    assert_eq!(Server::typed("ws://192.168.1.3:8080", usual), Err(ServerError::Insecure));
    assert_eq!(
        Server::typed("ws://Den:9000", "ws://Den:9000").unwrap().to_string(),
        "ws://den:9000"
    );
    assert_eq!(Server::typed("", ""), Err(ServerError::Malformed));
}
