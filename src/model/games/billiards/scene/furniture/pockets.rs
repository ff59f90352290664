//! The pockets' leather rims and dark wells.

use std::f64::consts::PI;

use super::super::super::physics::{Cushion, DVec3, Hole, NOSE_HEIGHT, Table};
use super::super::solids::{Finish, Lathe};
use super::{CUSHION_WIDTH, Furniture};

const LEATHER: Finish = Finish::plain(0x2a_1d17, 0.45);
const WELL: Finish = Finish::plain(0x16_1210, 0.0);
const DEPTH: f64 = 0.12;

/// A hole, and the rails that lead to it and away from it, anticlockwise.
pub(super) struct Opening {
    pub hole: Hole,
    pub rails: [Cushion; 2],
}

impl Opening {
    pub fn all(table: &Table) -> Vec<Self> {
        let opening = |(index, (_, hole))| Self {
            hole,
            rails: [table.rails[(index + 5) % 6], table.rails[index]],
        };
        table.holes().enumerate().map(opening).collect()
    }

    /// An arc around the hole, whose middle points away from the table.
    pub fn arc(&self, spread: f64) -> Lathe {
        let middle = -(self.rails[0].normal() + self.rails[1].normal()).normalize().extend(0.0);
        Lathe { origin: self.hole.centre.extend(0.0), axis: DVec3::Z, middle, spread, steps: 32 }
    }

    /// The spread of the part of a circle around the hole that is in the wood.
    pub fn spread_in_wood(&self, radius: f64) -> f64 {
        let angle = |cosine: f64| libm::atan2((1.0 - cosine * cosine).sqrt(), cosine);
        let [before, after] = self.rails;
        let half_turn = 0.5 * angle(before.normal().dot(after.normal()).min(1.0));
        half_turn + angle((CUSHION_WIDTH + after.distance_from_line(self.hole.centre)) / radius)
    }
}

impl Furniture {
    pub(super) fn add_rim(&mut self, opening: &Opening) {
        let radius = opening.hole.radius;
        let outline = [
            [radius, 0.0, -110.0],
            [radius, NOSE_HEIGHT, -80.0],
            [radius + 0.003, NOSE_HEIGHT + 0.003, -25.0],
            [radius + 0.009, NOSE_HEIGHT + 0.003, 15.0],
            [radius + 0.012, NOSE_HEIGHT, 70.0],
        ];
        self.solids.turn(&outline, &opening.arc(opening.spread_in_wood(radius) + 0.05), LEATHER);
    }

    pub(super) fn add_well(&mut self, opening: &Opening) {
        let radius = opening.hole.radius;
        let outline = [[radius, 0.0, -90.0], [radius, -DEPTH, -90.0], [0.0, -DEPTH, 0.0]];
        self.solids.turn(&outline, &opening.arc(PI), WELL);
    }
}
