//! Text files, as people and their programs really save them.

use std::borrow::Cow;

/// The largest file that a reader takes, in millions of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit(pub u32);

/// Why a file could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge(Limit),
    Empty,
    NotText,
    /// With the first line that shows it.
    NotUnicode(usize),
    Unopened,
    /// The part of the program that reads text could not be downloaded.
    NoDecoder,
}

impl Limit {
    pub const fn bytes(self) -> u64 {
        self.0 as u64 * 1_000_000
    }

    /// Refuses a file by its size alone, before any of it is read.
    pub const fn check(self, bytes: u64) -> Result<(), FileError> {
        if bytes > self.bytes() { Err(FileError::TooLarge(self)) } else { Ok(()) }
    }
}

/// Reads UTF-8, or UTF-16 with its byte-order mark. An older encoding could only be guessed at.
pub fn decode(bytes: &[u8], limit: Limit) -> Result<Cow<'_, str>, FileError> {
    limit.check(bytes.len() as u64)?;
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') {
        Err(FileError::NotText)
    } else if is_malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        Err(FileError::NotUnicode(1 + line.unwrap_or_default()))
    } else if text.trim().is_empty() {
        Err(FileError::Empty)
    } else {
        Ok(text)
    }
}
