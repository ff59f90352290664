//! A fighter, dressed and armed for one match.

use super::{Abilities, Item, Weapon};

/// The units that a fighter has room for in each slot. Potions take none.
const ROOM: [u32; 4] = [1, 0, 10, 1];

/// Bare abilities, and what a deal made of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    bare: Abilities,
    abilities: Abilities,
    weapon: Weapon,
    gear: Vec<Item>,
    unused: Vec<(Item, u32)>,
}

impl Fighter {
    /// Puts on whatever still fits, in the order `dealt`, cursed or not.
    pub fn equip(bare: Abilities, dealt: &[Item], weapon: Weapon) -> Self {
        Self::unlisted(bare, dealt, weapon).listed()
    }

    /// The same with the gear in no order, which is much quicker for a fighter who is only tried out.
    pub(super) fn unlisted(bare: Abilities, dealt: &[Item], weapon: Weapon) -> Self {
        let (mut gear, mut unused, mut room) = (Vec::new(), Vec::new(), ROOM);
        for &item in dealt {
            let room = &mut room[item.kind.slot()];
            if let Some(left) = room.checked_sub(item.kind.units()) {
                *room = left;
                gear.push(item);
            } else {
                unused.push((item, *room));
            }
        }
        Self { bare, abilities: bare.wearing(&gear), weapon, gear, unused }
    }

    pub(super) fn listed(mut self) -> Self {
        self.gear.sort_by_cached_key(|&item| listing_order(item));
        self.unused.sort_by_cached_key(|&(item, _)| listing_order(item));
        self
    }

    pub fn bare(&self) -> Abilities {
        self.bare
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities
    }

    pub fn weapon(&self) -> Weapon {
        self.weapon
    }

    /// The gear in use: by kind, and alphabetically within a kind.
    pub fn gear(&self) -> &[Item] {
        &self.gear
    }

    /// What did not fit, in the same order, each with the units that were free when it was dealt.
    pub fn unused(&self) -> &[(Item, u32)] {
        &self.unused
    }

    pub(super) fn rolls(&self) -> &'static [u32] {
        self.weapon.rolls(self.abilities)
    }
}

fn listing_order(item: Item) -> impl Ord {
    (item.kind.slot(), item.make(), std::cmp::Reverse(item.kind.units()))
}
