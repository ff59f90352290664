//! The parts that are covered in cloth.

use super::super::super::physics::{Cushion, DVec2, DVec3, NOSE_HEIGHT, Style, Table};
use super::super::SQUARE;
use super::super::marks::Ink;
use super::super::shadows::{ON_CLOTH, TO_LAMP};
use super::super::solids::{Finish, Lathe, section};
use super::{CUSHION_WIDTH, Furniture, Opening};

fn cloths(table: &Table) -> [Finish; 2] {
    let colours = match table.style() {
        Style::Snooker => [0x14_7a38, 0x11_6c31],
        Style::Carom => [0x25_62c0, 0x20_56ac],
        Style::Pool(_) => [0x17_8fa8, 0x14_819a],
    };
    colours.map(|colour| Finish { colour, gloss: 0.0, grain: [3.0, 3.0, 0.1] })
}

/// From under the nose, over it, and back to the wood.
const CUSHION_OUTLINE: [[f64; 3]; 5] = [
    [0.012, 0.0, -125.0],
    [0.0, NOSE_HEIGHT - 0.004, -95.0],
    [0.003, NOSE_HEIGHT - 0.001, -30.0],
    [0.012, NOSE_HEIGHT, -6.0],
    [CUSHION_WIDTH, NOSE_HEIGHT, 0.0],
];

impl Furniture {
    /// A fan from the middle of the table to the near side of each hole.
    pub(super) fn add_cloth(&mut self, table: &Table, openings: &[Opening]) {
        let mut edge = Vec::new();
        for opening in openings.iter().rev() {
            let far = opening.arc(1.4);
            let near = Lathe { middle: -far.middle, ..far };
            edge.extend(near.spokes().map(|spoke| near.origin + spoke * opening.hole.radius));
        }
        let (middle, [cloth, _]) = ((table.size() * 0.5).extend(0.0), cloths(table));
        if openings.is_empty() {
            let reach = middle + CUSHION_WIDTH;
            edge.extend(SQUARE.map(|corner| middle + reach * DVec2::from(corner).extend(0.0)));
        }
        for (&from, &to) in edge.iter().zip(edge.iter().cycle().skip(1)) {
            self.solids.triangle([middle, from, to], DVec3::Z, cloth);
        }
    }

    pub(super) fn add_cushions(&mut self, table: &Table) {
        let [_, cloth] = cloths(table);
        for (index, rail) in table.rails.iter().enumerate() {
            let out = -rail.normal().extend(0.0);
            let mut sections = Vec::new();
            for (side, nose) in rail.ends().into_iter().enumerate() {
                let mouth = table.mouths.get((index + side) % table.rails.len());
                let jaw = mouth.map_or(&[][..], |mouth| &mouth.jaws[1 - side]);
                let (nose, onward) = (nose.extend(0.0), DVec3::Z.cross(out) * [-1.0, 1.0][side]);
                // The cushion's end is mitred, cut along a straight jaw, or square to a round one.
                let face = match jaw {
                    [] => (onward - out).normalize(),
                    [jaw] => jaw.normal().extend(0.0),
                    facets => {
                        self.add_round_jaw(facets, nose + out * 2.0 * CUSHION_WIDTH, cloth);
                        onward
                    }
                };
                let along = DVec3::Z.cross(face);
                let skew = along / along.dot(out) - out;
                let mut end = section(&CUSHION_OUTLINE, nose, out, DVec3::Z);
                for point in &mut end {
                    point.position += skew * (point.position - nose).dot(out);
                }
                let foot = nose + (out + skew) * CUSHION_WIDTH;
                for edge in end.windows(2) {
                    self.solids.triangle([foot, edge[0].position, edge[1].position], face, cloth);
                }
                if jaw.len() == 1 {
                    self.shade_cushion([end[0].position, foot], face, 0.0);
                }
                sections.push(end);
            }
            self.solids.join(&sections[0], &sections[1], cloth);
            self.shade_cushion([sections[0][0].position, sections[1][0].position], -out, 0.018);
        }
    }

    /// Its top is a fan from `behind`, just under the wood that covers part of it.
    fn add_round_jaw(&mut self, facets: &[Cushion], behind: DVec3, cloth: Finish) {
        let top = DVec3::Z * (NOSE_HEIGHT - 0.001);
        for facet in facets {
            let ([from, to], face) =
                (facet.ends().map(|end| end.extend(0.0)), facet.normal().extend(0.0));
            self.solids.triangle([behind + top, from + top, to + top], DVec3::Z, cloth);
            self.solids.panel([from, to, to + top, from + top], face, cloth);
            let [from, to] = [from, to].map(|end| end.with_z(ON_CLOTH));
            self.marks
                .fade([from, to, to + face * 0.015, from + face * 0.015], Ink::shadow(0.5, 1.0));
        }
    }

    /// A cushion that has its back to the lamp casts the longer shadow.
    fn shade_cushion(&mut self, foot: [DVec3; 2], facing: DVec3, overhang: f64) {
        let [from, to] = foot.map(|end| end.with_z(ON_CLOTH));
        let reach = facing * (overhang + 0.024 - 0.03 * TO_LAMP.dot(facing));
        let taper = (to - from).normalize_or_zero() * 0.01;
        self.marks
            .fade([from, to, to + reach - taper, from + reach + taper], Ink::shadow(0.55, 1.0));
    }
}
