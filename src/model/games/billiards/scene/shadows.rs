//! The shadows of things that move.

use super::super::physics::{CUE_LENGTH, DVec2, DVec3, NOSE_HEIGHT, Table};
use super::furniture::RAIL_WIDTH;
use super::marks::Ink;
use super::{Cue, Figure, Marks};

/// The way to the lamp. It is off to one side so that height shows even from overhead.
pub const TO_LAMP: DVec3 = DVec3::new(-0.48, 0.36, 0.8);
/// Marks lie this far above the cloth, so that they do not flicker through it.
pub(super) const ON_CLOTH: f64 = 0.0004;

/// Where the shadow of `point` falls on the cloth.
pub(super) fn cast(point: DVec3) -> DVec3 {
    (point - TO_LAMP * (point.z / TO_LAMP.z)).with_z(ON_CLOTH)
}

/// How far `point` is outside the cushions' noses. Negative inside them.
fn overhang(point: DVec3, table: DVec2) -> f64 {
    ((point.truncate() - table * 0.5).abs() - table * 0.5).max_element()
}

impl Marks {
    /// As a ball rises, its shadow moves away, spreads and pales.
    pub(super) fn shade_ball(&mut self, figure: &Figure, table: &Table) {
        let (ball, table) = (table.radius(), table.size());
        let Figure { centre, opacity, .. } = *figure;
        let height = centre.z - ball;
        let opacity = opacity * (1.0 + height / ball).clamp(0.0, 1.0);
        let spread = 1.0 + 2.0 * height.max(0.0);
        let (radius, ink) = (1.35 * ball * spread, Ink::shadow(0.55 * opacity / spread, 0.55));
        if overhang(cast(centre), table) < RAIL_WIDTH - radius {
            self.disc(cast(centre), radius, ink);
        }
        let on_rail = cast(centre - DVec3::Z * NOSE_HEIGHT) + DVec3::Z * NOSE_HEIGHT;
        if height > NOSE_HEIGHT && (ball..RAIL_WIDTH).contains(&overhang(on_rail, table)) {
            self.disc(on_rail, radius, ink);
        }
        let contact = opacity * (1.0 - height / ball).clamp(0.0, 1.0);
        self.disc(centre.with_z(ON_CLOTH), 1.1 * ball, Ink::shadow(0.6 * contact, 0.9));
    }

    /// The cue's shadow ends under the rail.
    pub(super) fn shade_cue(&mut self, cue: &Cue, table: DVec2) {
        let (tip, butt) = (cast(cue.tip), cast(cue.tip + cue.backward * CUE_LENGTH));
        let run = (butt - tip).truncate();
        let to_edge = (table * 0.5 + 0.05) / run.abs() + (table * 0.5 - tip.truncate()) / run;
        let share = to_edge.min_element().min(1.0);
        if share > 0.0 && overhang(tip, table) < 0.05 {
            let side = run.perp().normalize_or_zero().extend(0.0);
            let sides = [side * 0.01, side * (0.01 + 0.025 * share)];
            self.band([tip, tip.lerp(butt, share)], sides, Ink::shadow(0.36, 0.9));
        }
    }
}
