//! The query of a link, as chat apps pass it on.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

/// Each key and value, decoded. Chat apps turn `&` into `&amp;`, and add parts after a second `?`.
pub fn parts(query: &str) -> Vec<(String, String)> {
    let mut mended = String::new();
    for piece in query.split('?') {
        let after_key =
            piece.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        // A question mark that begins no `key=` belongs to its value.
        let begins_part = after_key.len() < piece.len() && after_key.starts_with('=');
        mended.extend([if begins_part || mended.is_empty() { "&" } else { "?" }, piece]);
    }
    let parts = form_urlencoded::parse(mended.as_bytes());
    parts.map(|(key, value)| (key.trim_start_matches("amp;").into(), value.into())).collect()
}

/// Whether any of `keys` is there. A query without them is only what some app has added.
pub fn has_any(query: &str, keys: &[&str]) -> bool {
    parts(query).iter().any(|(key, _)| keys.contains(&key.as_str()))
}

/// The first value of `key`.
pub fn find(query: &str, key: &str) -> Option<String> {
    parts(query).into_iter().find_map(|(other, value)| (other == key).then_some(value))
}

/// The same for a value that may end the link. See [`bare`].
pub fn find_bare(query: &str, key: &str) -> Option<String> {
    find(query, key).map(|value| bare(&value).to_owned())
}

/// Without the full stop, bracket or space that followed the link in a message.
pub fn bare(value: &str) -> &str {
    value.trim_end_matches(|last: char| !last.is_alphanumeric())
}

/// Escapes all but letters and digits, so that no chat app takes part of it for the link's end.
pub fn encode(value: &str) -> String {
    utf8_percent_encode(value, NON_ALPHANUMERIC).to_string()
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
