//! One player's running totals.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};

use crate::model::Tally;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// Every revealed round, even of a game that was left.
    pub rounds: Tally,
    /// Finished games only.
    pub games: Tally,
}

impl Statistics {
    /// `Greater` when these lead for the overall title: most games won, then fewest lost.
    pub fn rank_against(&self, other: &Self) -> Ordering {
        let merit = |games: Tally| (games.won, Reverse(games.lost));
        merit(self.games).cmp(&merit(other.games))
    }
}
