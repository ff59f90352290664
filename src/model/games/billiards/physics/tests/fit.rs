//! Finds the numbers in `fitted.rs`. `scripts/fit-tables` runs it.

use super::super::equipment::Spec;
use super::super::{Equipment, Style, Table};
use super::measured::{self, Experiment, POOL, Reading};
use crate::model::{Dice, SeededDice};

/// A number that the fit may move, and the least and most that are physical.
type Knob = (fn(&mut Spec) -> &mut f64, f64, f64);

const LIVELINESS: Knob = (|spec| &mut spec.materials.cushion_restitution, 0.8, 0.98);
const GRIP: Knob = (|spec| &mut spec.materials.cushion_friction, 0.1, 0.35);
const LOSS: Knob = (|spec| &mut spec.materials.rubber.loss, 0.0, 0.35);
const BITE: Knob = (|spec| &mut spec.materials.rubber.bite, 0.0, 0.4);
const SPRING: Knob = (|spec| &mut spec.materials.rubber.spring, 0.0, 0.6);
const KNEE: Knob = (|spec| &mut spec.materials.rubber.knee, 2.8, 4.5);
const BALL_BOUNCE: Knob = (|spec| &mut spec.materials.ball_restitution, 0.92, 0.98);
const LEAST_CLING: Knob = (|spec| &mut spec.materials.ball_friction[0], 0.0, 0.04);
const EXTRA_CLING: Knob = (|spec| &mut spec.materials.ball_friction[1], 0.0, 0.16);
const CLING_DECAY: Knob = (|spec| &mut spec.materials.ball_friction[2], 0.3, 3.0);
const END_MASS: Knob = (|spec| &mut spec.cue_end_mass, 0.003, 0.012);

/// Lowers the sum of the eighth powers of the errors, each in units of its limit, by random steps.
fn fit(equipment: Equipment, knobs: &[Knob], experiments: &[Experiment]) {
    let read = |spec: Spec| -> Vec<Reading> {
        let table = Table::build(equipment, equipment.style().size(), spec);
        experiments.iter().flat_map(|experiment| experiment(&table)).collect()
    };
    let error = |spec| {
        read(spec).iter().map(|it| ((it.found - it.measured) / it.limit).powi(8)).sum::<f64>()
    };
    let (mut dice, mut best) = (SeededDice::new(1), equipment.spec());
    for &(knob, least, most) in knobs {
        *knob(&mut best) = least.midpoint(most);
    }
    let mut least_error = error(best);
    for step in 0..6000 {
        let (mut tried, stride) = (best, 0.3 * 0.999_f64.powi(step));
        for &(knob, least, most) in knobs {
            let share = f64::from(dice.below(2)) * (f64::from(dice.below(2001)) / 1000.0 - 1.0);
            let moved = *knob(&mut tried) + share * stride * (most - least);
            *knob(&mut tried) = (moved.clamp(least, most) * 1e4).round() / 1e4;
        }
        let found = error(tried);
        if found < least_error {
            (best, least_error) = (tried, found);
        }
    }
    println!("{equipment:?}: {best:?}");
    for Reading { what, found, measured, limit } in read(best) {
        println!("  {what:40} {found:7.3}, measured {measured:7.3} ± {limit:.3}");
    }
    assert_eq!(best, equipment.spec(), "fitted.rs has other numbers");
}

#[test]
#[ignore = "scripts/fit-tables runs it"]
fn pool_cushions() {
    let experiments =
        [measured::deadening, measured::slow_angles, measured::banks, measured::corner_five];
    fit(POOL, &[LIVELINESS, GRIP, LOSS, BITE, KNEE, SPRING], &experiments);
}

#[test]
#[ignore = "scripts/fit-tables runs it"]
fn friction_between_balls() {
    fit(
        POOL,
        &[LEAST_CLING, EXTRA_CLING, CLING_DECAY],
        &[measured::stun_throw, measured::other_throw],
    );
}

#[test]
#[ignore = "scripts/fit-tables runs it"]
fn pool_cue() {
    fit(POOL, &[END_MASS], &[measured::squirt]);
}

#[test]
#[ignore = "scripts/fit-tables runs it"]
fn snooker() {
    let experiments = [measured::snooker_rebound, measured::snooker_cuts_by_centres];
    fit(Style::Snooker.equipment(), &[LIVELINESS, LOSS, KNEE, BALL_BOUNCE], &experiments);
}
