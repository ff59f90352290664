//! A TURN server, which carries what two devices cannot send each other directly.

use serde::{Deserialize, Serialize};

use super::ServerError;
use super::server::{LONGEST, is_plain};
use crate::model::query;

/// Its fields are those of an `RTCIceServer`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Relay {
    /// `turn:host[:port][?transport=udp|tcp]`, or the same with `turns:`.
    pub urls: String,
    pub username: String,
    pub credential: String,
}

impl Relay {
    /// What was typed, as a browser takes it. A blank address means that none is wanted.
    pub fn checked(&self) -> Result<Option<Self>, ServerError> {
        let typed = self.urls.trim().to_ascii_lowercase();
        if typed.is_empty() {
            return Ok(None);
        }
        let (scheme, rest) = match typed.split_once(':') {
            Some((scheme @ ("turn" | "turns"), rest)) => (scheme, rest.trim_start_matches('/')),
            _ => ("turn", typed.as_str()),
        };
        let (authority, transport) = rest.split_once("?transport=").unwrap_or((rest, "udp"));
        let (host, port) = authority.split_once(':').unwrap_or((authority, "3478"));
        let is_sound = typed.len() <= LONGEST
            && is_plain(host)
            && is_plain(port)
            && port.parse::<u16>().is_ok_and(|port| port > 0)
            && matches!(transport, "udp" | "tcp");
        let [username, credential] =
            [&self.username, &self.credential].map(|it| it.trim().to_owned());
        if !is_sound {
            Err(ServerError::MalformedRelay)
        } else if [&username, &credential].iter().any(|it| !(1..=LONGEST).contains(&it.len())) {
            Err(ServerError::NoAccount)
        } else {
            Ok(Some(Self { urls: format!("{scheme}:{rest}"), username, credential }))
        }
    }

    pub fn query(&self) -> String {
        let [urls, user, password] =
            [&self.urls, &self.username, &self.credential].map(|it| query::encode(it));
        format!("turn={urls}&user={user}&password={password}")
    }

    /// Unchecked, and blank if the query has none.
    pub fn from_query(text: &str) -> Self {
        let [urls, username, credential] =
            ["turn", "user", "password"].map(|key| query::find(text, key).unwrap_or_default());
        Self { urls, username, credential }
    }
}
