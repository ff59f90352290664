//! Dates, in the many ways that spreadsheets respell them. One with no zone is taken as UTC.
//!
//! A date is read only if every part of it is understood, and it can mean only one time.

mod clock;
mod day;
mod number;

use std::collections::HashMap;

use self::day::{Order, Shape};
use super::Cause;
use super::cells::excerpt;
use crate::model::calendar::SECONDS;
use crate::model::games::tictactoe::{Entry, PlayedAt};

/// One time that a text may mean.
#[derive(Clone, Copy)]
struct Reading {
    seconds: i64,
    /// The order that it takes the numbers in, where a date of that shape leaves it open.
    order: Option<(Shape, Order)>,
}

impl Reading {
    const fn plain(seconds: i64) -> Self {
        Self { seconds, order: None }
    }
}

/// Turns written dates into times where they are certain, and lists the games whose are not.
///
/// One `25/12/2026` shows that the file's other dates of that shape put days first.
pub(super) fn settle(games: &mut [Entry]) -> Vec<(usize, Cause)> {
    let read = |entry: &Entry| match &entry.played_at {
        PlayedAt::Written(text) => read(text),
        PlayedAt::Time(_) => Vec::new(),
    };
    let all: Vec<_> = games.iter().map(read).collect();
    let orders = orders_that_fit(&all);
    let fits = |reading: &Reading| {
        // In a file that mixes orders, each date stands alone.
        reading.order.is_none_or(|(shape, order)| {
            orders.get(&shape).is_none_or(|fit| fit.is_empty() || fit.contains(&order))
        })
    };

    let mut doubts = Vec::new();
    for (index, (entry, mut readings)) in games.iter_mut().zip(all).enumerate() {
        let PlayedAt::Written(text) = &entry.played_at else { continue };
        readings.retain(fits);
        match readings[..] {
            [] if text.is_empty() => {}
            [] => doubts.push((index, Cause::UnknownDate(excerpt(text)))),
            [first, ..] if readings.iter().all(|other| other.seconds == first.seconds) => {
                entry.played_at = PlayedAt::Time(first.seconds);
            }
            [Reading { order: Some((Shape { has_full_year: true, .. }, _)), .. }, ..] => {
                doubts.push((index, Cause::AmbiguousDate(excerpt(text))));
            }
            _ => doubts.push((index, Cause::UnclearYear(excerpt(text)))),
        }
    }
    doubts
}

/// For each shape, the orders in which every date of that shape can be read.
fn orders_that_fit(dates: &[Vec<Reading>]) -> HashMap<Shape, Vec<Order>> {
    let mut orders = HashMap::new();
    for readings in dates {
        if let Some((shape, _)) = readings.first().and_then(|reading| reading.order) {
            let fit = orders.entry(shape).or_insert_with(|| Order::ALL.to_vec());
            fit.retain(|&order| readings.iter().any(|it| it.order == Some((shape, order))));
        }
    }
    orders
}

/// Every time that `text` may mean.
pub fn readings(text: &str) -> impl Iterator<Item = i64> {
    read(text).into_iter().map(|reading| reading.seconds)
}

fn read(text: &str) -> Vec<Reading> {
    /// Far longer than any date, so that a huge cell costs nothing.
    const MAX_BYTES: usize = 256;

    if text.len() > MAX_BYTES {
        return Vec::new();
    }
    if let Some(times) = number::times(text) {
        return times.into_iter().map(Reading::plain).collect();
    }
    let is_clock = |c: char| c.is_ascii_digit();
    let clock_start = text.find(':').map(|colon| text[..colon].trim_end_matches(is_clock).len());
    let (day, clock) = text.split_at(clock_start.unwrap_or(text.len()));
    let Some(time) = clock::seconds(clock) else { return Vec::new() };
    let days = day::midnights(day).unwrap_or_default().into_iter();
    days.map(|day| Reading { seconds: day.seconds + time, ..day })
        .filter(|reading| SECONDS.contains(&reading.seconds))
        .collect()
}

/// The digits that `text` starts with, and what follows them.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
