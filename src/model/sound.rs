//! The sounds that a game can call for.

use super::Outcome;
use super::hand::Feat;

/// Something that happens in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A pick or a mark. It is the same for every weapon, so it gives nothing away.
    Tap,
    /// The computer shakes its counter.
    Rattle,
    /// Two weapons meet. In a tie they only knock together.
    Clash(Option<Feat>),
    Win,
    /// A whole game is won.
    Fanfare,
    Loss,
    Tie,
    Blow,
    Block,
    Miss,
    Cue,
    Ball,
    Cushion,
    Pocket,
}

impl Sound {
    /// How a round went.
    pub const fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Win,
            Outcome::Lost => Self::Loss,
            Outcome::Tied => Self::Tie,
        }
    }

    pub const fn of_game(outcome: Outcome) -> Self {
        if matches!(outcome, Outcome::Won) { Self::Fanfare } else { Self::of(outcome) }
    }
}
