//! Wins, losses and ties.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Seat;

/// How a round or a game ended, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Tied,
}

impl Outcome {
    /// The same ending, seen from the other side.
    pub const fn reversed(self) -> Self {
        match self {
            Self::Won => Self::Lost,
            Self::Lost => Self::Won,
            Self::Tied => Self::Tied,
        }
    }

    /// Who won, if this is how it ended for the first seat.
    pub(crate) const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won => Some(Seat::First),
            Self::Lost => Some(Seat::Second),
            Self::Tied => None,
        }
    }
}

/// For the side that was compared, where more is better.
impl From<Ordering> for Outcome {
    fn from(ordering: Ordering) -> Self {
        match ordering {
            Ordering::Greater => Self::Won,
            Ordering::Less => Self::Lost,
            Ordering::Equal => Self::Tied,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
    pub tied: u32,
}

impl Tally {
    pub fn record(&mut self, outcome: Outcome) {
        let count = match outcome {
            Outcome::Won => &mut self.won,
            Outcome::Lost => &mut self.lost,
            Outcome::Tied => &mut self.tied,
        };
        *count = count.saturating_add(1);
    }

    pub(crate) const fn add(&mut self, other: Self) {
        self.won = self.won.saturating_add(other.won);
        self.lost = self.lost.saturating_add(other.lost);
        self.tied = self.tied.saturating_add(other.tied);
    }

    pub(crate) const fn less(self, other: Self) -> Self {
        Self {
            won: self.won.saturating_sub(other.won),
            lost: self.lost.saturating_sub(other.lost),
            tied: self.tied.saturating_sub(other.tied),
        }
    }

    /// The first seat's tally, as `seat` sees it.
    pub(crate) const fn seen_from(self, seat: Seat) -> Self {
        match seat {
            Seat::First => self,
            Seat::Second => Self { won: self.lost, lost: self.won, tied: self.tied },
        }
    }

    pub fn total(self) -> u64 {
        u64::from(self.won) + u64::from(self.lost) + u64::from(self.tied)
    }

    /// The share that was won, rounded to a whole percentage, if any were counted.
    pub fn win_percent(self) -> Option<u64> {
        (u64::from(self.won) * 100 + self.total() / 2).checked_div(self.total())
    }

    /// Won with more wins than losses, tied with as many of each.
    pub fn balance(self) -> Outcome {
        self.won.cmp(&self.lost).into()
    }
}

impl FromIterator<Outcome> for Tally {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Self {
        let mut tally = Self::default();
        for outcome in outcomes {
            tally.record(outcome);
        }
        tally
    }
}
