//! Which ball is on, and how much is left to play for.

use crate::model::Seat;
use crate::model::games::billiards::physics::{Ball, Layout};
use crate::model::games::billiards::rules::Ledger;

pub(super) const LEAST_PENALTY: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum On {
    Reds,
    /// Whichever the shooter nominates.
    AnyColour,
    /// The lowest colour, once the reds are gone.
    Last(Ball),
}

impl On {
    pub fn of(layout: &Layout, ledger: &Ledger) -> Self {
        match layout.object_balls().next() {
            _ if ledger.is_on_colour => Self::AnyColour,
            Some((ball, _)) if ball.is_red() => Self::Reds,
            lowest => Self::Last(lowest.map_or(Ball::BLACK, |(ball, _)| ball)),
        }
    }

    pub(super) fn includes(self, ball: Ball) -> bool {
        match self {
            Self::Reds => ball.is_red(),
            Self::AnyColour => ball >= Ball::YELLOW,
            Self::Last(lowest) => ball == lowest,
        }
    }
}

/// The most that the shooter can score from the balls on the table.
pub(crate) fn points_left(layout: &Layout, ledger: &Ledger) -> i32 {
    let black = Ball::BLACK.value();
    let worth = |ball: Ball| i32::from(if ball.is_red() { 1 + black } else { ball.value() });
    let extra = match (ledger.has_free_ball, layout.object_balls().next()) {
        (true, Some((lowest, _))) => worth(lowest),
        _ => i32::from(black) * i32::from(ledger.is_on_colour),
    };
    layout.object_balls().map(|(ball, _)| worth(ball)).sum::<i32>() + extra
}

/// How many of the opponent's fouls `seat` needs, with all the points that are left, to draw level.
pub(crate) fn snookers_needed(layout: &Layout, ledger: &Ledger, seat: Seat) -> u32 {
    let lowest = layout.object_balls().next().map_or(0, |(ball, _)| ball.value());
    let short = -ledger.lead(seat) - points_left(layout, ledger);
    short.max(0).unsigned_abs().div_ceil(lowest.max(LEAST_PENALTY).into())
}
