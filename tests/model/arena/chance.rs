#![expect(clippy::float_cmp, reason = "certainty must be exact")]

use crate::scripted_dice::ScriptedDice;
use parlour::model::games::arena::Weapon::{Axe, Fists, Flail, Katanas};
use parlour::model::games::arena::{Ending, Fight};
use parlour::model::{Seat, SeededDice};

use super::fight;
use crate::portable::test;

/// The first seat's chance, averaged over every way that the next attack's dice can fall.
fn one_turn_ahead(fight: &Fight) -> f64 {
    let attacker = fight.clone().step(&mut ScriptedDice::new([])).unwrap().attacker;
    let attacker = fight.fighter(attacker);
    let rolls = u32::try_from(attacker.weapon().rolls(attacker.abilities()).len()).unwrap();
    let after = |way: u32| {
        let mut next = fight.clone();
        next.step(&mut ScriptedDice::new([way % 10, way / 10 % 6, way / 60]));
        next.chances()[0]
    };
    (0..60 * rolls).map(after).sum::<f64>() / f64::from(60 * rolls)
}

#[test]
fn sudden_death_matches_the_geometric_series() {
    // Any hit kills, and 39 of the 60 pairs of dice hit.
    let [first, second] = fight(([1, 1, 1, 1], Axe), ([1, 1, 1, 1], Axe)).chances();
    let miss = 21.0 / 60.0;
    assert!((first - (1.0 - miss) / (1.0 - miss * miss)).abs() < 1e-15, "{first}");
    assert!((first + second - 1.0).abs() < 1e-15);
}

/// With the ends fixed at 0 and 1, only the true chances have this property.
#[test]
fn the_chance_is_the_average_of_the_chances_one_turn_later() {
    let mut fight = fight(([3, 8, 5, 1], Katanas), ([7, 9, 4, 2], Flail));
    let mut dice = SeededDice::new(3);
    while fight.ending().is_none() {
        assert!((fight.chances()[0] - one_turn_ahead(&fight)).abs() < 1e-12);
        fight.step(&mut dice);
    }
    assert!(fight.turns() > 4);
    let winners = Seat::BOTH.map(|seat| f64::from(fight.ending() == Some(Ending::Won(seat))));
    assert_eq!(fight.chances(), winners);
}

#[test]
fn a_side_that_cannot_hurt_has_no_chance_at_all() {
    assert_eq!(fight(([9, 10, 10, 10], Fists), ([10; 4], Axe)).chances(), [0.0, 1.0]);
    assert_eq!(fight(([9, 10, 10, 10], Fists), ([9, 10, 10, 10], Fists)).chances(), [0.0, 0.0]);
}

#[test]
fn a_slim_chance_is_never_rounded_to_none() {
    // The first needs 200 wounds at one in 540; the second all but always wounds.
    let [first, _] = fight(([40, 10, 5, 10], Katanas), ([10, 51, 48, 91], Axe)).chances();
    assert!(first > 0.0 && first < 1e-70, "{first}");
}

#[cfg(not(target_arch = "wasm32"))]
#[test]
fn wins_agree_with_the_chances_over_many_matches() {
    use parlour::model::games::arena::{Abilities, Bout};

    let mut dice = SeededDice::new(1);
    let (mut surplus, mut variance) = (0.0, 0.0);
    for seed in 0..500 {
        let mut bout = Bout::new(Seat::BOTH.map(|_| Abilities::roll(&mut dice)), seed);
        let (opener, chances) = (bout.fight().opener(), bout.fight().chances());
        bout.play(u32::MAX);
        surplus += f64::from(bout.fight().ending() == Some(Ending::Won(opener))) - chances[opener];
        variance += chances[0] * chances[1];
    }
    assert!(surplus.abs() < 3.0 * variance.sqrt(), "{surplus} with variance {variance}");
}
