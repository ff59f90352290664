//! The bag that a match's gear comes out of.

use std::iter;

use super::{Ability, Item, Kind, Size};
use crate::model::Dice;

/// A new bag of 40 to 70 items, a quarter of them cursed, rounded up.
pub fn fill_bag(dice: &mut dyn Dice) -> Vec<Item> {
    let mut bag = Vec::new();
    for _ in 0..dice.between(5, 10) {
        bag.push(item(Kind::Headgear, &[Ability::Constitution as u32], 3, dice));
    }
    for _ in 0..dice.between(15, 25) {
        bag.push(item(Kind::Potion, &[dice.below(4)], 4, dice));
    }
    for _ in 0..dice.between(15, 25) {
        let size = [Size::Small, Size::Medium, Size::Large][dice.below(3) as usize];
        let ability = dice.below(4);
        let another = (ability + dice.between(1, 3)) % 4;
        bag.push(item(Kind::Belt(size), &[ability, another], 4, dice));
    }
    for _ in 0..dice.between(5, 10) {
        bag.push(item(Kind::Footwear, &[Ability::Dexterity as u32], 3, dice));
    }

    let count = bag.len().div_ceil(4);
    for mut cursed in draw(&mut bag, count, dice) {
        cursed.effects = cursed.effects.map(|effect| -effect);
        bag.push(cursed);
    }
    bag
}

/// Takes `count` items out at random, or all there are.
pub(super) fn draw(bag: &mut Vec<Item>, count: usize, dice: &mut dyn Dice) -> Vec<Item> {
    iter::from_fn(|| take(bag, dice)).take(count).collect()
}

/// Takes one thing out at random.
pub(super) fn take<T>(pile: &mut Vec<T>, dice: &mut dyn Dice) -> Option<T> {
    let index = dice.below(u32::try_from(pile.len()).ok()?) as usize;
    (index < pile.len()).then(|| pile.swap_remove(index))
}

fn item(kind: Kind, abilities: &[u32], strongest: u32, dice: &mut dyn Dice) -> Item {
    let mut effects = [0; 4];
    for &ability in abilities {
        effects[ability as usize] = i8::try_from(dice.between(1, strongest)).unwrap_or(i8::MAX);
    }
    Item { kind, effects }
}
