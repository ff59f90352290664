//! The cue.

use std::f64::consts::PI;

use super::super::physics::{CUE_LENGTH, DVec3, Layout, Stroke, Table, cue_radius};
use super::solids::{Finish, Lathe};
use super::{Solids, bearing};

/// From the tip to the ball, at rest and fully drawn back.
const GAPS: [f64; 2] = [0.014, 0.24];
/// No part of it is drawn nearer to the camera than this.
const EYE_ROOM: f64 = 0.38;

const EBONY: Finish = Finish::plain(0x1c_1412, 0.9);
const BRASS: Finish = Finish::plain(0xe8_bb55, 1.0);
const ROSEWOOD: Finish = Finish::plain(0x7d_2416, 0.9);
/// Each part, and how far from the tip it ends.
const PARTS: [(f64, Finish); 10] = [
    (0.006, Finish::plain(0x2b_4c9c, 0.0)),
    (0.028, Finish::plain(0xff_faec, 0.5)),
    (0.72, Finish::plain(0xf0_cf96, 0.5)),
    (0.74, BRASS),
    (1.02, ROSEWOOD),
    (1.03, BRASS),
    (1.3, Finish::plain(0x24_2226, 0.2)),
    (1.31, BRASS),
    (1.42, ROSEWOOD),
    (CUE_LENGTH, EBONY),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// The middle of its tip.
    pub tip: DVec3,
    /// The unit vector from the tip to the butt.
    pub backward: DVec3,
    right: DVec3,
}

impl Cue {
    /// The cue for `stroke`, drawn back by `pull`.
    pub(super) fn on(table: &Table, layout: &Layout, stroke: Stroke, pull: f64) -> Option<Self> {
        let (radius, stroke) = (table.radius(), table.clearing(layout, stroke));
        let (aim, tilt) = (stroke.heading(), bearing(stroke.elevation));
        let (backward, right) = ((-aim * tilt.x).extend(tilt.y), -aim.perp().extend(0.0));
        let offset = right * stroke.side + backward.cross(right) * stroke.height;
        let depth = (1.0 - offset.length_squared()).max(0.0).sqrt();
        let contact = layout.cue()?.extend(radius) + (offset + backward * depth) * radius;
        let gap = GAPS[0] + (GAPS[1] - GAPS[0]) * pull.clamp(0.0, 1.0);
        Some(Self { tip: contact + backward * gap, backward, right })
    }

    /// How much of it is drawn. A cue that is raised towards the `eye` would fill the picture.
    fn length_seen_from(&self, eye: DVec3) -> f64 {
        let offset = eye - self.tip;
        let within = EYE_ROOM * EYE_ROOM - offset.cross(self.backward).length_squared();
        let length =
            if within > 0.0 { offset.dot(self.backward) - within.sqrt() } else { CUE_LENGTH };
        length.clamp(0.0, CUE_LENGTH)
    }

    pub(super) fn solids(&self, eye: DVec3) -> Solids {
        let length = self.length_seen_from(eye);
        let Self { tip: origin, backward: axis, right: middle } = *self;
        let lathe = Lathe { origin, axis, middle, spread: PI, steps: 12 };
        let ring = |along: f64| [cue_radius(along), along, 90.0];
        let mut solids = Solids::default();
        let mut from = [0.0, -0.002, 180.0];
        for (end, finish) in PARTS {
            solids.turn(&[from, ring(from[1].max(0.0)), ring(end.min(length))], &lathe, finish);
            from = ring(end.min(length));
            if end >= length {
                solids.turn(&[from, [0.0, length + 0.008, 0.0]], &lathe, finish);
                break;
            }
        }
        solids
    }
}
