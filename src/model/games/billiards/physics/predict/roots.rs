//! When a polynomial falls through zero. Only arithmetic and square roots are used.

/// Newton's method halves its error even at a double root, so this many steps exhaust an `f64`.
const MOST_STEPS: usize = 100;
/// In seconds. The fastest ball covers less than a picometre in this time.
const PRECISION: f64 = 1e-14;

/// The time from 0 to `horizon` at which `c0 + c1·t + c2·t²` falls through zero.
pub(super) fn quadratic_fall([c0, c1, c2]: [f64; 3], horizon: f64) -> Option<f64> {
    let discriminant = c1 * c1 - 4.0 * c2 * c0;
    if discriminant <= 0.0 || (c1 >= 0.0 && c2 >= 0.0) {
        return None;
    }
    // Each form avoids subtracting nearly equal numbers.
    let root = discriminant.sqrt();
    let time = if c1 < 0.0 { 2.0 * c0 / (root - c1) } else { (c1 + root) / (-2.0 * c2) };
    (0.0..=horizon).contains(&time).then_some(time)
}

/// Coefficients from the constant upwards. The last is never negative.
pub(super) struct Quartic(pub [f64; 5]);

impl Quartic {
    /// The first time up to `horizon` at which the value falls through zero and `counts` agrees.
    ///
    /// The curve is convex, then concave, then convex, and can fall through zero only once in each
    /// piece. That needs no closed formula, which loses the roots of grazing contacts to rounding.
    pub fn first_fall(&self, horizon: f64, counts: impl Fn(f64) -> bool) -> Option<f64> {
        let (first, second) = self.inflections().unwrap_or((horizon, horizon));
        let (first, second) = (first.max(0.0).min(horizon), second.max(0.0).min(horizon));
        let counts = |time: &f64| counts(*time);
        (self.convex_fall(0.0, first).filter(counts))
            .or_else(|| self.concave_fall(first, second).filter(counts))
            .or_else(|| self.convex_fall(second, horizon).filter(counts))
    }

    fn inflections(&self) -> Option<(f64, f64)> {
        let [_, _, c2, c3, c4] = self.0;
        let discriminant = 9.0 * c3 * c3 - 24.0 * c4 * c2;
        if discriminant <= 0.0 || c4 == 0.0 {
            return None;
        }
        let larger = -0.5 * (3.0 * c3 + discriminant.sqrt().copysign(c3));
        let (one, other) = (larger / (6.0 * c4), c2 / larger);
        Some((one.min(other), one.max(other)))
    }

    /// Tangents to a convex curve pass below it, so Newton's method from the left never overshoots.
    fn convex_fall(&self, from: f64, to: f64) -> Option<f64> {
        if from >= to {
            return None;
        }
        let (mut value, mut slope) = self.at(from);
        if value <= 0.0 {
            return None;
        }
        let mut time = from;
        for _ in 0..MOST_STEPS {
            if slope >= 0.0 {
                return None;
            }
            let step = -value / slope;
            time += step;
            if time > to {
                return (self.at(to).0 <= 0.0).then_some(to);
            }
            (value, slope) = self.at(time);
            if value <= 0.0 || step < PRECISION {
                break;
            }
        }
        Some(time)
    }

    /// The mirror image: on a concave curve it never overshoots from the right.
    fn concave_fall(&self, from: f64, to: f64) -> Option<f64> {
        if from >= to {
            return None;
        }
        let (mut value, mut slope) = self.at(to);
        if value > 0.0 {
            return None;
        }
        let mut time = to;
        for _ in 0..MOST_STEPS {
            if slope >= 0.0 {
                return None;
            }
            let step = value / slope;
            time -= step;
            if time < from {
                return (self.at(from).0 > 0.0).then_some(from);
            }
            (value, slope) = self.at(time);
            if value >= 0.0 || step < PRECISION {
                break;
            }
        }
        Some(time)
    }

    /// The value and the slope.
    fn at(&self, t: f64) -> (f64, f64) {
        let [c0, c1, c2, c3, c4] = self.0;
        (
            c0 + t * (c1 + t * (c2 + t * (c3 + t * c4))),
            c1 + t * (2.0 * c2 + t * (3.0 * c3 + t * (4.0 * c4))),
        )
    }
}
