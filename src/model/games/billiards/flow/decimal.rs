//! Numbers as people read and type them.

use crate::model::choice::ascii_digit;

/// `number` to two decimal places at most, with no trailing zeros.
pub fn decimal(number: f64) -> String {
    let rounded = (number * 100.0).round() / 100.0;
    // Neither "-0" nor "NaN" is any use on a screen.
    if rounded.is_normal() { rounded.to_string() } else { "0".to_owned() }
}

/// Takes any keyboard's digits and decimal mark, a typographer's minus and a degree sign, but no exponent.
pub(super) fn read(text: &str) -> Option<f64> {
    let plain = |typed| match typed {
        ',' | '٫' | '，' | '．' | '。' => Some('.'),
        '−' | '－' => Some('-'),
        // A number that is shown in Arabic has one of these marks before its sign.
        '\u{200e}' | '\u{61c}' => None,
        _ => Some(ascii_digit(typed)),
    };
    let text = text.trim().trim_end_matches('°').chars().filter_map(plain).collect::<String>();
    text.parse().ok().filter(|number: &f64| number.is_finite() && !text.contains(['e', 'E']))
}
