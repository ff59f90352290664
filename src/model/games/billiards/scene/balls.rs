//! The balls. Each is one square that faces the camera, on which a shader traces a sphere.

use glam::DQuat;

use super::super::physics::{Ball, DVec3, Equipment, Style};
use super::{QUAD, SQUARE, append, channels};

/// The 8, then the 1 to the 7. A stripe has the colour of the ball eight below it.
const COLOURS: [u32; 8] =
    [0x17_171b, 0xff_c410, 0x16_3fd0, 0xe0_211b, 0x6e_2ba8, 0xff_7412, 0x0c_8f42, 0x86_2418];

/// Snooker's, by value.
const PLAIN_COLOURS: [u32; 7] =
    [0xd4_1616, 0xff_d21f, 0x2c_c46a, 0x8a_4a1c, 0x1e_56e0, 0xff_93b4, 0x17_171b];

pub(super) const IVORY: u32 = 0xff_faec;

pub(crate) fn colour(ball: Ball) -> u32 {
    match ball {
        Ball::CUE => IVORY,
        _ if ball >= Ball::RED => PLAIN_COLOURS[usize::from(ball.value() - 1)],
        _ => COLOURS[ball.index() % COLOURS.len()],
    }
}

/// What the shader draws on it: a number from 1, a cue ball's dots for 0, or nothing.
fn marking(ball: Ball, equipment: Equipment) -> f64 {
    match ball {
        Ball::YELLOW if equipment.style() == Style::Carom => 0.0,
        _ if ball >= Ball::RED => -1.0,
        _ => ball.number().into(),
    }
}

/// One ball as it is seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub ball: Ball,
    pub centre: DVec3,
    /// Unturned, its numbers are at its top and bottom, and its stripe runs around the `y` axis.
    pub turn: DQuat,
    /// Less than 1 as it leaves the table.
    pub opacity: f64,
}

/// The squares of all the balls, furthest first so that their soft edges blend.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Balls(Vec<f32>);

impl Balls {
    /// The floats in a vertex: centre, corner with number, colour with opacity, and turn.
    pub const ATTRIBUTES: [u8; 4] = [3, 3, 4, 4];

    pub(super) fn new(figures: &[Figure], eye: DVec3, equipment: Equipment) -> Self {
        let distance = |figure: &Figure| figure.centre.distance_squared(eye);
        let mut ordered: Vec<&Figure> = figures.iter().collect();
        ordered.sort_by(|one, other| distance(other).total_cmp(&distance(one)));
        let mut floats = Vec::new();
        for &Figure { ball, centre, turn, opacity } in ordered {
            let (centre, turn, colour) =
                (centre.to_array(), turn.to_array(), channels(colour(ball)));
            let number = [marking(ball, equipment)];
            for index in QUAD {
                append(
                    &mut floats,
                    &[&centre, &SQUARE[index], &number, &colour, &[opacity], &turn],
                );
            }
        }
        Self(floats)
    }

    /// The vertices, three to a triangle.
    pub fn floats(&self) -> &[f32] {
        &self.0
    }
}
