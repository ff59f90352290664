//! The link to a room: `#/join?room=7K3QM-X9D2F&server=wss://broker.example.org`.

use super::{RoomCode, Server};
use crate::model::query;

/// A link's unchecked parts, which are put in the form as if typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    pub room: String,
    /// The broker, unless it is the site's own.
    pub server: Option<String>,
}

impl Invitation {
    /// The query for a room. It names the `server` only if that is not the site's `usual` one.
    pub fn query(code: RoomCode, server: &Server, usual: &str) -> String {
        if Server::trusted(usual).as_ref() == Ok(server) {
            format!("room={code}")
        } else {
            format!("room={code}&server={server}")
        }
    }

    /// Reads a query. Unknown parts are ignored, since some apps add their own.
    pub fn read(query: &str) -> Self {
        let room = query::find_bare(query, "room").unwrap_or_default();
        // A server's own `?key=` reads as a part of the link.
        let server = query::find(query, "server").map(|server| match query::find(query, "key") {
            Some(key) => format!("{server}?key={key}"),
            None => server,
        });
        let is_stray = |last: char| !(last.is_alphanumeric() || "-_~".contains(last));
        Self { room, server: server.map(|server| server.trim_end_matches(is_stray).to_owned()) }
    }
}
