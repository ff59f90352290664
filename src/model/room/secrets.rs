//! The code that opens a room, and the token that holds a seat.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

/// Fifty random bits, written as `7K3QM-X9D2F`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomCode([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length(usize),
    Character,
}

impl RoomCode {
    pub(super) fn from_bits(bits: u64) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[((bits >> (5 * index)) % 32) as usize]))
    }

    /// The name under which the host takes calls from anyone who has the code.
    pub(super) fn broker_name(self) -> String {
        format!("parlour-{self}")
    }
}

impl Display for RoomCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (index, &symbol) in self.0.iter().enumerate() {
            if index == LENGTH / 2 {
                formatter.write_char('-')?;
            }
            formatter.write_char(symbol.into())?;
        }
        Ok(())
    }
}

impl FromStr for RoomCode {
    type Err = CodeError;

    /// Forgives case, spaces, dashes, and letters typed for the digits that they resemble.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let is_separator = |typed: char| typed.is_whitespace() || matches!(typed, '-' | '‐'..='—');
        let symbol = |typed: char| match u8::try_from(typed.to_ascii_uppercase()) {
            Ok(b'O') => Ok(b'0'),
            Ok(b'I' | b'L') => Ok(b'1'),
            Ok(symbol) if ALPHABET.contains(&symbol) => Ok(symbol),
            _ => Err(CodeError::Character),
        };
        let symbols = typed.chars().filter(|&typed| !is_separator(typed)).map(symbol);
        let symbols = symbols.collect::<Result<Vec<_>, _>>()?;
        symbols[..].try_into().map(Self).map_err(|_| CodeError::Length(symbols.len()))
    }
}

/// A tab's proof that it is the one that was here before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Token(pub u64);

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl TryFrom<String> for Token {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl Token {
    /// The name under which the host takes calls from the guest who holds this token.
    ///
    /// Anyone with the room code could take the room's own name while the host reloads, and so be
    /// handed the token. Only the two players know this one.
    pub fn broker_name(self) -> String {
        format!("parlour-seat-{self}")
    }
}

impl Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}
