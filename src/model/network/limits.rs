//! Every time-out and bound of a channel.

use super::Millis;

/// Raised whenever the messages, the physics or any game's rules change.
pub const VERSION: u32 = 6;

/// How often an endpoint wants `Event::Tick`, and so how often aim is sent.
pub const TICK: u32 = 40;
/// The longest that an open channel is left idle.
pub const PING: Millis = 1_000;
/// A channel that is silent for this long is lost.
pub const SILENCE: Millis = 8_000;
/// A broker that has not answered by then is said to be slow. The public one can take 20 s.
pub(super) const SLOW_BROKER: Millis = 4_000;
/// How long a tab that is in a room waits for it before asking afresh. The first time has no limit.
pub(super) const BROKER: Millis = 30_000;
/// How long one call may take, once the broker has answered.
pub const ATTEMPT: Millis = 9_000;
/// How long the first call to a room may take before a second is made. Both fit in 15 s.
pub const FIRST_ATTEMPT: Millis = 4_000;
pub const RETRY: Millis = 1_000;
/// The most silence that one tick counts. A longer gap was this tab's own sleep.
pub(super) const LONGEST_TICK: Millis = 3_000;

/// The most bytes in a message, from a peer or from the broker. Every browser's channel takes 64 KiB.
pub const MESSAGE_BYTES: usize = 65_000;
/// The most network addresses that one peer may suggest.
pub const CANDIDATES: u32 = 64;
/// Messages on one channel. The burst covers all that an honest peer queues during [`SILENCE`].
pub const MESSAGES: Rate = Rate { burst: 640, per_second: 80 };
/// Calls to one name. The burst covers a full room that comes back at once, having tried twice.
pub const CALLS: Rate = Rate { burst: 64, per_second: 4 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub burst: u64,
    pub per_second: u64,
}
