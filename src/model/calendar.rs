//! Between calendar dates and seconds since 1970, in UTC.

use std::ops::Range;

use jiff::SignedDuration;
use jiff::civil::{Date, DateTime, datetime};

const EPOCH: DateTime = datetime(1970, 1, 1, 0, 0, 0, 0);

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// The years 1900 to 9999.
pub const SECONDS: Range<i64> = -25_567 * DAY..2_932_897 * DAY;

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// From the first day of 1970.
const WEEKDAYS: &str = "thursday friday saturday sunday monday tuesday wednesday";

/// The month, from 1, that a word of three letters or more begins.
pub fn month(word: &str) -> Option<i64> {
    place_among(MONTHS, word).map(|place| place + 1)
}

/// The same for the day of the week, where Thursday is 0.
pub fn weekday(word: &str) -> Option<i64> {
    place_among(WEEKDAYS, word)
}

fn place_among(names: &str, word: &str) -> Option<i64> {
    let begins =
        |name: &str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let mut places = (0..).zip(names.split(' '));
    (word.len() >= 3).then(|| places.find(|(_, name)| begins(name)))?.map(|(place, _)| place)
}

/// The start of a day, if there is such a day.
pub fn midnight(year: i64, month: i64, day: i64) -> Option<i64> {
    start_of(Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?).ok()?)
}

pub fn start_of(day: Date) -> Option<i64> {
    Some(day.duration_since(EPOCH.date()).as_secs()).filter(|seconds| SECONDS.contains(seconds))
}

/// As `2026-12-25T06:21:58Z`.
pub fn iso(seconds: i64) -> String {
    format!("{}Z", EPOCH.saturating_add(SignedDuration::from_secs(seconds)))
}
