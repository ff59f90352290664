//! Reading one cell, forgivingly.

/// Longer than any word that a cell is compared with.
const MAX_WORD: usize = 24;

/// A word in lower case, without the spaces and punctuation that people vary.
pub fn squeeze(text: &str) -> String {
    let is_kept = |c: &char| c.is_ascii_alphanumeric() || !(c.is_ascii() || is_separator(*c));
    text.chars().filter(is_kept).take(MAX_WORD).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether the cell is one of the usual ways to write "nothing".
pub fn is_missing(text: &str) -> bool {
    matches!(squeeze(text).as_str(), "" | "na" | "nan" | "null" | "none")
}

/// What may stand between two moves. A full stop is what a spreadsheet makes of `2,4`.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '.' | '-' | '‐'..='—' | '−' | '\u{200B}')
}

/// The start of a cell, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = characters.by_ref().take(MAX_WORD).collect();
    excerpt.extend(characters.next().map(|_| '…'));
    excerpt
}
