//! The weapons, and the armoury that they come from.

use std::iter;

use strum::VariantArray;

use super::{Abilities, Ability};
use crate::model::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Weapon {
    Katanas,
    Broadsword,
    /// 8 to 12, halved without the Strength for it.
    TwoHandedSword,
    Axe,
    /// 8 to 12, halved without the Dexterity for it.
    Flail,
    Fists,
}

impl Weapon {
    /// The score that a demanding weapon needs for its full roll.
    pub const MASTERY: u32 = 15;

    /// The ability that is too low for this weapon's full roll, if any.
    pub fn lacking(self, wielder: Abilities) -> Option<Ability> {
        let demand = match self {
            Self::TwoHandedSword => Ability::Strength,
            Self::Flail => Ability::Dexterity,
            _ => return None,
        };
        (wielder[demand] < Self::MASTERY).then_some(demand)
    }

    /// Its equally likely rolls, lowest first. Attacks, chances and draws all read this one list.
    pub fn rolls(self, wielder: Abilities) -> &'static [u32] {
        match self {
            _ if self.lacking(wielder).is_some() => &[4, 4, 5, 5, 6],
            Self::Katanas => &[8, 9, 9, 10, 10, 10, 11, 11, 12],
            Self::Broadsword | Self::Axe => &[6, 7, 8, 9, 10],
            Self::TwoHandedSword | Self::Flail => &[8, 9, 10, 11, 12],
            Self::Fists => &[1],
        }
    }

    /// One or two of each.
    pub(super) fn stock_armoury(dice: &mut dyn Dice) -> Vec<Self> {
        let stock = |weapon| iter::repeat_n(weapon, dice.between(1, 2) as usize);
        Self::VARIANTS.iter().copied().flat_map(stock).collect()
    }
}
