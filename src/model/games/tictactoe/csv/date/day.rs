//! The day in a date: three numbers, or two and an English month.

use super::Reading;
use crate::model::calendar::{self, DAY, midnight, month};

/// Words that say nothing, as in `the 2nd of March at` and the `T` of an ISO date.
const FILLERS: [&str; 8] = ["t", "at", "of", "the", "st", "nd", "rd", "th"];

/// Spreadsheets agree that a two-digit year below this is after 2000, and disagree about the rest.
const FIRST_UNCLEAR_YEAR: i64 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    DayMonthYear,
    MonthDayYear,
    YearMonthDay,
}

impl Order {
    pub const ALL: [Self; 3] = [Self::DayMonthYear, Self::MonthDayYear, Self::YearMonthDay];
}

/// Dates of one shape are taken to come from one program, and so to share an [`Order`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    separator: Option<char>,
    pub has_full_year: bool,
}

/// The start of each day that `text` may mean, unless some part of it is not understood.
pub(super) fn midnights(text: &str) -> Option<Vec<Reading>> {
    let is_known = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || ",./-_".contains(c);
    if !text.chars().all(is_known) {
        return None;
    }
    let (mut named_month, mut weekday) = (None, None);
    for word in runs(text, char::is_ascii_alphabetic) {
        match (month(word), calendar::weekday(word)) {
            (Some(month), _) if named_month.is_none() => named_month = Some(month),
            (_, Some(day)) if weekday.is_none() => weekday = Some(day),
            _ if FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) => {}
            _ => return None,
        }
    }
    let numbers: Vec<_> = runs(text, char::is_ascii_digit).collect();
    let from_first_number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let gaps: Vec<_> = runs(from_first_number, |c| !c.is_ascii_digit()).map(str::trim).collect();
    let mut readings = match (named_month, &numbers[..], &gaps[..]) {
        (Some(month), &[a, b], &[gap, ..]) => with_named_month(month, [a, b], gap),
        (None, &[a, b, c], &[gap, next, ..]) if gap == next && gap.len() <= 1 => {
            in_each_order([a, b, c], gap.chars().next())
        }
        _ => return None,
    };
    let falls_on = |it: &Reading, weekday| it.seconds.div_euclid(DAY).rem_euclid(7) == weekday;
    readings.retain(|it| weekday.is_none_or(|weekday| falls_on(it, weekday)));
    Some(readings)
}

fn with_named_month(month: i64, [a, b]: [&str; 2], gap: &str) -> Vec<Reading> {
    // `14-Mar-26` and `Mar 14, 26` end in a year, but `13-14 March` does not.
    let ends_in_year = b.len() == 4
        || gap.ends_with(',')
        || runs(gap, char::is_ascii_alphabetic).any(|word| self::month(word).is_some());
    let days = match a.len() {
        4 => days(a, Some(month), b),
        _ if ends_in_year => days(b, Some(month), a),
        _ => Vec::new(),
    };
    days.into_iter().map(Reading::plain).collect()
}

fn in_each_order([a, b, c]: [&str; 3], separator: Option<char>) -> Vec<Reading> {
    let shape = Shape { separator, has_full_year: c.len() == 4 };
    let read = |order| {
        let days = match order {
            Order::DayMonthYear => days(c, short_number(b), a),
            // Full stops are not used where months come first.
            Order::MonthDayYear if separator == Some('.') => Vec::new(),
            Order::MonthDayYear => days(c, short_number(a), b),
            Order::YearMonthDay => days(a, short_number(b), c),
        };
        let order = (a.len() != 4).then_some((shape, order));
        days.into_iter().map(move |seconds| Reading { seconds, order })
    };
    Order::ALL.into_iter().flat_map(read).collect()
}

/// That day in each century that the year may be in.
fn days(year: &str, month: Option<i64>, day: &str) -> Vec<i64> {
    let years = match (year.len(), year.parse::<i64>()) {
        (4, Ok(year)) => vec![year],
        (2, Ok(year @ ..FIRST_UNCLEAR_YEAR)) => vec![2000 + year],
        (2, Ok(year)) => vec![1900 + year, 2000 + year],
        _ => Vec::new(),
    };
    years.into_iter().filter_map(|year| midnight(year, month?, short_number(day)?)).collect()
}

fn short_number(digits: &str) -> Option<i64> {
    digits.parse().ok().filter(|_| digits.len() <= 2)
}

fn runs(text: &str, belongs: fn(&char) -> bool) -> impl Iterator<Item = &str> {
    text.split(move |c| !belongs(&c)).filter(|run| !run.is_empty())
}
