//! Every time-out and bound of the protocol.

use super::Millis;

/// Raised whenever the messages, the physics or any game's rules change.
pub const VERSION: u32 = 3;

/// How often a session wants `Event::Tick`, and so how often it sends aim.
pub const TICK: u32 = 40;
/// The longest that an open channel is left idle.
pub const PING: Millis = 1_000;
/// A channel that is silent for this long is lost.
pub const SILENCE: Millis = 8_000;
/// A broker that has not answered by then is said to be slow. The public one can take 20 s.
pub(crate) const SLOW_BROKER: Millis = 4_000;
/// How long a tab that is in a room waits for it before asking afresh. The first time has no limit.
pub(crate) const BROKER: Millis = 30_000;
/// How long one try at entering a room may take, once the broker has answered.
pub const ATTEMPT: Millis = 13_000;
/// How long the first try may take before a second is made. Both fit in 20 s.
pub(crate) const FIRST_ATTEMPT: Millis = 5_000;
pub const RETRY: Millis = 1_000;
/// How long a seat is kept.
pub const RETURN: Millis = 120_000;
/// The same for a player who has switched to another app, where a tablet stops the page.
pub(crate) const RETURN_FROM_ASIDE: Millis = 600_000;
/// The most silence that one tick counts. A longer gap was this tab's own sleep.
pub(crate) const LONGEST_TICK: Millis = 3_000;
/// A device opens its secret as soon as it can, so one that takes this long is named.
pub(crate) const OVERDUE: Millis = 5_000;
pub(crate) const REACTION: Millis = 5_000;

pub const OBSERVERS: usize = 16;
/// The most bytes in a message, from a peer or from the broker.
pub const MESSAGE_BYTES: usize = 16_384;
/// The most network addresses that one peer may suggest.
pub const CANDIDATES: u32 = 64;
/// Messages on one channel. The burst covers all that an honest peer queues during [`SILENCE`].
pub const MESSAGES: Rate = Rate { burst: 400, per_second: 50 };
/// Calls to one of the host's names. The burst covers a full room that comes back at once.
pub const CALLS: Rate = Rate { burst: 24, per_second: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub burst: u64,
    pub per_second: u64,
}
