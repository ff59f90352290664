mod flow;
mod golden;
mod physics;
mod player;
pub mod rules;

use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, Equipment, Layout, RADIUS, Table, TableSize,
};
use parlour::model::{Dice, SeededDice};

const DIAMETER: f64 = 2.0 * RADIUS;
const WIDTH: f64 = 0.9906;
const LENGTH: f64 = 1.9812;
const UP: f64 = std::f64::consts::FRAC_PI_2;

fn table() -> Table {
    Table::new(Equipment::Unfitted(TableSize::SevenFoot))
}

fn ball(number: u8) -> Ball {
    Ball::new(number).unwrap()
}

fn layout(balls: &[(u8, f64, f64)]) -> Layout {
    balls.iter().map(|&(number, x, y)| (ball(number), DVec2::new(x, y))).collect()
}

/// The unit vector at `angle`, with the same bits on every platform.
fn heading(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

/// Seeded numbers for making up shots.
pub struct Chance(SeededDice);

impl Chance {
    fn new(seed: u64) -> Self {
        Self(SeededDice::new(seed))
    }

    fn within(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.below(u32::MAX)) / f64::from(u32::MAX)
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *(&mut self.0 as &mut dyn Dice).choose(options).unwrap()
    }
}

fn at_rest(place: DVec2) -> BallState {
    BallState::lying(place, RADIUS)
}
