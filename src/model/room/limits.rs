//! Every time-out and bound of a room.

use crate::model::network::Millis;

pub const PLAYERS: usize = 8;
pub const OBSERVERS: usize = 16;
/// How long a room can be come back to, after its host was last heard.
pub const KEPT: Millis = 12 * 3_600_000;
/// How long a host that has quit stays to say so. A tablet may stop a page that is out of sight.
pub(super) const LINGER: Millis = 600_000;
/// After this long without its host, a device calls only every [`SLOW_RETRY`].
pub(super) const EAGER: Millis = 120_000;
pub(super) const SLOW_RETRY: Millis = 10_000;
/// A device opens its secret as soon as it can, so one that takes this long is named.
pub(super) const OVERDUE: Millis = 5_000;
/// A match waits this long for a player who is out of reach, before others may take the table.
pub(super) const GRACE: Millis = 30_000;
pub(super) const NOTICE: Millis = 6_000;

/// Far more than the longest frame of snooker has.
pub(super) const ENTRIES: usize = 5_000;
/// With the next, it keeps a batch within one message.
pub(super) const ENTRY_BYTES: usize = 1_000;
pub(super) const BATCH: usize = 50;
/// How many of the latest results a room remembers, and so can take back.
pub(super) const RESULTS: usize = 200;
/// How many of the host's people are shown to the others.
pub(super) const COMPANY: usize = 32;
/// An evening with more matches than this would not fit a message.
pub(super) const EVENING_MATCHES: usize = 250;
