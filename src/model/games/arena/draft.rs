//! Taking turns to pick gear and weapons from a table. See `docs/arena.md`.

use std::collections::BTreeMap;

use super::{Abilities, Fight, Fighter, Item, Weapon, bag};
use crate::model::{Dice, Seat, SeededDice};

const ITEMS: usize = 18;
/// Six each, which takes about a minute.
const PICKS: usize = 12;

/// Something on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    Weapon(Weapon),
    Item(Item),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub(super) bare: [Abilities; 2],
    lots: Vec<Lot>,
    opener: Seat,
    /// Places among the lots, in the order that they were taken.
    picks: Vec<u8>,
}

impl Draft {
    pub(super) fn new(bare: [Abilities; 2], seed: u64) -> Self {
        let dice: &mut dyn Dice = &mut SeededDice::new(seed);
        let opener = Seat::BOTH[dice.below(2) as usize];
        let mut weapons = Weapon::stock_armoury(dice);
        weapons.retain(|&weapon| weapon != Weapon::Fists);
        let mut items = bag::draw(&mut bag::fill_bag(dice), ITEMS, dice);
        items.sort_by_key(|item| (item.is_cursed(), item.kind.slot()));
        let lots =
            weapons.into_iter().map(Lot::Weapon).chain(items.into_iter().map(Lot::Item)).collect();
        Self { bare, lots, opener, picks: Vec::new() }
    }

    /// Each with its place.
    pub fn lots(&self) -> impl Iterator<Item = (u8, Lot)> {
        (0..).zip(self.lots.iter().copied())
    }

    pub fn turn(&self) -> Option<Seat> {
        (self.picks.len() < PICKS).then(|| self.picker(self.picks.len()))
    }

    pub fn picks_left(&self, seat: Seat) -> usize {
        (self.picks.len()..PICKS).filter(|&number| self.picker(number) == seat).count()
    }

    pub fn taker(&self, place: u8) -> Option<Seat> {
        self.picks.iter().position(|&pick| pick == place).map(|number| self.picker(number))
    }

    /// Everyone takes exactly one weapon, with their last pick if not before.
    pub fn is_open(&self, place: u8) -> bool {
        let (Some(seat), Some(lot)) = (self.turn(), self.lots.get(usize::from(place))) else {
            return false;
        };
        let is_armed = self.weapon(seat).is_some();
        let is_allowed = match lot {
            Lot::Weapon(_) => !is_armed,
            Lot::Item(_) => is_armed || self.picks_left(seat) > 1,
        };
        is_allowed && !self.picks.contains(&place)
    }

    /// Whether the lot at `place` would find room on whoever got it now.
    pub fn fits(&self, place: u8) -> bool {
        let unused =
            |draft: &Self| Seat::BOTH.map(|seat| draft.fighter(seat, Weapon::Fists).unused().len());
        self.after(place).is_some_and(|next| unused(&next) == unused(self))
    }

    /// The fight as it would be with what has been picked so far.
    pub fn fight(&self) -> Fight {
        Fight::new(Seat::BOTH.map(|seat| self.fighter(seat, Weapon::Fists).listed()))
    }

    /// The same with a middling weapon for whoever has yet to pick one, as they must.
    pub fn prospect(&self) -> Fight {
        Fight::new(Seat::BOTH.map(|seat| self.fighter(seat, Weapon::Axe)))
    }

    /// How many points in a hundred each lot that is open would add to its picker's chance.
    pub fn swings(&self) -> BTreeMap<u8, f64> {
        let Some(seat) = self.turn() else { return BTreeMap::new() };
        let chance = |draft: &Self| draft.prospect().chances()[seat];
        let now = chance(self);
        let swing = |place| Some((place, ((chance(&self.after(place)?) - now) * 100.0).round()));
        self.lots().filter_map(|(place, _)| swing(place)).collect()
    }

    pub(super) fn after(&self, place: u8) -> Option<Self> {
        self.is_open(place)
            .then(|| Self { picks: [&self.picks[..], &[place]].concat(), ..self.clone() })
    }

    /// With the `spare` weapon until one is picked. A curse goes to the picker's opponent.
    pub(super) fn fighter(&self, seat: Seat, spare: Weapon) -> Fighter {
        let gear = self.taken().filter_map(|(picker, lot)| match lot {
            Lot::Item(item) if (picker == seat) != item.is_cursed() => Some(item),
            _ => None,
        });
        let weapon = self.weapon(seat).unwrap_or(spare);
        Fighter::unlisted(self.bare[seat], &gear.collect::<Vec<_>>(), weapon)
    }

    fn weapon(&self, seat: Seat) -> Option<Weapon> {
        self.taken().find_map(|(picker, lot)| match lot {
            Lot::Weapon(weapon) if picker == seat => Some(weapon),
            _ => None,
        })
    }

    fn taken(&self) -> impl Iterator<Item = (Seat, Lot)> {
        (0..)
            .zip(&self.picks)
            .map(|(number, &place)| (self.picker(number), self.lots[usize::from(place)]))
    }

    /// One pick, and then two each, so that going first is worth little.
    fn picker(&self, number: usize) -> Seat {
        if number.div_ceil(2).is_multiple_of(2) { self.opener } else { self.opener.other() }
    }
}
