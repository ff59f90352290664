//! The address of a `PeerJS` broker.

use std::fmt::{self, Display};
use std::str::FromStr;

pub(super) const LONGEST: usize = 200;
const DEFAULT_KEY: &str = "peerjs";
/// The hosts to which the pages' Content-Security-Policy allows plain `ws:`.
const PLAIN_HOSTS: [&str; 2] = ["127.0.0.1", "localhost"];
/// The release of the `peerjs` client whose messages are matched.
const CLIENT: &str = "1.5.5";

/// A broker that the page is allowed to contact: `wss://host[:port][/path][?key=KEY]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    base: String,
    key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerError {
    Malformed,
    Insecure,
    MalformedRelay,
    /// A relay lacks its user name or its password.
    NoAccount,
}

/// Whether a page's `location.hostname` names the machine that it is shown on.
pub fn is_loopback(host: &str) -> bool {
    let host = host.trim_end_matches('.');
    let is_numeric = host.bytes().all(|it| it.is_ascii_digit() || it == b'.');
    matches!(host, "localhost" | "[::1]" | "0.0.0.0" | "[::]")
        || host.ends_with(".localhost")
        || (is_numeric && host.starts_with("127."))
}

/// So few characters that an address needs no escaping, in a socket's query or in a link.
pub(super) fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"-._~".contains(&it))
}

impl Display for Server {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.base)?;
        if self.key == DEFAULT_KEY { Ok(()) } else { write!(formatter, "?key={}", self.key) }
    }
}

impl FromStr for Server {
    type Err = ServerError;

    fn from_str(typed: &str) -> Result<Self, ServerError> {
        Self::parse(typed, false)
    }
}

impl Server {
    /// As [`FromStr`], except that the site's `usual` broker may be a plain one anywhere.
    pub(crate) fn typed(typed: &str, usual: &str) -> Result<Self, ServerError> {
        Self::parse(typed, typed.trim() == usual)
    }

    pub(super) fn socket_address(&self, name: &str, token: &str) -> String {
        let Self { base, key } = self;
        format!("{base}/peerjs?key={key}&id={name}&token={token}&version={CLIENT}")
    }

    /// An address that `is_sites_own` may be its broker on a home network, which has no TLS.
    pub(super) fn parse(typed: &str, is_sites_own: bool) -> Result<Self, ServerError> {
        let typed = typed.trim();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("", typed));
        let (rest, key) = rest.split_once("?key=").unwrap_or((rest, DEFAULT_KEY));
        let rest = rest.trim_end_matches('/');
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let authority = authority.to_ascii_lowercase();
        let (host, port) = authority.split_once(':').unwrap_or((&authority, "443"));

        let is_sound = typed.len() <= LONGEST
            && [host, port, key].into_iter().chain(path.split('/').skip(1)).all(is_plain)
            && port.parse::<u16>().is_ok();
        let is_plain_host = PLAIN_HOSTS.contains(&host) || (is_sites_own && scheme == "ws");
        let scheme = match (scheme.to_ascii_lowercase().as_str(), is_plain_host) {
            _ if !is_sound => return Err(ServerError::Malformed),
            ("" | "ws" | "http", true) => "ws",
            ("" | "wss" | "https", _) => "wss",
            ("ws" | "http", false) => return Err(ServerError::Insecure),
            _ => return Err(ServerError::Malformed),
        };
        Ok(Self { base: format!("{scheme}://{authority}{path}"), key: key.to_owned() })
    }
}
