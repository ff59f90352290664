//! What each player has done in a series.

use serde::{Deserialize, Serialize};

use crate::model::games::billiards::physics::Shot;
use crate::model::games::billiards::rules::{Loss, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Racks won in the current race.
    pub in_race: u32,
    pub races: u32,
    pub racks: u32,
    pub shots: u32,
    pub pots: u32,
    pub fouls: u32,
}

impl Score {
    pub(super) fn count_shot(&mut self, shot: &Shot, verdict: Verdict) {
        add_one(&mut self.shots);
        match verdict {
            Verdict::Legal(..) | Verdict::Winning(_) => {
                shot.potted().for_each(|_| add_one(&mut self.pots));
            }
            Verdict::Losing(Loss::EarlyEight | Loss::UncalledEight(_)) => {}
            Verdict::Illegal(..) | Verdict::Losing(_) => add_one(&mut self.fouls),
        }
    }

    pub(super) fn count_win(&mut self, race: u32) {
        add_one(&mut self.racks);
        add_one(&mut self.in_race);
        if self.in_race == race {
            add_one(&mut self.races);
        }
    }
}

fn add_one(count: &mut u32) {
    *count = count.saturating_add(1);
}
