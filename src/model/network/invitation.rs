//! A link's query, such as `room=7K3QM-X9D2F&server=wss://broker.example.org&v=6`, or the same typed.

use super::limits::VERSION;
use super::{Failure, Relay, Server, ServerError, Servers};
use crate::model::query;

/// Unchecked, as a form has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: String,
    pub server: String,
    pub relay: Relay,
    /// Which end is behind, if another release made the link.
    pub mismatch: Option<Failure>,
}

impl Invitation {
    /// Reads a query. Unknown parts are ignored, since some apps add their own.
    pub fn read(query: &str, usual_server: &str) -> Self {
        // A server's own `?key=` reads as a part of the link.
        let server = query::find(query, "server").map(|server| match query::find(query, "key") {
            Some(key) => format!("{server}?key={key}"),
            None => server,
        });
        let is_stray = |last: char| !(last.is_alphanumeric() || "-_~".contains(last));
        let server = server.as_deref().map_or(usual_server, |it| it.trim_end_matches(is_stray));
        Self {
            code: query::find_bare(query, "room").unwrap_or_default(),
            server: server.to_owned(),
            relay: Relay::from_query(query),
            mismatch: mismatch(query),
        }
    }

    /// The same with what was `typed` for its code, which may be a whole link.
    pub fn with_code(&self, typed: String, usual_server: &str) -> Self {
        // Anything before the `#` is the page's own query.
        let link = typed.rsplit('#').next().and_then(|hash| hash.split_once('?'));
        match link.filter(|(_, query)| query::has_any(query, &["room"])) {
            Some((_, query)) => {
                Self::read(query.split_whitespace().next().unwrap_or(query), usual_server)
            }
            None => Self { code: typed, mismatch: None, ..self.clone() },
        }
    }

    pub fn servers(&self, usual_server: &str) -> Result<Servers, ServerError> {
        let broker = Server::typed(&self.server, usual_server)?;
        Ok(Servers { broker, relay: self.relay.checked()? })
    }
}

/// Before version 4 a link did not say.
fn mismatch(query: &str) -> Option<Failure> {
    query::find(query, "room")?;
    let version = query::find_bare(query, "v").and_then(|version| version.parse().ok());
    Failure::of_version(version.unwrap_or(VERSION - 1))
}
