//! What a fighter looks like. It changes nothing in a fight.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::model::Seat;
use crate::model::people::Portrait;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Look {
    /// The person who has this seat unless another look is chosen.
    Human(Seat),
    Animal(Portrait),
}

impl Look {
    pub const USUAL: [Self; 2] = [Self::Human(Seat::First), Self::Human(Seat::Second)];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::USUAL.into_iter().chain(Portrait::VARIANTS.iter().copied().map(Self::Animal))
    }

    /// Its place in [`Look::all`], which is how a link has it.
    pub fn number(self) -> usize {
        Self::all().take_while(|&look| look != self).count()
    }
}
