//! The time of day in a date, and its zone.

use super::split_digits;
use crate::model::calendar::{HOUR, MINUTE};

/// Seconds after midnight UTC for `6:21`, `06:21:58.5 PM`, `06:21:58+02:00` or nothing at all.
pub fn seconds(text: &str) -> Option<i64> {
    if text.is_empty() {
        return Some(0);
    }
    let (hour, rest) = number_below(24, text)?;
    let (minute, rest) = number_below(60, rest.strip_prefix(':')?)?;
    let (second, rest) = match rest.strip_prefix(':') {
        Some(rest) => number_below(60, rest).map(|(second, rest)| (second, skip_fraction(rest)))?,
        None => (0, rest),
    };
    let rest = rest.replace(char::is_whitespace, "").to_ascii_lowercase();
    let after = |words: &[&str]| words.iter().find_map(|word| rest.strip_prefix(word));
    let (hour, zone) = match (after(&["am", "a.m."]), after(&["pm", "p.m."])) {
        (None, None) => (hour, rest.as_str()),
        _ if hour > 12 => return None,
        (Some(zone), _) => (hour % 12, zone),
        (_, Some(zone)) => (hour % 12 + 12, zone),
    };
    Some(hour * HOUR + minute * MINUTE + second - seconds_ahead(zone)?)
}

/// For `z`, `utc`, `-10`, `+0230` or `gmt+2:30`.
fn seconds_ahead(zone: &str) -> Option<i64> {
    let offset = ["utc", "gmt"].iter().find_map(|name| zone.strip_prefix(name)).unwrap_or(zone);
    let (sign, digits) = match offset.split_at_checked(1) {
        _ if offset.is_empty() || zone == "z" => return Some(0),
        Some(("+", digits)) => (1, digits),
        Some(("-", digits)) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() <= 2 => (digits, "0"),
        None => digits.split_at_checked(digits.len() - 2)?,
    };
    match (number_below(15, hours)?, number_below(60, minutes)?) {
        ((hours, ""), (minutes, "")) => Some(sign * (hours * HOUR + minutes * MINUTE)),
        _ => None,
    }
}

fn number_below(limit: i64, text: &str) -> Option<(i64, &str)> {
    let (digits, rest) = split_digits(text);
    digits.parse().ok().filter(|&number| number < limit && digits.len() <= 2).zip(Some(rest))
}

fn skip_fraction(text: &str) -> &str {
    text.strip_prefix(['.', ',']).map_or(text, |fraction| split_digits(fraction).1)
}
