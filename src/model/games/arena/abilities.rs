//! The four numbers that make a fighter.

use std::array;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::Item;
use crate::model::{Dice, SeededDice};

/// One of the four things that a fighter is good or bad at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// Lands blows, and makes them hurt.
    Strength,
    /// Soaks blows up.
    Constitution,
    /// Evades them.
    Dexterity,
    /// Decides who attacks first.
    Charisma,
}

impl Ability {
    /// All four, in the order that every array of them uses.
    pub const ALL: [Self; 4] =
        [Self::Strength, Self::Constitution, Self::Dexterity, Self::Charisma];
}

/// A score of at least 1 in each [`Ability`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 4]")]
pub struct Abilities([u32; 4]);

impl Abilities {
    /// Rolls each as the best three of four d6, with ones rerolled.
    pub fn roll(dice: &mut dyn Dice) -> Self {
        Self(Ability::ALL.map(|_| {
            // Rerolling until it is not a one leaves five equally likely faces.
            let mut faces: [u32; 4] = array::from_fn(|_| dice.between(2, 6));
            faces.sort_unstable();
            faces[1..].iter().sum()
        }))
    }

    pub(super) fn roll_two(seed: u64) -> [Self; 2] {
        let mut dice = SeededDice::new(seed);
        [Self::roll(&mut dice), Self::roll(&mut dice)]
    }

    /// These scores, if they could have been rolled: each from 6 to 18.
    pub fn bare(scores: [u32; 4]) -> Option<Self> {
        scores.iter().all(|score| (6..=18).contains(score)).then_some(Self(scores))
    }

    /// The sum of the four.
    pub fn health(self) -> u32 {
        self.0.iter().sum()
    }

    /// The floor of 1 applies to the total, so the order of the gear does not matter.
    pub(super) fn wearing(mut self, gear: &[Item]) -> Self {
        for (index, score) in self.0.iter_mut().enumerate() {
            let change = gear.iter().map(|item| i32::from(item.effects[index])).sum();
            *score = score.saturating_add_signed(change).max(1);
        }
        self
    }

    /// With each score raised by up to `most`, but not past its `target`.
    pub(super) fn raised(self, target: [u32; 4], most: u32) -> Self {
        Self(array::from_fn(|index| self.0[index].max(target[index].min(self.0[index] + most))))
    }

    /// As in links: `12-9-15-18`.
    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let scores: Option<Vec<u32>> = text.split('-').map(|part| part.parse().ok()).collect();
        Self::bare(scores?.try_into().ok()?)
    }
}

impl TryFrom<[u32; 4]> for Abilities {
    type Error = &'static str;

    fn try_from(scores: [u32; 4]) -> Result<Self, Self::Error> {
        Self::bare(scores).ok_or("these cannot be rolled")
    }
}

impl Index<Ability> for Abilities {
    type Output = u32;

    fn index(&self, ability: Ability) -> &u32 {
        &self.0[ability as usize]
    }
}
