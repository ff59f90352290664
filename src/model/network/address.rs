//! Where two devices meet.

use super::limits::VERSION;
use super::{Code, Key, Relay, Server};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Servers {
    pub broker: Server,
    pub relay: Option<Relay>,
}

/// What a code is for. One leads nowhere when it is typed for the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Purpose {
    Room,
    Transfer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub servers: Servers,
    pub code: Code,
    /// Only a device that has the code can make it.
    pub(in crate::model) key: Key,
}

impl Address {
    /// This is slow on purpose, so that a broker cannot try every code.
    pub fn new(servers: Servers, code: Code, purpose: Purpose) -> Self {
        Self { servers, code, key: Key::stretched(code).sign(&purpose) }
    }

    /// All that the broker is told of it.
    pub(super) fn name(&self) -> String {
        format!("parlour-{}", self.key.sign(&"name").word())
    }

    /// Its link's query. That names the broker only if it is not the site's `usual` one.
    pub fn query(&self, usual: &str) -> String {
        let Servers { broker, relay } = &self.servers;
        let is_usual = Server::parse(usual, true).as_ref() == Ok(broker);
        let parts = [
            Some(format!("room={}", self.code)),
            (!is_usual).then(|| format!("server={broker}")),
            relay.as_ref().map(Relay::query),
            Some(format!("v={VERSION}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}
