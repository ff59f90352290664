//! Finding the stroke that follows one shot best.
//!
//! A ball that is just hit or just missed makes a cliff in the error, so it takes many starts.

use std::ops::Range;

use nalgebra::DVector;
use parlour::model::games::billiards::physics::Table;
use parlour::model::{Dice, SeededDice};
use rayon::prelude::*;

use crate::least_squares::Problem;
use crate::tracked::{Launch, Tracked, Window};

const STARTS: u64 = 120;
const SCALES: Launch = [0.15, 1.3, 2.2, 2.2, 2.2];
/// A fresh start is fitted to ever more seconds of the shot, so that it gets the early contacts right.
const OPENINGS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];

#[derive(Clone, Copy)]
pub struct Fit {
    pub launch: Launch,
    /// The root mean square distance, in metres.
    pub error: f64,
}

/// The best stroke for each shot.
pub fn fit_all(table: &Table, shots: &[&Tracked]) -> Vec<Fit> {
    shots.par_iter().map(|shot| search(table, shot, [0.0; 5], 0..STARTS)).collect()
}

pub fn problem(
    table: &Table,
    shot: &Tracked,
    window: Window,
) -> Problem<5, impl Fn(Launch) -> DVector<f64>> {
    Problem { scales: SCALES, residuals: move |launch| shot.residuals(table, launch, window) }
}

pub fn improve(table: &Table, shot: &Tracked, start: Launch, window: Window) -> Fit {
    let (launch, error) = problem(table, shot, window).descend(start);
    Fit { launch, error }
}

/// Every other start is fresh, and the rest are near the best so far. The number of each seeds it.
pub fn search(table: &Table, shot: &Tracked, guess: Launch, starts: Range<u64>) -> Fit {
    let mut best = improve(table, shot, guess, Window::ALL);
    for start in starts {
        let dice = &mut SeededDice::new(start);
        let launch = if start % 2 == 0 {
            fresh(table, shot, dice)
        } else {
            let reach = 0.25 * either_way(dice).powi(2);
            std::array::from_fn(|axis| best.launch[axis] + reach * SCALES[axis] * either_way(dice))
        };
        let rough = improve(table, shot, launch, Window { stride: 4, ..Window::ALL });
        if rough.error < 1.1 * best.error {
            let found = improve(table, shot, rough.launch, Window::ALL);
            best = if found.error < best.error { found } else { best };
        }
    }
    best
}

/// The direction and speed of the first few frames, with any spin.
fn fresh(table: &Table, shot: &Tracked, dice: &mut dyn Dice) -> Launch {
    let early: Vec<_> = shot.balls[0].samples().take(3 + dice.below(5) as usize).collect();
    let [(_, from), .., (time, place), (later, next)] = early[..] else { return [0.0; 5] };
    let [turn, haste, follow, side, swerve] = [(); 5].map(|()| either_way(dice));
    let speed = place.distance(next) / (later - time) * (1.1 + 0.2 * haste);
    let guess = [(place - from).to_angle() + 0.03 * turn, speed, follow, side, 0.2 * swerve];
    OPENINGS.into_iter().filter(|_| dice.below(5) > 0).fold(guess, |launch, seconds| {
        improve(table, shot, launch, Window { seconds, stride: 2 }).launch
    })
}

fn either_way(dice: &mut dyn Dice) -> f64 {
    f64::from(dice.below(2_000_001)) / 1e6 - 1.0
}
