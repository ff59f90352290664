//! What is drawn to help the player: the guide, the called pocket and the ball in hand.

use super::super::coach::RING;
use super::super::physics::{Ball, DVec2, DVec3, Hole, Layout, NOSE_HEIGHT, RADIUS, Style, Table};
use super::super::rules::{Area, head_spot, head_string};
use super::balls::{IVORY, colour};
use super::furniture::half_circle;
use super::guide::within_rails;
use super::marks::Ink;
use super::shadows::{ON_CLOTH, cast};
use super::{Forecast, Frame, Ghost, Light, SQUARE, Trail};

const GOLD: u32 = 0xff_d666;
const ALARM: u32 = 0xff_4a38;
/// Lines are this many pixels wide.
const LINE: f64 = 2.6;

impl Frame {
    pub(super) fn add_guide(&mut self, forecast: &Forecast, cue_ball: DVec2, table: &Table) {
        for trail in &forecast.trails {
            self.add_trail(trail, table.radius());
        }
        let Some(ghost) = forecast.ghost else { return };
        if forecast.trails.is_empty() {
            self.add_sight_lines(ghost, cue_ball.extend(table.radius()), table);
        }
        let radii = self.facing(ghost.centre, table.radius());
        self.over.oval(ghost.centre, radii, Ink::new(IVORY, 0.22));
        self.add_outline(ghost.centre, table.radius(), Ink::new(IVORY, 0.95));
    }

    fn add_sight_lines(&mut self, Ghost { centre, target }: Ghost, from: DVec3, table: &Table) {
        let aim = (centre - from).normalize_or_zero();
        if centre.distance(from) > 2.0 * RADIUS {
            self.add_line([from, centre - aim * RADIUS], Ink::new(IVORY, 0.8));
        }
        // Each ball's line is as long as its share of the speed.
        if let Some(target) = target {
            let onward = (target - centre).normalize_or_zero();
            let passed_on = onward * aim.dot(onward);
            let kept = aim - passed_on;
            let end = within_rails(table, target, onward * 0.07 + passed_on * 0.22);
            self.add_line([target, end], Ink::new(GOLD, 0.95));
            let rim = kept.normalize_or_zero() * RADIUS;
            let end = within_rails(table, centre, rim + kept * 0.16);
            if end.distance(centre) > RADIUS {
                self.add_line([centre + rim, end], Ink::new(IVORY, 0.5));
            }
        }
    }

    fn add_trail(&mut self, Trail { ball, points }: &Trail, radius: f64) {
        let ink = Ink::new(colour(*ball), 0.95);
        for piece in points.windows(2) {
            let ends = [piece[0], piece[1]];
            // A jump's shadow parts from its line, which shows the arc even from overhead.
            if ends[0].z + ends[1].z > 2.0 * radius + 0.002 {
                let shadow = ends.map(|end| cast(end - DVec3::Z * radius));
                self.under.line(shadow, 2.0 * LINE, &self.camera, Ink::shadow(0.45, 0.8));
            }
            if *ball != Ball::CUE {
                self.over.line(ends, 1.8 * LINE, &self.camera, Ink::new(IVORY, 0.4));
            }
            self.add_line(ends, ink);
        }
        if let Some(&end) = points.last() {
            self.over.oval(end, self.facing(end, 0.4 * RADIUS), Ink::new(IVORY, 0.8));
            self.over.oval(end, self.facing(end, 0.32 * RADIUS), ink);
        }
    }

    pub(super) fn add_call(&mut self, Hole { centre, radius }: Hole) {
        let centre = centre.extend(NOSE_HEIGHT + 0.006);
        self.over.disc(centre, 1.6 * radius, Ink { blur: 0.9, ..Ink::new(GOLD, 0.45) });
        self.over.disc(centre, 1.06 * radius, Ink { hollow: 0.85, ..Ink::new(GOLD, 1.0) });
        self.over.disc(centre, 0.25 * radius, Ink::new(GOLD, 1.0));
    }

    pub(super) fn add_light(&mut self, light: Light, layout: &Layout, table: &Table) {
        let (ball, colour) = match light {
            Light::Advised(ball) => (ball, GOLD),
            Light::Wrong(ball) => (ball, ALARM),
        };
        let Some(centre) = layout[ball].map(|place| place.extend(ON_CLOTH)) else { return };
        let radius = table.radius();
        self.under.disc(centre, 3.2 * radius, Ink { blur: 0.8, ..Ink::new(colour, 0.7) });
        self.under.disc(centre, 2.0 * radius, Ink { hollow: 0.75, ..Ink::new(colour, 1.0) });
    }

    pub(super) fn add_area(&mut self, area: Area, table: &Table) {
        if area == Area::BehindHeadString && table.style() == Style::Snooker {
            let (centre, rim) = (head_spot(table).extend(ON_CLOTH), half_circle(table));
            for edge in rim.windows(2) {
                self.under.patch([centre, edge[0], edge[1], centre], Ink::new(IVORY, 0.16));
            }
            return;
        }
        let far = if area == Area::Anywhere { table.size().y } else { head_string(table) };
        let half = table.size().with_y(far) * 0.5;
        let corners = SQUARE.map(|corner| (half + half * DVec2::from(corner)).extend(ON_CLOTH));
        self.under.patch(corners, Ink::new(IVORY, 0.09));
        if area == Area::BehindHeadString {
            self.under.line([corners[2], corners[3]], LINE, &self.camera, Ink::new(IVORY, 0.6));
        }
    }

    pub(super) fn add_target(&mut self, place: DVec2) {
        let centre = place.extend(ON_CLOTH);
        self.under.disc(centre, RING, Ink::new(GOLD, 0.2));
        self.under.disc(centre, RING, Ink { hollow: 0.9, ..Ink::new(GOLD, 0.9) });
    }

    /// A ring at each place where a carom's cue ball has met a cushion.
    pub(super) fn add_cushion_marks(&mut self, places: &[DVec3], table: &Table) {
        let ring = Ink { hollow: 0.6, ..Ink::new(GOLD, 0.95) };
        for place in places {
            self.under.disc(place.with_z(ON_CLOTH), table.radius(), ring);
        }
    }

    /// A ring with four arrows, which says that the ball can be moved.
    pub(super) fn add_handle(&mut self, cue_ball: DVec2) {
        let (centre, ink) = (cue_ball.extend(ON_CLOTH), Ink::new(GOLD, 0.95));
        self.under.disc(centre, 1.9 * RADIUS, Ink { hollow: 0.88, ..ink });
        for corner in SQUARE {
            let out = DVec2::from(corner) * RADIUS;
            let at =
                |along: f64, aside: f64| centre + (out * along + out.perp() * aside).extend(0.0);
            self.under.patch([at(1.5, -0.3), at(1.95, 0.0), at(1.5, 0.3), at(1.5, 0.0)], ink);
        }
    }

    fn add_line(&mut self, ends: [DVec3; 2], ink: Ink) {
        self.over.line(ends, LINE, &self.camera, ink);
    }

    fn add_outline(&mut self, centre: DVec3, radius: f64, ink: Ink) {
        let hollow = 1.0 - LINE * self.camera.metres_per_pixel(centre) / radius;
        self.over.oval(centre, self.facing(centre, radius), Ink { hollow, ..ink });
    }

    /// The radii of the outline that a sphere at `centre` would have.
    fn facing(&self, centre: DVec3, radius: f64) -> [DVec3; 2] {
        let sight = (centre - self.camera.eye).normalize_or_zero();
        let across = sight.cross(self.camera.up).normalize_or_zero() * radius;
        [across, across.cross(sight)]
    }
}
