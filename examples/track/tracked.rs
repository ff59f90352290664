//! A shot as the video saw it, and how far the engine is from that.

use std::error::Error;

use nalgebra::DVector;
use parlour::model::games::billiards::physics::{Ball, BallState, DVec2, DVec3, Table};
use parlour::words::Words;
use serde::Deserialize;
use serde_json::Value;

/// A ball that touches a cushion can be tracked this far inside it, in metres.
const NUDGE: f64 = 0.01;
/// The most surface speed that a cue gives, for each unit of the ball's speed.
const MOST_SPIN: f64 = 1.499;

/// The cue ball's direction and speed, then its follow, side and swerve as shares of that speed.
pub type Launch = [f64; 5];

#[derive(Deserialize)]
pub struct Tracked {
    pub id: Value,
    /// The cue ball is first.
    pub balls: [Track; 3],
}

/// Its `x` is along the table, where the engine's is across.
#[derive(Deserialize)]
pub struct Track {
    t: Vec<f64>,
    x: Vec<f64>,
    y: Vec<f64>,
}

/// Which samples a fit looks at.
#[derive(Clone, Copy)]
pub struct Window {
    pub seconds: f64,
    /// One in this many.
    pub stride: usize,
}

impl Window {
    pub const ALL: Self = Self { seconds: f64::INFINITY, stride: 1 };
}

impl Track {
    pub fn samples(&self) -> impl Iterator<Item = (f64, DVec2)> {
        self.t.iter().zip(&self.x).zip(&self.y).map(|((&t, &x), &y)| (t, DVec2::new(y, x)))
    }

    fn first_place(&self) -> DVec2 {
        self.samples().next().map(|(_, place)| place).unwrap_or_default()
    }

    fn start(&self, table: &Table) -> DVec2 {
        let margin = DVec2::splat(table.radius() + 1e-6);
        self.first_place().clamp(margin, table.size() - margin)
    }
}

impl Tracked {
    pub fn check(&self, table: &Table) -> Result<(), Box<dyn Error>> {
        for (number, track @ Track { t, x, y }) in self.balls.iter().enumerate() {
            let fault = if t.len() != x.len() || t.len() != y.len() {
                "has lists t, x and y of different lengths"
            } else if t.len() < if number == 0 { 3 } else { 1 } {
                "has too few samples"
            } else if !t.is_sorted_by(|one, other| one < other) {
                "has times that do not rise"
            } else if track.start(table).distance(track.first_place()) > NUDGE {
                "starts off the table, which is 2.84 by 1.42 m"
            } else {
                continue;
            };
            return Err(format!("ball {number} {fault}").into());
        }
        let shot = table.simulate(self.start(table, [0.0; 5]));
        Ok(shot.map(drop).map_err(|error| Words::english().tell(&error).text())?)
    }

    pub fn start(&self, table: &Table, launch: Launch) -> impl Iterator<Item = (Ball, BallState)> {
        let [direction, speed, follow, side, swerve] = launch;
        let (ahead, speed) = (DVec2::from_angle(direction), speed.clamp(0.01, 14.0));
        let spin =
            (ahead.perp() * follow + ahead * swerve).extend(side).clamp_length_max(MOST_SPIN);
        Ball::all().zip(&self.balls).map(move |(ball, track)| {
            let speed = if ball == Ball::CUE { speed } else { 0.0 };
            let position: DVec3 = track.start(table).extend(table.radius());
            let (velocity, spin) = ((ahead * speed).extend(0.0), spin * speed / table.radius());
            (ball, BallState { position, velocity, spin })
        })
    }

    /// Each sample's miss in `x` and `y`, scaled so that their squares add up to the mean square.
    pub fn residuals(&self, table: &Table, launch: Launch, window: Window) -> DVector<f64> {
        let shot = table.simulate(self.start(table, launch)).ok();
        let mut misses = Vec::new();
        for (ball, track) in Ball::all().zip(&self.balls) {
            let seen = track.samples().take_while(|&(time, _)| time <= window.seconds);
            misses.extend(seen.step_by(window.stride).map(|(time, place)| {
                let state = shot.as_ref().and_then(|shot| shot.state(ball, time));
                state.map_or(table.size(), |state| state.position.truncate() - place)
            }));
        }
        let scale = misses.iter().map(|_| 1.0).sum::<f64>().sqrt();
        DVector::from_iterator(2 * misses.len(), misses.iter().flat_map(DVec2::to_array)) / scale
    }
}
