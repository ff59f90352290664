//! Levenberg and Marquardt's method, with slopes from small nudges.

use nalgebra::{DMatrix, DVector};

const NUDGE: f64 = 1e-6;
const STEPS: usize = 12;
/// How often a step is shortened before the descent gives up.
const RETREATS: usize = 7;

/// Residuals that depend on `N` numbers.
pub struct Problem<const N: usize, F> {
    /// How much each number may sensibly change. Steps and slopes are in these units.
    pub scales: [f64; N],
    pub residuals: F,
}

impl<const N: usize, F: Fn([f64; N]) -> DVector<f64>> Problem<N, F> {
    /// A point near `start` with smaller residuals, and the root of their summed squares.
    pub fn descend(&self, start: [f64; N]) -> ([f64; N], f64) {
        let (mut point, mut here, mut damping) = (start, (self.residuals)(start), 1e-3);
        for _ in 0..STEPS {
            let slopes = self.slopes(point, &here);
            let (curvature, gradient) = (slopes.tr_mul(&slopes), slopes.tr_mul(&here));
            let better = (0..RETREATS).find_map(|_| {
                let tried = moved(point, &step(&curvature, &gradient, damping)?, self.scales);
                damping *= 6.0;
                Some((tried, (self.residuals)(tried)))
                    .filter(|(_, there)| there.norm() < here.norm())
            });
            let Some((next, there)) = better else { break };
            let has_stalled = there.norm() > 0.999 * here.norm();
            (point, here, damping) = (next, there, damping / 30.0);
            if has_stalled {
                break;
            }
        }
        (point, here.norm())
    }

    /// A column for each number. `here` is the residuals at `point`.
    pub fn slopes(&self, point: [f64; N], here: &DVector<f64>) -> DMatrix<f64> {
        DMatrix::from_columns(&std::array::from_fn::<_, N, _>(|axis| {
            let mut nudged = point;
            nudged[axis] += NUDGE * self.scales[axis];
            ((self.residuals)(nudged) - here) / NUDGE
        }))
    }
}

pub fn step(
    curvature: &DMatrix<f64>,
    gradient: &DVector<f64>,
    damping: f64,
) -> Option<DVector<f64>> {
    let damped =
        curvature + DMatrix::from_diagonal_element(gradient.len(), gradient.len(), damping);
    Some(-damped.cholesky()?.solve(gradient))
}

pub fn moved<const N: usize>(point: [f64; N], step: &DVector<f64>, scales: [f64; N]) -> [f64; N] {
    std::array::from_fn(|axis| point[axis] + step[axis] * scales[axis])
}
