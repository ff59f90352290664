//! A ruleset as numbers. Inside the learner, a weapon is its place in the ruleset.

use std::array;

use crate::model::Outcome;
use crate::model::hand::Ruleset;

pub const MOST_WEAPONS: usize = 5;

/// A number for each weapon, and zero beyond the last.
pub type PerWeapon = [f32; MOST_WEAPONS];

/// What each weapon scores against each other: 1, 0 or -1.
pub struct Payoffs {
    pub weapons: u8,
    scores: [[i8; MOST_WEAPONS]; MOST_WEAPONS],
}

impl Payoffs {
    pub fn new(ruleset: &Ruleset) -> Self {
        let mut payoffs = Self { weapons: 0, scores: Default::default() };
        for (row, &mine) in payoffs.scores.iter_mut().zip(ruleset.weapons) {
            payoffs.weapons += 1;
            for (score, &theirs) in row.iter_mut().zip(ruleset.weapons) {
                *score = match ruleset.judge(mine, theirs) {
                    Outcome::Won => 1,
                    Outcome::Tied => 0,
                    Outcome::Lost => -1,
                };
            }
        }
        payoffs
    }

    pub fn score(&self, mine: u8, theirs: u8) -> i8 {
        self.scores[usize::from(mine)][usize::from(theirs)]
    }

    /// [`Payoffs::score`] as 0, 1 or 2. Between a side's picks, that is down, stay or up.
    pub fn relation(&self, mine: u8, theirs: u8) -> u8 {
        (self.score(mine, theirs) + 1).unsigned_abs()
    }

    /// Each weapon's mean score against a side that picks with these chances.
    pub fn against(&self, chances: &PerWeapon) -> PerWeapon {
        self.scores.map(|row| dot(&row.map(f32::from), chances))
    }

    pub fn tabulate(&self, value: impl Fn(u8) -> f32) -> PerWeapon {
        let mut values = PerWeapon::default();
        for weapon in 0..self.weapons {
            values[usize::from(weapon)] = value(weapon);
        }
        values
    }

    /// The first weapon with the highest value.
    pub fn best(&self, values: &PerWeapon) -> u8 {
        let value = |weapon| values[usize::from(weapon)];
        (0..self.weapons).fold(0, |best, next| if value(next) > value(best) { next } else { best })
    }

    /// Lottery tickets for each weapon, such that no reply wins on average.
    ///
    /// With up to five weapons and a rule for every pair, 0, 1 or 3 tickets each always suffice.
    pub fn equilibrium(&self) -> [u8; MOST_WEAPONS] {
        let is_unbeatable = |tickets: &[u8; MOST_WEAPONS]| {
            self.scores.iter().all(|row| dot(&row.map(f32::from), &tickets.map(f32::from)) <= 0.0)
        };
        (1..3_usize.pow(self.weapons.into()))
            .map(|code| array::from_fn(|place| [0, 1, 3][code / [1, 3, 9, 27, 81][place] % 3]))
            .find(is_unbeatable)
            .unwrap_or_else(|| array::from_fn(|place| u8::from(place < self.weapons.into())))
    }
}

pub fn dot(a: &PerWeapon, b: &PerWeapon) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
