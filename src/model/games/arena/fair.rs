//! Dealing until the odds are close and the fight is short. See `docs/arena.md`.
//!
//! A link replays this from its seed, so none of these numbers may change.

use std::ops::RangeInclusive;

use super::Ability::{self, Constitution, Dexterity, Strength};
use super::chance::attacks_needed;
use super::fight::deal_unlisted;
use super::{Abilities, Fight, Fighter};
use crate::model::{Dice, Seat};

const CHANCE: RangeInclusive<f64> = 0.35..=0.65;
/// For each side, at its mean damage.
const ATTACKS: RangeInclusive<f64> = 3.0..=15.0;
const DEALS_WITHOUT_HANDICAP: u32 = 2_000;
/// After this many more, the handicap grows by a point.
const DEALS_PER_POINT: u32 = 100;

pub(super) fn deal(bare: [Abilities; 2], dice: &mut dyn Dice) -> Fight {
    let mut tries = 0_u32;
    loop {
        let points =
            (tries + DEALS_PER_POINT).saturating_sub(DEALS_WITHOUT_HANDICAP) / DEALS_PER_POINT;
        let fighters = deal_unlisted(handicapped(bare, points), dice);
        if is_fair(&fighters) {
            return Fight::new(fighters.map(Fighter::listed));
        }
        tries += 1;
    }
}

fn is_fair(fighters @ [first, second]: &[Fighter; 2]) -> bool {
    ATTACKS.contains(&attacks_needed(first, second))
        && ATTACKS.contains(&attacks_needed(second, first))
        && CHANCE.contains(&Fight::new(fighters.clone()).chances()[Seat::First])
}

/// Each ability moves up to `points` towards the better fighter's. Strength also goes up to meet
/// the best defence, so with enough points any two are equals who can hurt each other.
fn handicapped(bare @ [first, second]: [Abilities; 2], points: u32) -> [Abilities; 2] {
    let best = |ability: Ability| first[ability].max(second[ability]);
    let mut target = Ability::ALL.map(best);
    target[Strength as usize] = best(Strength).max(best(Constitution)).max(best(Dexterity));
    bare.map(|abilities| abilities.raised(target, points))
}

/// Two equals, so that a draft's picks decide its odds. They evade as well as they strike, which
/// makes the first blow worth little.
pub(super) fn level(bare @ [first, second]: [Abilities; 2]) -> [Abilities; 2] {
    let best =
        Ability::ALL.into_iter().map(|it| first[it].max(second[it])).max().unwrap_or_default();
    bare.map(|abilities| abilities.raised(Ability::ALL.map(|_| best), best))
}
