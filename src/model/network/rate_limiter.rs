//! Flood control.

use super::Millis;
use super::limits::Rate;

/// A leaky bucket. Its level is in thousandths, so that each millisecond drains a whole number.
#[derive(Debug, Default)]
pub struct RateLimiter {
    level: u64,
    at: Millis,
}

impl RateLimiter {
    /// Counts one more, unless that is more than `rate` allows.
    pub fn admits(&mut self, rate: Rate, now: Millis) -> bool {
        let drained = now.abs_diff(self.at).saturating_mul(rate.per_second);
        (self.level, self.at) = (self.level.saturating_sub(drained), now);
        let has_room = self.level + 1000 <= rate.burst * 1000;
        if has_room {
            self.level += 1000;
        }
        has_room
    }
}
