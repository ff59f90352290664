//! What the hand games are played by, against the computer or between two people.

use super::Ruleset;
use super::Weapon::{Lizard, Paper, Rock, Saw, Scissors, Spock};

/// A game of several rounds has this many, even once its result is certain.
pub const ROUNDS: usize = 3;

/// The weapons are unequal on purpose.
pub const WITH_SAW: Ruleset = Ruleset {
    weapons: &[Rock, Paper, Scissors, Saw],
    rules: &[
        Rock.beats(Scissors),
        Rock.beats(Saw),
        Paper.beats(Rock),
        Scissors.beats(Paper),
        Saw.beats(Scissors),
        Saw.beats(Paper),
    ],
};

/// Each weapon beats two and loses to two.
pub const WITH_LIZARD_AND_SPOCK: Ruleset = Ruleset {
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
