//! Lit, opaque triangles, made by sweeping an outline.

use super::super::physics::DVec3;
use super::{QUAD, append, bearing, channels};

/// What a surface is made of.
#[derive(Clone, Copy)]
pub(super) struct Finish {
    pub colour: u32,
    pub gloss: f64,
    /// How often the grain repeats in a metre along `x` and `y`, and how strongly it shows.
    pub grain: [f64; 3],
}

impl Finish {
    pub const fn plain(colour: u32, gloss: f64) -> Self {
        Self { colour, gloss, grain: [0.0; 3] }
    }
}

/// A point of a surface, and the way that the surface faces there.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub position: DVec3,
    pub normal: DVec3,
}

/// Points as `[out, up, slope]`. The slope is in degrees: 0 faces up, and 90 faces out.
pub(super) type Outline = [[f64; 3]];

/// Stands `outline` at `origin`.
pub(super) fn section(outline: &Outline, origin: DVec3, out: DVec3, up: DVec3) -> Vec<Point> {
    let point = |&[outward, upward, slope]: &[f64; 3]| {
        let slope = bearing(slope.to_radians());
        Point {
            position: origin + out * outward + up * upward,
            normal: up * slope.x + out * slope.y,
        }
    };
    outline.iter().map(point).collect()
}

/// The triangles of the table or the cue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Solids(Vec<f32>);

impl Solids {
    /// The floats in a vertex: position, normal, colour with gloss, and grain.
    pub const ATTRIBUTES: [u8; 4] = [3, 3, 4, 3];

    /// The vertices, three to a triangle.
    pub fn floats(&self) -> &[f32] {
        &self.0
    }

    /// Stretches a skin between two sections.
    pub(super) fn join(&mut self, from: &[Point], to: &[Point], finish: Finish) {
        let colour = channels(finish.colour);
        for (from, to) in from.windows(2).zip(to.windows(2)) {
            let corners = [from[0], from[1], to[1], to[0]];
            for index in QUAD {
                let Point { position, normal } = corners[index];
                let (position, normal) = (position.to_array(), normal.to_array());
                append(&mut self.0, &[&position, &normal, &colour, &[finish.gloss], &finish.grain]);
            }
        }
    }

    /// A flat quadrilateral.
    pub(super) fn panel(&mut self, corners: [DVec3; 4], normal: DVec3, finish: Finish) {
        let [a, b, c, d] = corners.map(|position| Point { position, normal });
        self.join(&[a, b], &[d, c], finish);
    }

    pub(super) fn triangle(&mut self, [a, b, c]: [DVec3; 3], normal: DVec3, finish: Finish) {
        self.panel([a, b, c, a], normal, finish);
    }

    /// Turns `outline` around an axis, as on a lathe.
    pub(super) fn turn(&mut self, outline: &Outline, lathe: &Lathe, finish: Finish) {
        let mut previous = Vec::new();
        for out in lathe.spokes() {
            let next = section(outline, lathe.origin, out, lathe.axis);
            self.join(&previous, &next, finish);
            previous = next;
        }
    }
}

/// An arc around an axis.
#[derive(Clone, Copy)]
pub(super) struct Lathe {
    pub origin: DVec3,
    pub axis: DVec3,
    /// From the axis to the middle of the arc.
    pub middle: DVec3,
    /// The angle from the middle to either end.
    pub spread: f64,
    pub steps: u8,
}

impl Lathe {
    /// The directions from the axis to each step of the arc, anticlockwise.
    pub fn spokes(&self) -> impl Iterator<Item = DVec3> {
        (0..=self.steps).map(|step| {
            let turn = bearing(self.spread * (2.0 * f64::from(step) / f64::from(self.steps) - 1.0));
            self.middle * turn.x + self.axis.cross(self.middle) * turn.y
        })
    }
}
