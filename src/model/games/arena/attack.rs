//! One attack, and what can make every attack hopeless.

use super::Ability::{Constitution, Dexterity, Strength};
use super::Fighter;
use crate::model::Dice;

pub(super) const ATTACK_DIE: u32 = 10;
pub(super) const DEFENCE_DIE: u32 = 6;

/// The dice of one attack, and what came of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The attacker's d10.
    pub attack_roll: u32,
    /// The defender's d6.
    pub defence_roll: u32,
    pub blow: Blow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Evaded,
    /// It hit, but the armour held.
    Blocked {
        roll: u32,
    },
    /// It hit and hurt.
    Wound {
        roll: u32,
        /// The health that it takes, at least 1.
        damage: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NeverHits {
        /// Strength plus 10.
        best_attack: u32,
        /// The defender's Dexterity plus 1.
        worst_defence: u32,
    },
    NeverWounds {
        /// Strength plus the weapon's highest roll.
        best_blow: u32,
        /// The defender's Constitution.
        armour: u32,
    },
}

impl Attack {
    pub(super) fn roll(attacker: &Fighter, defender: &Fighter, dice: &mut dyn Dice) -> Self {
        let attack_roll = dice.between(1, ATTACK_DIE);
        let defence_roll = dice.between(1, DEFENCE_DIE);
        let blow = if hits(attacker, attack_roll, defender, defence_roll) {
            let roll = dice.choose(attacker.rolls()).copied().unwrap_or_default();
            match damage(attacker, roll, defender) {
                0 => Blow::Blocked { roll },
                damage => Blow::Wound { roll, damage },
            }
        } else {
            Blow::Evaded
        };
        Self { attack_roll, defence_roll, blow }
    }
}

impl Obstacle {
    /// What stops even the luckiest attack, if anything does.
    pub(super) fn between(attacker: &Fighter, defender: &Fighter) -> Option<Self> {
        let (strength, defence) = (attacker.abilities()[Strength], defender.abilities());
        let best_roll = attacker.rolls().last().copied().unwrap_or_default();
        if !hits(attacker, ATTACK_DIE, defender, 1) {
            let (best_attack, worst_defence) = (strength + ATTACK_DIE, defence[Dexterity] + 1);
            Some(Self::NeverHits { best_attack, worst_defence })
        } else if damage(attacker, best_roll, defender) == 0 {
            let (best_blow, armour) = (strength + best_roll, defence[Constitution]);
            Some(Self::NeverWounds { best_blow, armour })
        } else {
            None
        }
    }
}

pub(super) fn hits(attacker: &Fighter, attack: u32, defender: &Fighter, defence: u32) -> bool {
    attacker.abilities()[Strength] + attack > defender.abilities()[Dexterity] + defence
}

pub(super) fn damage(attacker: &Fighter, roll: u32, defender: &Fighter) -> u32 {
    (attacker.abilities()[Strength] + roll).saturating_sub(defender.abilities()[Constitution])
}
