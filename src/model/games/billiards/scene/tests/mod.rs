//! Expected values come from the tables' measures and from schoolbook geometry and mechanics.

mod balls;
mod camera;
mod cue;
mod follow;
mod furniture;
mod guide;
mod hints;
mod playback;
mod shadows;
mod sounds;
mod turning;
mod zoom;

use std::f64::consts::FRAC_PI_2;
use std::rc::Rc;

use super::{Director, Figure, Guide, Playback, Subject, View};
use crate::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, Equipment, Layout, RADIUS, Shot, Stroke, Table, TableSize,
};

/// The seven-foot table: 39 by 78 inches.
const WIDTH: f64 = 0.9906;
const LENGTH: f64 = 1.9812;
const PORTRAIT: DVec2 = DVec2::new(600.0, 1000.0);
const LANDSCAPE: DVec2 = DVec2::new(1000.0, 600.0);
const UP_THE_TABLE: f64 = FRAC_PI_2;
/// How fast the cloth slows a rolling ball: a hundredth of gravity.
const ROLLING_DRAG: f64 = 0.0981;

fn table() -> Table {
    Table::new(Equipment::Unfitted(TableSize::SevenFoot))
}

fn ball(number: u8) -> Ball {
    Ball::new(number).unwrap()
}

fn on_cloth(x: f64, y: f64) -> DVec3 {
    DVec3::new(x, y, RADIUS)
}

fn layout(balls: &[(u8, f64, f64)]) -> Layout {
    balls.iter().map(|&(number, x, y)| (ball(number), DVec2::new(x, y))).collect()
}

/// These balls from overhead, with no cue and no hints.
fn still(balls: &[(u8, f64, f64)]) -> Subject {
    Subject {
        equipment: Equipment::Unfitted(TableSize::SevenFoot),
        layout: layout(balls),
        view: View::Overhead,
        stroke: Stroke::level(UP_THE_TABLE, 1.0),
        pull: None,
        guide: Guide::Off,
        called: None,
        light: None,
        in_hand: None,
        playback: None,
        reduces_motion: false,
    }
}

/// As on the page, the layout is already the one that the shot leaves.
fn playing(shot: &Shot, id: u32, rate: f64) -> Subject {
    let playback = Some(Playback { id, shot: Rc::new(shot.clone()), rate });
    Subject { layout: shot.rest(), playback, ..still(&[]) }
}

fn rolling(from: DVec3, velocity: DVec3) -> BallState {
    BallState { position: from, velocity, spin: DVec3::Z.cross(velocity) / RADIUS }
}

/// The cue ball rolls up the table from (0.5, 0.5), and stops after 2 s and 0.1962 m.
fn two_second_roll() -> Shot {
    let start = rolling(on_cloth(0.5, 0.5), DVec3::Y * (2.0 * ROLLING_DRAG));
    table().simulate([(Ball::CUE, start)]).unwrap()
}

/// A director whose clock starts at zero.
fn direct(subject: Subject, picture: DVec2) -> Director {
    let mut director = Director::new(subject, 0.0);
    director.resize(picture);
    director
}

fn figure(director: &Director, number: u8) -> Figure {
    director.figures().into_iter().find(|figure| figure.ball == ball(number)).unwrap()
}

fn vertices(floats: &[f32], attributes: [u8; 4]) -> Vec<Vec<f64>> {
    let stride = usize::from(attributes.iter().sum::<u8>());
    assert_eq!(floats.len() % (3 * stride), 0, "not whole triangles");
    floats.chunks(stride).map(|vertex| vertex.iter().copied().map(f64::from).collect()).collect()
}

fn positions(floats: &[f32], attributes: [u8; 4]) -> Vec<DVec3> {
    vertices(floats, attributes).iter().map(|vertex| DVec3::from_slice(vertex)).collect()
}

/// The least and the greatest of each coordinate.
fn bounds(points: &[DVec3]) -> [DVec3; 2] {
    [DVec3::min, DVec3::max].map(|pick| points.iter().copied().reduce(pick).unwrap())
}

/// Compares numbers or vectors, by default as closely as single precision allows.
macro_rules! assert_near {
    ($found:expr, $wanted:expr) => {
        assert_near!($found, $wanted, 1e-5)
    };
    ($found:expr, $wanted:expr, $tolerance:expr) => {{
        let (found, wanted) = ($found, $wanted);
        let error = super::Magnitude::magnitude(found - wanted);
        assert!(error <= $tolerance, "found {found}, wanted {wanted}");
    }};
}
use assert_near;

trait Magnitude {
    fn magnitude(self) -> f64;
}

impl Magnitude for f64 {
    fn magnitude(self) -> f64 {
        self.abs()
    }
}

impl Magnitude for DVec2 {
    fn magnitude(self) -> f64 {
        self.length()
    }
}

impl Magnitude for DVec3 {
    fn magnitude(self) -> f64 {
        self.length()
    }
}
