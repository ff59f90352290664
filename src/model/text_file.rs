//! Text files, as people and their programs really save them.

use std::borrow::Cow;

use super::name::Name;

/// The largest file that Parlour reads.
pub const MAX_BYTES: u64 = 20_000_000;

/// Why a file could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Empty,
    NotText,
    Unopened,
}

/// Refuses a file by its size alone, before any of it is read.
pub fn check_size(bytes: u64) -> Result<(), FileError> {
    if bytes > MAX_BYTES { Err(FileError::TooLarge) } else { Ok(()) }
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    check_size(bytes.len() as u64)?;
    // Without a mark, UTF-16 shows in the zero half of an ASCII character.
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf_16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf_16(rest, u16::from_be_bytes)?.into(),
        [1..=0xFF, 0, ..] => utf_16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=0xFF, ..] => utf_16(bytes, u16::from_be_bytes)?.into(),
        _ => {
            let mut rest = bytes;
            while let [0xEF, 0xBB, 0xBF, after_mark @ ..] = rest {
                rest = after_mark;
            }
            // Old Windows programs end a file with Ctrl+Z.
            utf_8_or_windows_1252(rest.strip_suffix(&[0x1A]).unwrap_or(rest))
        }
    };
    if text.contains('\0') {
        Err(FileError::NotText)
    } else if text.trim().is_empty() {
        Err(FileError::Empty)
    } else {
        Ok(text)
    }
}

/// Says that [`decode`] took a file for Windows-1252, which garbles any other old encoding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NotUnicode {
    /// A name as it was read, by which the player can tell whether that was right.
    pub name: Option<Name>,
}

impl NotUnicode {
    /// Looks at the `bytes` of a file, from which `names` were read.
    pub fn find<'a>(bytes: &[u8], names: impl Iterator<Item = &'a Name> + Clone) -> Option<Self> {
        /// Enough of a line to hold a name or two.
        const SAMPLE_BYTES: usize = 500;

        if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, ..] | [0, ..]) {
            return None;
        }
        // Other lines may be UTF-8, and a name from one of those would look right.
        let line = bytes.split(|&byte| byte == b'\n').find(|line| str::from_utf8(line).is_err())?;
        let guessed: String = line.iter().take(SAMPLE_BYTES).copied().map(windows_1252).collect();
        let mut telling = names.filter(|name| !name.as_str().is_ascii());
        let name = telling.clone().find(|name| guessed.contains(name.as_str()));
        Some(Self { name: name.or_else(|| telling.next()).cloned() })
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, FileError> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().map_err(|_| FileError::NotText)
}

/// Decides line by line, since a row added by another program may be in the other encoding.
fn utf_8_or_windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().copied().map(windows_1252)),
        }
    }
    text.into()
}

/// Latin-1, but for 32 codes.
fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š›œ\u{9D}žŸ";
    let special = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
    special.unwrap_or(byte.into())
}
