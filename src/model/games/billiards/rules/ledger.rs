//! What games of points, and of more than two, remember beside the position.

use serde::{Deserialize, Serialize};

use super::{Choice, Ruleset, Turns};
use crate::model::Seat;
use crate::model::games::billiards::physics::Layout;

/// No game comes near it, and sums of such counts cannot overflow.
const MOST: u32 = 1_000_000;

/// The score of a rack, and what the last shot left owing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "each is another game's")]
pub struct Ledger {
    /// Each seat's. Straight pool's fouls can take it below zero.
    pub points: [i32; 2],
    /// What the shooter has scored in this visit: snooker's break.
    pub run: u32,
    /// Each seat's best visit.
    pub best_runs: [u32; 2],
    /// How many visits each seat has begun.
    pub innings: [u32; 2],
    pub(crate) offer: Option<Offer>,
    pub(crate) was_conceded: bool,
    /// In snooker, whether a red has just dropped.
    pub(crate) is_on_colour: bool,
    pub(crate) has_free_ball: bool,
    /// What a snooker player who has missed can be put back to.
    pub(super) retry: Option<Box<Retry>>,
    /// In carom, how many times the two have been level at the target.
    pub(crate) extra_points: u8,
    /// In straight rail, whether the last stroke left both balls in the corner that they were in.
    pub(crate) is_cornered: bool,
    #[serde(default, skip_serializing_if = "Turns::is_unused")]
    pub turns: Turns,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Retry {
    pub layout: Layout,
    pub was_in_hand: bool,
    pub was_on_colour: bool,
    pub had_free_ball: bool,
}

/// What the rules leave to a player, beyond the [`Question`](super::Question)s of the break.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Offer {
    /// Nine-ball's three-ball rule was not met.
    SoftBreak,
    /// In ten-ball, only uncalled balls dropped.
    UncalledPot,
    /// Straight pool's opening break was a foul.
    BadOpening,
    /// In snooker.
    Foul,
    Miss,
    RespottedBlack,
    /// In three-cushion, the cue ball touches another.
    Frozen,
}

impl Offer {
    pub const fn choices(self) -> &'static [Choice] {
        use Choice::{HandBack, PlayOn, Rerack, RerackForOpponent};
        match self {
            Self::SoftBreak | Self::UncalledPot | Self::Foul | Self::RespottedBlack => {
                &[PlayOn, HandBack]
            }
            Self::BadOpening => &[PlayOn, RerackForOpponent],
            Self::Miss => &[PlayOn, HandBack, RerackForOpponent],
            Self::Frozen => &[PlayOn, Rerack],
        }
    }
}

impl Ledger {
    /// How far `seat` is ahead.
    pub(crate) fn lead(&self, seat: Seat) -> i32 {
        self.points[seat] - self.points[seat.other()]
    }

    /// The score that wins a game that is played to one.
    pub(crate) fn goal(&self, ruleset: Ruleset) -> i32 {
        i32::from(ruleset.target) + i32::from(self.extra_points)
    }

    /// The number of the visit that `shooter` is making, or is about to.
    pub(crate) fn inning(&self, shooter: Seat) -> u32 {
        self.innings[shooter] + u32::from(self.run == 0)
    }

    /// Points for each visit.
    pub(crate) fn average(&self, seat: Seat) -> f64 {
        f64::from(self.points[seat]) / f64::from(self.innings[seat].max(1))
    }

    /// Counts one stroke. A visit goes on only by scoring, so a stroke with no run begins one.
    pub(super) fn count(&mut self, shooter: Seat, points: u8) {
        self.innings[shooter] += u32::from(self.run == 0);
        self.points[shooter] += i32::from(points);
        self.run += u32::from(points);
        self.best_runs[shooter] = self.best_runs[shooter].max(self.run);
    }

    pub(super) fn is_within_limits(&self) -> bool {
        let counts =
            [self.points.map(i32::unsigned_abs), self.best_runs, self.innings, [self.run; 2]];
        counts.as_flattened().iter().all(|&count| count < MOST)
    }
}
