//! The woodwork: rails, with brass caps at the pockets, their sights, and legs.

use std::f64::consts::PI;

use super::super::super::physics::{DVec2, DVec3, NOSE_HEIGHT, Style, Table};
use super::super::SQUARE;
use super::super::marks::Ink;
use super::super::solids::{Finish, Lathe, Point, section};
use super::{CUSHION_WIDTH, FLOOR, Furniture, Opening, RAIL_WIDTH};

const WOOD: Finish = Finish { colour: 0x7a_3c1c, gloss: 0.55, grain: [0.02, 1.6, 0.5] };
const BRASS: Finish = Finish { colour: 0xc2_9640, gloss: 1.0, grain: [2.0, 2.0, 0.05] };
const PEARL: Finish = Finish::plain(0xff_f4dc, 0.3);

const CORNER_RADIUS: f64 = 0.125;
/// The wood is cut this much wider than a hole, under the rim.
const REBATE: f64 = 0.008;
/// How far a cap runs on past its hole.
const CAP: f64 = 0.028;

/// From the top of the rail, round its outer edge and down the apron.
const EDGE: [[f64; 3]; 7] = [
    [-0.014, NOSE_HEIGHT, 8.0],
    [-0.005, NOSE_HEIGHT - 0.004, 42.0],
    [0.0, NOSE_HEIGHT - 0.014, 85.0],
    [0.0, -0.01, 95.0],
    [-0.012, -0.02, 130.0],
    [-0.012, -0.024, 95.0],
    [-0.018, -0.19, 95.0],
];
const LEG: [[f64; 3]; 5] = [
    [0.09, -0.13, 90.0],
    [0.1, -0.3, 90.0],
    [0.05, FLOOR + 0.08, 100.0],
    [0.07, FLOOR + 0.04, 70.0],
    [0.06, FLOOR, 110.0],
];

/// The grain runs along the rail.
fn wood(along: DVec2) -> Finish {
    if along.x.abs() > 0.5 { WOOD } else { Finish { grain: [1.6, 0.02, 0.5], ..WOOD } }
}

/// The way out of the table from `inner`, and the point of the outer edge that lies that way.
fn outer_edge(inner: DVec2, table: DVec2) -> (DVec3, DVec3) {
    let inset = RAIL_WIDTH - CORNER_RADIUS;
    let core = inner.clamp(DVec2::splat(-inset), table + inset);
    let out = (inner - core).normalize_or_zero();
    (out.extend(0.0), (core + out * CORNER_RADIUS).extend(0.0))
}

/// The inner edge of a table with no pockets. Each corner has a brass cap, in pieces that turn it.
fn unbroken_edge(table: &Table) -> Vec<(DVec2, Finish)> {
    let mut inner = Vec::new();
    for rail in &table.rails {
        let (out, on) = (-rail.normal(), -rail.normal().perp());
        let corner = rail.ends()[1] + (out + on) * CUSHION_WIDTH;
        inner.push((corner - on * 2.0 * CAP, wood(on)));
        let inset = CUSHION_WIDTH - (RAIL_WIDTH - CORNER_RADIUS);
        let steps = (0..=4).map(|step| f64::from(step) * inset / 4.0);
        inner.extend(steps.clone().rev().map(|back| (corner - on * back, BRASS)));
        inner.extend(steps.skip(1).chain([2.0 * CAP]).map(|along| (corner - out * along, BRASS)));
    }
    inner
}

impl Furniture {
    pub(super) fn add_rails(&mut self, table: &Table, openings: &[Opening]) {
        // Each point of the inner edge, and what the piece that ends there is made of.
        let mut inner = Vec::new();
        for opening in openings {
            let radius = opening.hole.radius + REBATE;
            let arc = opening.arc(opening.spread_in_wood(radius));
            let cut: Vec<_> =
                arc.spokes().map(|spoke| (arc.origin + spoke * radius).truncate()).collect();
            let [back, on] = opening.rails.map(|rail| rail.normal().perp());
            inner.push((cut[0] + back * CAP, wood(back)));
            inner.extend(cut.iter().map(|&place| (place, BRASS)));
            inner.push((cut[cut.len() - 1] - on * CAP, BRASS));
        }
        if openings.is_empty() {
            inner = unbroken_edge(table);
        }
        for (&(from, _), &(to, finish)) in inner.iter().zip(inner.iter().cycle().skip(1)) {
            self.add_rail_piece([from, to], finish, table.size());
        }
    }

    fn add_rail_piece(&mut self, inner: [DVec2; 2], finish: Finish, table: DVec2) {
        let (mut sections, mut shadow) = (Vec::new(), Vec::new());
        for inner in inner {
            let (out, edge) = outer_edge(inner, table);
            let mut points = section(&EDGE, edge, out, DVec3::Z);
            // Lighting the flat top as if it were crowned gives it a sheen.
            let normal = (DVec3::Z - out * 0.2).normalize();
            points.insert(0, Point { position: inner.extend(NOSE_HEIGHT), normal });
            sections.push(points);
            shadow.push([edge - out * 0.03, edge + out * 0.026].map(|point| point.with_z(-0.03)));
        }
        self.solids.join(&sections[0], &sections[1], finish);
        let corners = [shadow[0][0], shadow[1][0], shadow[1][1], shadow[0][1]];
        self.marks.fade(corners, Ink::shadow(0.9, 1.0));
    }

    /// Diamonds divide the width in four and the length in eight. A snooker table has none.
    pub(super) fn add_sights(&mut self, table: &Table) {
        if table.style() == Style::Snooker {
            return;
        }
        let (has_pockets, table) = (!table.mouths.is_empty(), table.size());
        let half = table * 0.5;
        for out in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            let middle = half + out * (half + 0.45 * (CUSHION_WIDTH + RAIL_WIDTH));
            for step in -3..4 {
                if if out.x == 0.0 { i32::abs(step) > 1 } else { step == 0 && has_pockets } {
                    continue;
                }
                let centre = middle + out.perp() * (f64::from(step) * table.x / 4.0);
                let corners = [out * 0.012, out.perp() * 0.007, out * -0.012, out.perp() * -0.007];
                let corners = corners.map(|corner| (centre + corner).extend(NOSE_HEIGHT + 0.0004));
                self.solids.panel(corners, DVec3::Z, PEARL);
            }
        }
    }

    pub(super) fn add_legs(&mut self, table: DVec2) {
        for corner in SQUARE {
            let origin = (table * 0.5 + DVec2::from(corner) * (table * 0.5 - 0.1)).extend(0.0);
            let lathe = Lathe { origin, axis: DVec3::Z, middle: DVec3::X, spread: PI, steps: 16 };
            self.solids.turn(&LEG, &lathe, Finish::plain(WOOD.colour, WOOD.gloss));
        }
    }
}
