//! A fight, from the deal to the last blow.

use std::rc::Rc;

use super::chance::{Threat, race};
use super::{Abilities, Ability, Attack, Blow, Fighter, Obstacle, Weapon, bag};
use crate::model::{Dice, Seat};

const ITEMS_DEALT: usize = 20;
const LOG_LENGTH: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    /// Shared, since the store copies the fight on every turn.
    fighters: Rc<[Fighter; 2]>,
    obstacles: [Option<Obstacle>; 2],
    health: [u32; 2],
    /// The latest turns. It is cut back in batches, so that a long fight skips quickly.
    log: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counts from 1.
    pub number: u32,
    pub attacker: Seat,
    pub attack: Attack,
    /// The defender's health afterwards.
    pub health: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat),
    /// Neither can hurt the other, for these reasons. No blow is struck.
    Draw([Obstacle; 2]),
}

impl Fight {
    /// Deals gear and weapons to two bare fighters, from one new bag and one armoury.
    pub fn deal(bare: [Abilities; 2], dice: &mut dyn Dice) -> Self {
        Self::new(deal_unlisted(bare, dice).map(Fighter::listed))
    }

    /// A fight about to start, with both at full health.
    pub fn new(fighters: [Fighter; 2]) -> Self {
        let [first, second] = &fighters;
        Self {
            obstacles: [Obstacle::between(first, second), Obstacle::between(second, first)],
            health: [first.abilities().health(), second.abilities().health()],
            fighters: Rc::new(fighters),
            log: Vec::new(),
        }
    }

    pub fn fighter(&self, seat: Seat) -> &Fighter {
        &self.fighters[seat]
    }

    pub fn health(&self, seat: Seat) -> u32 {
        self.health[seat]
    }

    /// Why `seat` can never hurt the other, if that is so.
    pub fn obstacle(&self, seat: Seat) -> Option<Obstacle> {
        self.obstacles[seat]
    }

    /// Who attacks first: the higher Charisma, or the first seat on a tie.
    pub fn opener(&self) -> Seat {
        let charisma = |seat| self.fighter(seat).abilities()[Ability::Charisma];
        if charisma(Seat::Second) > charisma(Seat::First) { Seat::Second } else { Seat::First }
    }

    pub fn turns(&self) -> u32 {
        self.log.last().map_or(0, |turn| turn.number)
    }

    /// The last hundred turns at most, oldest first.
    pub fn log(&self) -> &[Turn] {
        &self.log[self.log.len().saturating_sub(LOG_LENGTH)..]
    }

    /// How it ended, or `None` while there is more to come.
    pub fn ending(&self) -> Option<Ending> {
        match (self.obstacles, self.health) {
            ([Some(first), Some(second)], _) => Some(Ending::Draw([first, second])),
            (_, [_, 0]) => Some(Ending::Won(Seat::First)),
            (_, [0, _]) => Some(Ending::Won(Seat::Second)),
            _ => None,
        }
    }

    /// Makes the next attack, unless the fight is over.
    pub fn step(&mut self, dice: &mut dyn Dice) -> Option<Turn> {
        if self.ending().is_some() {
            return None;
        }
        let attacker = self.next_attacker();
        let defender = attacker.other();
        let attack = Attack::roll(self.fighter(attacker), self.fighter(defender), dice);
        if let Blow::Wound { damage, .. } = attack.blow {
            self.health[defender] = self.health[defender].saturating_sub(damage);
        }
        let number = self.turns().saturating_add(1);
        let turn = Turn { number, attacker, attack, health: self.health[defender] };
        if self.log.len() == 2 * LOG_LENGTH {
            self.log.drain(..LOG_LENGTH);
        }
        self.log.push(turn);
        Some(turn)
    }

    /// Each seat's exact chance to win from here. It is 0 only if that seat cannot win.
    pub fn chances(&self) -> [f64; 2] {
        let threat = |seat: Seat| {
            Threat::new(self.fighter(seat), self.fighter(seat.other()), self.health(seat.other()))
        };
        let mut chances = [0.0; 2];
        match self.ending() {
            Some(Ending::Draw(_)) => {}
            Some(Ending::Won(seat)) => chances[seat] = 1.0,
            None => {
                let next = self.next_attacker();
                [chances[next], chances[next.other()]] = race(&threat(next), &threat(next.other()));
            }
        }
        chances
    }

    fn next_attacker(&self) -> Seat {
        self.log.last().map_or_else(|| self.opener(), |turn| turn.attacker.other())
    }
}

pub(super) fn deal_unlisted(bare: [Abilities; 2], dice: &mut dyn Dice) -> [Fighter; 2] {
    let mut armoury = Weapon::stock_armoury(dice);
    let weapons = Seat::BOTH.map(|_| bag::take(&mut armoury, dice).unwrap_or(Weapon::Fists));
    let mut bag = bag::fill_bag(dice);
    Seat::BOTH.map(|seat| {
        Fighter::unlisted(bare[seat], &bag::draw(&mut bag, ITEMS_DEALT, dice), weapons[seat])
    })
}
