//! Showing its hand, once a round is over.

use super::Memory;
use super::guess::Guess;
use super::memory::ROUNDS_BEFORE_A_READ;
use crate::model::hand::{Ruleset, Weapon};

/// What the Mind Reader made of one person before a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Read {
    TooSoon,
    /// Its guesses had been losing, so it set them aside.
    Outguessed,
    Expected {
        /// The person's likeliest pick.
        weapon: Weapon,
        /// The chance of that pick, at most 99.
        percent: u8,
    },
}

impl Memory {
    /// What it had made of the person before the last finished round. There is no way to ask
    /// about the next one, so a screen cannot give the computer's pick away.
    pub fn last_read(&self, ruleset: &Ruleset) -> Read {
        if let Some(Guess { place, percent }) = self.last_guess
            && let Some(&weapon) = ruleset.weapons.get(usize::from(place))
        {
            Read::Expected { weapon, percent }
        } else if self.rounds.len() > ROUNDS_BEFORE_A_READ {
            Read::Outguessed
        } else {
            Read::TooSoon
        }
    }
}
