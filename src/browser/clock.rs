//! The time of day.

use std::fmt;

use gloo::timers::callback::Interval;
use gloo::utils::window;
use js_sys::Date;
use yew::prelude::*;

use super::events::use_window_event;
use crate::model::calendar::DAY;

/// Milliseconds on a clock that never goes back.
pub fn steady_ms() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

/// Seconds since the start of 1970.
#[expect(clippy::cast_possible_truncation, reason = "whole seconds are wanted")]
pub fn now() -> i64 {
    (Date::now() / 1000.0) as i64
}

/// A day of the device's own calendar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Day {
    year: u32,
    /// From 0, as JavaScript counts.
    month: i32,
    date: i32,
}

impl Day {
    pub fn today() -> Self {
        Self::of(now())
    }

    #[expect(clippy::cast_precision_loss, reason = "dates are far below 2⁵³ seconds")]
    pub fn of(seconds: i64) -> Self {
        let time = Date::new(&(seconds as f64 * 1000.0).into());
        let [month, date] = [time.get_month(), time.get_date()].map(u32::cast_signed);
        Self { year: time.get_full_year(), month, date }
    }

    pub fn days_since(self, earlier: Self) -> i64 {
        // Rounded, since the clocks may have changed in between.
        (self.start() - earlier.start() + DAY / 2).div_euclid(DAY)
    }

    /// Its first second, and the next day's.
    pub fn span(self) -> [i64; 2] {
        [self, Self { date: self.date + 1, ..self }].map(Self::start)
    }

    /// The same for its month.
    pub fn span_of_month(self) -> [i64; 2] {
        [self.month, self.month + 1].map(|month| Self { month, date: 1, ..self }.start())
    }

    #[expect(clippy::cast_possible_truncation, reason = "whole seconds are wanted")]
    fn start(self) -> i64 {
        (Date::new_with_year_month_day(self.year, self.month, self.date).get_time() / 1000.0) as i64
    }
}

/// As `2026-12-25`.
impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.year, self.month + 1, self.date)
    }
}

/// Today, also on a page that is left open overnight.
#[hook]
pub fn use_today() -> Day {
    const LOOK_EVERY_MS: u32 = 10_000;
    let today = use_state_eq(Day::today);
    let look = use_callback(today.setter(), |(), set| set.set(Day::today()));
    // A tablet stops the timers of a page that is out of sight.
    use_window_event("visibilitychange", look.reform(|_| ()));
    use_memo((), |()| Interval::new(LOOK_EVERY_MS, move || look.emit(())));
    *today
}

/// The seconds by which the device's clock was ahead of UTC at a time.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    reason = "they are whole and small"
)]
pub fn zone(seconds: i64) -> i64 {
    (Date::new(&(seconds as f64 * 1000.0).into()).get_timezone_offset() * -60.0) as i64
}
