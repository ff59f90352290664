//! What the picture of the table shows, worked out without a browser.
//!
//! A [`Director`] is told the [`Subject`] and the time, and answers with a [`Frame`]: a camera and
//! lists of triangles. The table itself is [`Furniture`], which is built once.

mod balls;
mod camera;
mod cue;
mod director;
mod follow;
mod frame;
mod furniture;
mod guide;
mod hints;
mod marks;
mod playing_shot;
mod pose;
mod shadows;
mod solids;
mod sound;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod turns;
mod zoom;

use std::rc::Rc;

pub(crate) use balls::colour;
pub use balls::{Balls, Figure};
pub use camera::Camera;
pub use cue::Cue;
pub use director::{Director, Progress};
pub use frame::Frame;
pub use furniture::Furniture;
pub(crate) use guide::trails;
pub use guide::{Forecast, Ghost, Trail};
pub use marks::Marks;
pub use shadows::TO_LAMP;
pub use solids::Solids;
pub use sound::{ShotSound, Source};

use super::physics::{Ball, DVec2, Equipment, Layout, Pocket, Shot, Stroke};
use super::rules::Area;

/// Everything that the picture is asked to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    pub equipment: Equipment,
    /// The balls at rest, drawn when there is no playback.
    pub layout: Layout,
    pub view: View,
    /// Aims the cue, the guide and the camera behind the cue.
    pub stroke: Stroke,
    /// How far the cue is drawn back, from 0 to 1, or `None` if it is put away.
    pub pull: Option<f64>,
    /// The help with aiming.
    pub guide: Guide,
    pub called: Option<Pocket>,
    pub light: Option<Light>,
    /// Where the cue ball may be put.
    pub in_hand: Option<Area>,
    /// A shot to show instead of the layout.
    pub playback: Option<Playback>,
    /// Whether the camera cuts from place to place instead of gliding.
    pub reduces_motion: bool,
}

/// A ring round one ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The coach would pot it.
    Advised(Ball),
    /// To hit it first would be a foul.
    Wrong(Ball),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// A new one starts the shot again.
    pub id: u32,
    pub shot: Rc<Shot>,
    /// Seconds of the shot for each second of the clock.
    pub rate: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    /// Straight down, turned to fit the picture.
    #[default]
    Overhead,
    /// Along the cue.
    BehindCue,
}

/// How much help with aiming is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guide {
    Off,
    /// A straight line to a ghost ball at the first contact.
    #[default]
    Ghost,
    /// The simulated path of every ball that moves.
    Paths,
}

/// The unit vector at `angle` from the `x` axis.
fn bearing(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

/// Rises from 0 to 1 as `share` does, starting and stopping gently.
fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Red, green and blue from 0 to 1, from a colour written as in CSS.
fn channels(colour: u32) -> [f64; 3] {
    [16, 8, 0].map(|shift| f64::from((colour >> shift) & 0xff) / 255.0)
}

/// Appends one vertex in the single precision that graphics hardware takes.
#[expect(clippy::cast_possible_truncation, reason = "a picture needs no more")]
fn append(floats: &mut Vec<f32>, attributes: &[&[f64]]) {
    for attribute in attributes {
        floats.extend(attribute.iter().map(|&value| value as f32));
    }
}

/// The corners of a quadrilateral that make its two triangles.
const QUAD: [usize; 6] = [0, 1, 2, 0, 2, 3];
/// The corners of a square around the origin.
const SQUARE: [[f64; 2]; 4] = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
