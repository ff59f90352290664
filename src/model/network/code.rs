//! The code that leads to another device.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;

/// Fifty random bits, written as `7K3QM-X9D2F`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Length(usize),
    Character,
}

impl Code {
    pub fn from_bits(bits: u64) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[((bits >> (5 * index)) % 32) as usize]))
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(formatter, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}

impl FromStr for Code {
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
