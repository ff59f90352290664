//! Dates that are one number.

use super::split_digits;
use crate::model::calendar::{DAY, HOUR, midnight};

/// The number that spreadsheets give to the first day of 1970.
const SERIAL_1970: i64 = 25_569;

/// What a spreadsheet's day number, `20261225`, or Unix time in seconds or milliseconds may mean.
pub fn times(text: &str) -> Option<Vec<i64>> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    if !split_digits(whole).1.is_empty() || !split_digits(fraction).1.is_empty() {
        return None;
    }
    let number: i64 = whole.parse().ok()?;
    let day = |number: i64| midnight(number / 10_000, number / 100 % 100, number % 100);
    Some(match whole.len() {
        5 => {
            let digits = fraction.bytes().chain([b'0'; 9]).take(9);
            let billionths = digits.fold(0, |sum, digit| sum * 10 + i64::from(digit - b'0'));
            vec![(number - SERIAL_1970) * DAY + (billionths * DAY + 500_000_000) / 1_000_000_000]
        }
        8 if fraction.bytes().all(|digit| digit == b'0') => vec![day(number)?],
        10 => {
            // `2026122509` is a day and an hour as well.
            let hour = Some(number % 100).filter(|&hour| hour < 24);
            let spelt = day(number / 100).zip(hour).map(|(day, hour)| day + hour * HOUR);
            spelt.into_iter().chain([number]).collect()
        }
        13 => vec![number / 1000],
        _ => return None,
    })
}
