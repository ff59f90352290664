//! Turning random bits into fair choices.

use std::convert::Infallible;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// A source of chance for the rules.
pub trait Dice {
    /// A number from 0 up to but not including `bound`, each equally likely.
    fn below(&mut self, bound: u32) -> u32;
}

impl dyn Dice + '_ {
    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low).saturating_add(1))
    }

    /// One of `options`, or `None` if there are none.
    pub fn choose<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.below(u32::try_from(options.len()).ok()?) as usize)
    }
}

/// Dice that roll the same for the same seed, on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeededDice(Pcg32);

impl SeededDice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }
}

impl Dice for SeededDice {
    fn below(&mut self, bound: u32) -> u32 {
        let Ok(value) = fair_below(bound, || Ok::<_, Infallible>(self.0.next_u32()));
        value
    }
}

/// Fresh chance that hides a sealed pick, and then seeds the dice that two devices share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Salt(#[serde(with = "hex")] pub [u8; 16]);

/// A uniform number below `bound`, made from as many 32-bit draws as it takes.
///
/// Draws from the uneven top of the range are thrown away, so there is no modulo bias.
/// A `bound` of 0 counts as 1.
pub fn fair_below<E>(bound: u32, mut draw: impl FnMut() -> Result<u32, E>) -> Result<u32, E> {
    let bound = bound.max(1);
    loop {
        let bits = draw()?;
        let value = bits % bound;
        let is_in_whole_block = (bits - value).checked_add(bound - 1).is_some();
        if is_in_whole_block {
            return Ok(value);
        }
    }
}
