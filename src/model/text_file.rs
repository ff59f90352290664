//! Text files, as people and their programs really save them.

use std::borrow::Cow;

pub const MAX_BYTES: u64 = 20_000_000;

/// Why a file could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Empty,
    NotText,
    /// With the first line that shows it.
    NotUnicode(usize),
    Unopened,
    /// The part of the program that reads text could not be downloaded.
    NoDecoder,
}

/// Refuses a file by its size alone, before any of it is read.
pub fn check_size(bytes: u64) -> Result<(), FileError> {
    if bytes > MAX_BYTES { Err(FileError::TooLarge) } else { Ok(()) }
}

/// Reads UTF-8, or UTF-16 with its byte-order mark. An older encoding could only be guessed at.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    check_size(bytes.len() as u64)?;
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
