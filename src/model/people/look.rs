//! How a person is shown.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    #[default]
    Blue,
    Yellow,
    Red,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
}

/// As text, it is the id of its drawing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(prefix = "portrait-", serialize_all = "lowercase")]
pub enum Portrait {
    #[default]
    Fox,
    Owl,
    Panda,
    Cat,
    Frog,
    Rabbit,
    Lion,
    Penguin,
    Dog,
    Pig,
    Bear,
    Mouse,
}

pub type Look = (Portrait, Colour);

/// The looks that somebody has.
#[derive(Default)]
pub(super) struct Taken([[bool; Colour::VARIANTS.len()]; Portrait::VARIANTS.len()]);

impl Taken {
    /// Takes `look`, and says whether it was free.
    pub fn claim(&mut self, (portrait, colour): Look) -> bool {
        !std::mem::replace(&mut self.0[portrait as usize][colour as usize], true)
    }

    /// Takes the free look that is most like `wanted`, if any is left.
    pub fn claim_nearest(&mut self, wanted: Look) -> Look {
        let portraits = [&wanted.0].into_iter().chain(Portrait::VARIANTS);
        let looks = portraits
            .flat_map(|&portrait| Colour::VARIANTS.iter().map(move |&colour| (portrait, colour)));
        [wanted].into_iter().chain(looks).find(|&look| self.claim(look)).unwrap_or(wanted)
    }
}
