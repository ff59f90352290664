//! Finding the coefficients with which the best strokes follow many shots best.

use nalgebra::{DMatrix, DVector};
use parlour::model::games::billiards::physics::{Equipment, Materials, Style, Table};
use rayon::prelude::*;

use crate::least_squares::{Problem, moved, step};
use crate::stroke::{self, Fit};
use crate::tracked::{Tracked, Window};

/// A coefficient, and the least and most that are physical.
type Knob = (fn(&mut Materials) -> &mut f64, f64, f64);

const KNOBS: [Knob; 12] = [
    (|it| &mut it.ball_restitution, 0.9, 0.98),
    (|it| &mut it.ball_friction[0], 0.0, 0.1),
    (|it| &mut it.ball_friction[1], 0.0, 0.16),
    (|it| &mut it.sliding_friction, 0.12, 0.25),
    (|it| &mut it.rolling_friction, 0.003, 0.007),
    (|it| &mut it.spin_decay, 2.0, 12.0),
    (|it| &mut it.cushion_restitution, 0.7, 0.95),
    (|it| &mut it.cushion_friction, 0.1, 0.4),
    (|it| &mut it.rubber.loss, 0.0, 0.3),
    (|it| &mut it.rubber.knee, 0.3, 4.5),
    (|it| &mut it.rubber.spring, 0.0, 0.6),
    (|it| &mut it.rubber.twist, 0.0, 0.2),
];
const COUNT: usize = KNOBS.len();
const ROUNDS: u64 = 40;
/// How many more starts each stroke is given in a round.
const STARTS: u64 = 12;
/// The share of each step that is taken.
const STRIDE: f64 = 0.5;
const DAMPING: f64 = 10.0;
/// Errors beyond this many metres count ever less, so that a badly tracked shot cannot steer the fit.
const USUAL_ERROR: f64 = 0.02;
/// A shot with a steeper slope than this is on a cliff, and says nothing of the way down.
const CLIFF: f64 = 30.0;

/// Takes damped steps of Gauss and Newton's method from the table that had seen no video.
///
/// No step is tested, since the best strokes lie so near to cliffs that any change looks bad at first.
pub fn fit(shots: &[&Tracked]) -> Table {
    let mut materials = earlier().materials();
    let mut values = KNOBS.map(|(knob, ..)| *knob(&mut materials));
    let mut fits = stroke::fit_all(&table_with(values), shots);
    for round in 0..ROUNDS {
        let pulls: Vec<_> =
            shots.par_iter().zip(&fits).filter_map(|(shot, fit)| pull(values, shot, fit)).collect();
        let (curvature, gradient) = pulls
            .into_iter()
            .fold((DMatrix::zeros(COUNT, COUNT), DVector::zeros(COUNT)), |sum, pull| {
                (sum.0 + pull.0, sum.1 + pull.1)
            });
        let Some(step) = step(&curvature, &gradient, DAMPING) else { break };
        values = moved(values, &(step * STRIDE), scales());
        for (value, (_, least, most)) in values.iter_mut().zip(KNOBS) {
            *value = (value.clamp(least, most) * 1e5).round() / 1e5;
        }
        let table = table_with(values);
        fits.par_iter_mut().zip(shots).for_each(|(fit, shot)| {
            *fit = stroke::search(&table, shot, fit.launch, round * STARTS..(round + 1) * STARTS);
        });
    }
    table_with(values)
}

fn earlier() -> Table {
    Table::new(Equipment::Measured(Style::Carom))
}

fn scales() -> [f64; COUNT] {
    KNOBS.map(|(_, least, most)| most - least)
}

fn table_with(values: [f64; COUNT]) -> Table {
    let table = earlier();
    let mut materials = table.materials();
    for ((knob, ..), value) in KNOBS.into_iter().zip(values) {
        *knob(&mut materials) = value;
    }
    table.altered(table.size(), materials).unwrap_or(table)
}

/// One shot's curvature and gradient, without the part that another stroke would make up for.
fn pull(values: [f64; COUNT], shot: &Tracked, fit: &Fit) -> Option<(DMatrix<f64>, DVector<f64>)> {
    let residuals = |values| shot.residuals(&table_with(values), fit.launch, Window::ALL);
    let here = residuals(values);
    let slopes = Problem { scales: scales(), residuals }.slopes(values, &here);
    let strokes =
        stroke::problem(&table_with(values), shot, Window::ALL).slopes(fit.launch, &here).qr().q();
    let left = &slopes - &strokes * strokes.tr_mul(&slopes);
    let weight = 1.0 / (fit.error.powi(2) + USUAL_ERROR.powi(2));
    (slopes.amax() < CLIFF).then(|| (left.tr_mul(&left) * weight, left.tr_mul(&here) * weight))
}
