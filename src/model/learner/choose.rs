//! The computer's pick.

use std::iter;

use serde::{Deserialize, Serialize};

use super::Memory;
use super::payoffs::{Payoffs, PerWeapon};
use super::weights::WEIGHTS;
use crate::model::hand::{Ruleset, Weapon};
use crate::model::{Dice, Level};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    #[default]
    Random,
    MindReader,
}

impl Opponent {
    pub const BOTH: [Self; 2] = [Self::Random, Self::MindReader];
}

/// The pick that does best against all of `memories` together.
///
/// People that it cannot read are left out. If that is everyone, the pick is drawn from the
/// ruleset's equilibrium, which nobody can beat on average.
pub fn choose(memories: &[Memory], ruleset: &Ruleset, dice: &mut dyn Dice) -> Weapon {
    choose_with(&WEIGHTS, memories, ruleset, dice)
}

/// The same with other `weights` than the shipped ones.
pub fn choose_with(
    weights: &[f32],
    memories: &[Memory],
    ruleset: &Ruleset,
    dice: &mut dyn Dice,
) -> Weapon {
    let payoffs = Payoffs::new(ruleset);
    let mut together: Option<PerWeapon> = None;
    for chances in memories.iter().filter_map(|memory| memory.forecast(weights, &payoffs)) {
        for (sum, chance) in together.get_or_insert_default().iter_mut().zip(chances) {
            *sum += chance;
        }
    }
    let pick = match together {
        Some(chances) => payoffs.best(&payoffs.against(&chances)),
        None => draw(&payoffs, dice),
    };
    ruleset.weapons[usize::from(pick)]
}

fn draw(payoffs: &Payoffs, dice: &mut dyn Dice) -> u8 {
    let tickets: Vec<u8> = (0..)
        .zip(payoffs.equilibrium())
        .flat_map(|(weapon, count)| iter::repeat_n(weapon, count.into()))
        .collect();
    dice.choose(&tickets).copied().unwrap_or(0)
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        if level == Level::MindReader { Self::MindReader } else { Self::Random }
    }
}

impl From<Opponent> for Level {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Random => Self::Random,
            Opponent::MindReader => Self::MindReader,
        }
    }
}
