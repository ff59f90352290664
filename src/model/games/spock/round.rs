//! The rules, and one round played by them.

use crate::model::hand::Weapon::{Lizard, Paper, Rock, Scissors, Spock};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::tally::Outcome;

/// The rules. Each weapon beats two and loses to two.
pub const TABLE: Ruleset = Ruleset {
    weapons: &[Rock, Paper, Scissors, Lizard, Spock],
    rules: &[
        Scissors.beats(Paper),
        Scissors.beats(Lizard),
        Paper.beats(Rock),
        Paper.beats(Spock),
        Rock.beats(Lizard),
        Rock.beats(Scissors),
        Lizard.beats(Spock),
        Lizard.beats(Paper),
        Spock.beats(Scissors),
        Spock.beats(Rock),
    ],
};

/// A finished round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// A random number, by which a save knows that it has counted this round already.
    pub id: u32,
    /// The player's pick.
    pub pick: Weapon,
    /// The computer's pick.
    pub computer: Weapon,
}

impl Round {
    /// How the player fared.
    pub fn outcome(self) -> Outcome {
        TABLE.judge(self.pick, self.computer)
    }
}
