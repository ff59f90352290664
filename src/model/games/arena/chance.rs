//! The exact chance to win. `docs/arena.md` has the derivation.
//!
//! How many wounds a side needs depends only on their sizes, and when they land only on how often
//! an attack wounds. The two are worked out apart, so the length of the fight costs nothing.

use std::mem::take;

use super::Fighter;
use super::attack::{ATTACK_DIE, DEFENCE_DIE, damage, hits};

/// Smaller chances are raised to this, so that "unlikely" never underflows into "impossible".
const SLIMMEST: f64 = 1e-80;

/// What one fighter's attacks can do to the other.
pub(super) struct Threat {
    /// The chance that an attack wounds.
    wounding: f64,
    /// The first wound, the second, and so on up to the most that it can take.
    wounds: Vec<Wound>,
}

#[derive(Clone, Copy)]
struct Wound {
    /// The chance that the defender survives all the wounds before this one.
    needed: f64,
    /// The chance that this is the one that ends it.
    fatal: f64,
}

impl Threat {
    /// `health` is what the defender has left, at least 1.
    pub(super) fn new(attacker: &Fighter, defender: &Fighter, health: u32) -> Self {
        let hitting = hitting(attacker, defender);
        let damages: Vec<_> = (attacker.rolls().iter())
            .map(|&roll| damage(attacker, roll, defender) as usize)
            .filter(|&damage| damage > 0)
            .collect();
        let [rolls, harmful] = [attacker.rolls().len(), damages.len()]
            .map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        Self {
            wounding: f64::from(hitting * harmful) / f64::from(ATTACK_DIE * DEFENCE_DIE * rolls),
            wounds: wounds(&damages, 1.0 / f64::from(harmful.max(1)), health as usize),
        }
    }
}

/// How many pairs of dice hit. Whole outcomes are counted, so "never" and "always" come out exactly.
fn hitting(attacker: &Fighter, defender: &Fighter) -> u32 {
    (1..=ATTACK_DIE)
        .flat_map(|attack| (1..=DEFENCE_DIE).map(move |defence| (attack, defence)))
        .map(|(attack, defence)| u32::from(hits(attacker, attack, defender, defence)))
        .sum()
}

/// The defender's health over the mean damage of an attack. It is infinite if none can wound.
pub(super) fn attacks_needed(attacker: &Fighter, defender: &Fighter) -> f64 {
    let damages = attacker.rolls().iter().map(|&roll| damage(attacker, roll, defender));
    let (harm, rolls) = damages.fold((0, 0), |(harm, rolls), damage| (harm + damage, rolls + 1));
    f64::from(defender.abilities().health() * ATTACK_DIE * DEFENCE_DIE * rolls)
        / f64::from(hitting(attacker, defender) * harm)
}

/// Wears `health` down by one of `damages` at a time, each with the chance `share`.
fn wounds(damages: &[usize], share: f64, health: usize) -> Vec<Wound> {
    let mut chance_of_health = vec![0.0; health + 1];
    chance_of_health[health] = 1.0;
    let mut wounds = Vec::new();
    loop {
        let mut needed = 0.0;
        // Upwards, so that what moves down is not wounded twice.
        for left in 1..chance_of_health.len() {
            let chance = take(&mut chance_of_health[left]);
            if chance > 0.0 {
                needed += chance;
                for &damage in damages {
                    chance_of_health[left.saturating_sub(damage)] += chance * share;
                }
            }
        }
        if needed == 0.0 {
            return wounds;
        }
        wounds.push(Wound { needed, fatal: take(&mut chance_of_health[0]) });
    }
}

/// The chances of the side that attacks next, and of the other. One must be able to wound.
pub(super) fn race(ours: &Threat, theirs: &Threat) -> [f64; 2] {
    let (we_fail, they_fail) = (1.0 - ours.wounding, 1.0 - theirs.wounding);
    // Two harmless attacks bring the same position back. This sums that geometric series.
    let repeats = 1.0 / (1.0 - we_fail * they_fail);
    let (our_rate, their_rate) = (ours.wounding * repeats, theirs.wounding * repeats);

    // A position is how many wounds each has landed. These are the chances of reaching one on our
    // turn, and on theirs.
    let mut on_our_turn = 1.0;
    let mut on_their_turn = vec![0.0; theirs.wounds.len()];
    let (mut we_win, mut they_win) = (0.0, 0.0);
    for our in &ours.wounds {
        for (their, on_their_turn) in theirs.wounds.iter().zip(&mut on_their_turn) {
            let we_wound = floored((on_our_turn + *on_their_turn * they_fail) * our_rate);
            let they_wound = floored((*on_their_turn + on_our_turn * we_fail) * their_rate);
            we_win += we_wound * our.fatal * their.needed;
            they_win += they_wound * their.fatal * our.needed;
            (*on_their_turn, on_our_turn) = (we_wound, they_wound);
        }
        on_our_turn = 0.0;
    }
    // The sum is 1 but for rounding, which this removes from a certainty.
    [we_win / (we_win + they_win), they_win / (we_win + they_win)]
}

fn floored(chance: f64) -> f64 {
    if chance > 0.0 && chance < SLIMMEST { SLIMMEST } else { chance }
}
