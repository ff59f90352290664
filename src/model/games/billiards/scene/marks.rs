//! Unlit, translucent shapes: shadows, lines and rings.

use super::super::physics::DVec3;
use super::{Camera, QUAD, SQUARE, append, channels};

/// How a shape is filled. Each point has a reach: 0 in the middle of the shape, and 1 at its edge.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub colour: u32,
    pub opacity: f64,
    /// The reach inside which nothing is drawn.
    pub hollow: f64,
    /// The reach over which the edge fades.
    pub blur: f64,
}

impl Ink {
    pub const fn new(colour: u32, opacity: f64) -> Self {
        Self { colour, opacity, hollow: -1.0, blur: 0.0 }
    }

    pub const fn shadow(opacity: f64, blur: f64) -> Self {
        Self { blur, ..Self::new(0x00_0408, opacity) }
    }
}

/// Triangles that are blended over what is behind them, in order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks(Vec<f32>);

impl Marks {
    /// The floats in a vertex: position, colour with opacity, reach, and hollow with blur.
    pub const ATTRIBUTES: [u8; 4] = [3, 4, 2, 2];

    /// The vertices, three to a triangle.
    pub fn floats(&self) -> &[f32] {
        &self.0
    }

    fn quad(&mut self, corners: &[DVec3; 4], reaches: &[[f64; 2]; 4], ink: Ink) {
        let Ink { colour, opacity, hollow, blur } = ink;
        let colour = channels(colour);
        for index in QUAD {
            let position = corners[index].to_array();
            append(
                &mut self.0,
                &[&position, &colour, &[opacity], &reaches[index], &[hollow, blur]],
            );
        }
    }

    /// An evenly filled quadrilateral.
    pub(super) fn patch(&mut self, corners: [DVec3; 4], ink: Ink) {
        self.quad(&corners, &[[0.0; 2]; 4], ink);
    }

    /// A quadrilateral that fades from its first two corners to its last two.
    pub(super) fn fade(&mut self, corners: [DVec3; 4], ink: Ink) {
        self.quad(&corners, &[[0.0; 2], [0.0; 2], [1.0, 0.0], [1.0, 0.0]], ink);
    }

    /// A disc or ring with these two radii.
    pub(super) fn oval(&mut self, centre: DVec3, [across, along]: [DVec3; 2], ink: Ink) {
        self.quad(&SQUARE.map(|[x, y]| centre + across * x + along * y), &SQUARE, ink);
    }

    /// A level disc or ring.
    pub(super) fn disc(&mut self, centre: DVec3, radius: f64, ink: Ink) {
        self.oval(centre, [DVec3::X * radius, DVec3::Y * radius], ink);
    }

    /// A band between two points, which spreads by `sides` to either side of each.
    pub(super) fn band(&mut self, [from, to]: [DVec3; 2], sides: [DVec3; 2], ink: Ink) {
        let corners = [from - sides[0], from + sides[0], to + sides[1], to - sides[1]];
        self.quad(&corners, &[[-1.0, 0.0], [1.0, 0.0], [1.0, 0.0], [-1.0, 0.0]], ink);
    }

    /// A line that is equally many `pixels` wide all along.
    pub(super) fn line(&mut self, ends: [DVec3; 2], pixels: f64, camera: &Camera, ink: Ink) {
        let side = (ends[1] - ends[0]).cross(ends[0] - camera.eye).normalize_or_zero();
        self.band(ends, ends.map(|end| side * (0.5 * pixels * camera.metres_per_pixel(end))), ink);
    }
}
