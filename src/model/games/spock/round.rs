//! The rules, and one round played by them.

use crate::model::hand;
use crate::model::hand::{Ruleset, Weapon};
use crate::model::tally::Outcome;

pub const TABLE: Ruleset = hand::WITH_LIZARD_AND_SPOCK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// A random number, by which a save knows that it has counted this round already.
    pub id: u32,
    pub pick: Weapon,
    pub computer: Weapon,
}

impl Round {
    pub fn outcome(self) -> Outcome {
        TABLE.judge(self.pick, self.computer)
    }
}
