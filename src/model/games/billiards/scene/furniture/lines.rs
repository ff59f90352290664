//! The spots and lines on the cloth.

use std::f64::consts::PI;

use super::super::super::physics::{DVec2, DVec3, Style, Table};
use super::super::super::rules::{D_RADIUS, centre_spot, foot_spot, head_spot, snooker};
use super::super::bearing;
use super::super::marks::Ink;
use super::super::shadows::ON_CLOTH;
use super::Furniture;

const CHALK: Ink = Ink::new(0xff_ffff, 0.45);
/// In metres. It is wider than a real line, which would be lost on a small screen.
const HALF_WIDTH: f64 = 0.003;

/// The curve of snooker's D.
pub fn half_circle(table: &Table) -> Vec<DVec3> {
    const PIECES: u8 = 24;
    let point =
        |piece| head_spot(table) - bearing(PI * f64::from(piece) / f64::from(PIECES)) * D_RADIUS;
    (0..=PIECES).map(|piece| point(piece).extend(ON_CLOTH)).collect()
}

impl Furniture {
    pub(super) fn add_lines(&mut self, table: &Table) {
        let spots: Vec<DVec2> = match table.style() {
            Style::Snooker => snooker::spots(table).map(|(_, spot)| spot).collect(),
            Style::Carom => vec![foot_spot(table), centre_spot(table), head_spot(table)],
            Style::Pool(_) => vec![foot_spot(table), head_spot(table)],
        };
        for spot in spots {
            self.marks.disc(spot.extend(ON_CLOTH), 0.006, CHALK);
        }
        if table.style() == Style::Snooker {
            let baulk = [0.0, table.size().x].map(|x| head_spot(table).with_x(x).extend(ON_CLOTH));
            for ends in half_circle(table).windows(2).chain([&baulk[..]]) {
                let side = (ends[1] - ends[0]).cross(DVec3::Z).normalize_or_zero() * HALF_WIDTH;
                self.marks.band([ends[0], ends[1]], [side; 2], CHALK);
            }
        }
    }
}
