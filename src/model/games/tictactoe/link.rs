//! The answers that a link can carry: `#/tictactoe?name=…&email=…&mode=1`.

use serde::{Deserialize, Serialize};

use crate::model::query::{self, bare, encode};

/// Unchecked answers, each to be put to its prompt as if typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub name: Option<String>,
    #[serde(skip)]
    pub email: Option<String>,
    /// The number of a menu entry.
    pub mode: Option<String>,
}

impl Link {
    /// Whether `query` has any answer in it.
    pub(crate) fn is_in(query: &str) -> bool {
        Self::parse(query).0 != Self::default()
    }

    /// Reads a query. Also returns the query without its email, for the address bar.
    pub fn parse(query: &str) -> (Self, String) {
        let (mut link, mut kept) = (Self::default(), Vec::new());
        for (key, value) in query::parts(query) {
            match key.to_ascii_lowercase().as_str() {
                // A plus is a space in a query, but an address has pluses and no spaces.
                "email" => {
                    link.email = Some(bare(&value).trim().replace(' ', "+"));
                    continue;
                }
                "name" => link.name = Some(value.clone()),
                "mode" => link.mode = Some(bare(&value).to_owned()),
                _ => {}
            }
            kept.push(format!("{}={}", encode(&key), encode(&value)));
        }
        let kept = if link.email.is_some() { kept.join("&") } else { query.to_owned() };
        (link, kept)
    }
}
