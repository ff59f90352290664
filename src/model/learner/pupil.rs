//! The Mind Reader with other weights than the shipped ones, for the script that fits them.

use std::slice;

use super::Memory;
use super::choose::choose_with;
use super::evidence::TERMS;
use super::payoffs::Payoffs;
use crate::model::dice::Dice;
use crate::model::hand::{Ruleset, Weapon};

/// A learner for one person.
#[derive(Clone, Debug)]
pub struct Pupil<'a> {
    weights: &'a [f32],
    ruleset: &'a Ruleset,
    memory: Memory,
}

impl<'a> Pupil<'a> {
    /// How many weights it takes.
    pub const WEIGHTS: usize = TERMS;

    pub fn new(weights: &'a [f32], ruleset: &'a Ruleset) -> Self {
        Self { weights, ruleset, memory: Memory::default() }
    }

    /// For each weapon, what each weight is multiplied by in the leaning towards it.
    pub fn terms(&self) -> Vec<Vec<f32>> {
        let terms = self.memory.evidence(&Payoffs::new(self.ruleset)).terms;
        let towards = |place| terms.iter().map(|term| term[place]).collect();
        (0..self.ruleset.weapons.len()).map(towards).collect()
    }

    /// As [`choose`](super::choose).
    pub fn answer(&self, dice: &mut dyn Dice) -> Weapon {
        choose_with(self.weights, slice::from_ref(&self.memory), self.ruleset, dice)
    }

    /// As [`Memory::learn`].
    pub fn learn(&mut self, person: Weapon, computer: Weapon) {
        self.memory.learn_with(self.weights, self.ruleset, person, computer);
    }
}
