//! Showing its hand, once a round is over.

use super::Memory;
use super::memory::ROUNDS_BEFORE_A_READ;
use super::payoffs::{Payoffs, PerWeapon};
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

/// The likeliest pick of a forecast, kept to be shown after its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub place: u8,
    pub percent: u8,
}

impl Guess {
    pub fn new(chances: &PerWeapon, payoffs: &Payoffs) -> Self {
        let place = payoffs.best(chances);
        #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "0 to 99")]
        let percent = (chances[usize::from(place)] * 100.0).round() as u8;
        Self { place, percent }
    }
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
