//! The address behind `Email my results`. It is never stored or sent, and has no stored form.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::Matchup;

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// The longest address that mail servers take.
const MAX_CHARACTERS: usize = 254;

/// Mail programs cut longer links short, or refuse them.
const MAX_LINK: usize = 1999;

/// Text on both sides of an `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Email {
    mailbox: String,
    domain: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmailError {
    NoAt,
    NoMailbox,
    NoDomain,
    TooLong,
}

impl Email {
    pub fn parse(typed: &str) -> Result<Self, EmailError> {
        let (mailbox, domain) = typed.rsplit_once('@').ok_or(EmailError::NoAt)?;
        let (mailbox, domain) = (mailbox.trim(), domain.trim());
        if mailbox.chars().all(|c| c == '@') {
            Err(EmailError::NoMailbox)
        } else if domain.is_empty() {
            Err(EmailError::NoDomain)
        } else if typed.trim().chars().count() > MAX_CHARACTERS {
            Err(EmailError::TooLong)
        } else {
            Ok(Self { mailbox: mailbox.to_owned(), domain: domain.to_owned() })
        }
    }

    /// Whether the domain lacks a dot, which is allowed but usually a slip.
    pub fn looks_unfinished(&self) -> bool {
        !self.domain.contains('.')
    }

    /// A link that opens a message to this address, whose `body` lists the `latest` games that fit.
    pub fn compose(
        &self,
        subject: &str,
        latest: &[Matchup],
        body: impl Fn(&[Matchup]) -> String,
    ) -> String {
        let encode = |text: &str| utf8_percent_encode(text, RESERVED).to_string();
        let link = |address: &str, listed: &[Matchup]| {
            format!("mailto:{address}?subject={}&body={}", encode(subject), encode(&body(listed)))
        };
        let longest_to = |address: &str| {
            let mut links = (0..=latest.len()).map(|dropped| link(address, &latest[dropped..]));
            links.find(|link| link.len() <= MAX_LINK)
        };
        // An address can be too long by itself once it is encoded. The mail app then asks for one.
        longest_to(&format!("{}@{}", encode(&self.mailbox), encode(&self.domain)))
            .or_else(|| longest_to(""))
            .unwrap_or_else(|| "mailto:".to_owned())
    }
}
