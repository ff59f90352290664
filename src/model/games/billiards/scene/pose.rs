//! Where the camera stands, in terms that can be blended.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::super::physics::{DVec2, DVec3, RADIUS};
use super::{Camera, SQUARE, bearing};

/// From a cushion's nose to the edge of the picture: the rail, and room for its shadow.
const MARGIN: f64 = 0.17;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    /// The point in the middle of the picture.
    pub target: DVec3,
    /// The direction on the table that is up in the picture.
    pub heading: f64,
    /// How steeply it looks down.
    pub pitch: f64,
    pub distance: f64,
    pub focal_length: f64,
}

impl Pose {
    /// The whole table from above, with its head at the bottom or on the left.
    pub fn overhead(table: DVec2, picture: DVec2) -> Self {
        let room = DVec2::new(picture.min_element(), picture.max_element());
        let distance = 2.2 * table.y;
        Self {
            target: (table * 0.5).extend(RADIUS),
            heading: if picture.x > picture.y { PI } else { FRAC_PI_2 },
            pitch: FRAC_PI_2,
            distance,
            focal_length: distance * (room / (table + 2.0 * MARGIN)).min_element(),
        }
    }

    /// Over the shoulder of a player who aims along `heading`. A tall picture looks down more.
    pub fn behind(cue_ball: DVec2, heading: f64, picture: DVec2) -> Self {
        let tallness = (picture.y / picture.x).clamp(0.5, 1.6);
        Self {
            target: (cue_ball + bearing(heading) * 0.36).extend(RADIUS),
            heading,
            pitch: 0.28 + 0.22 * tallness,
            distance: 1.0 + 0.15 * tallness,
            focal_length: (1.25 * picture.y).min(1.15 * picture.x),
        }
    }

    /// The same player, who has stood up and stepped back until the whole table is in sight.
    pub fn standing(self, table: DVec2, picture: DVec2) -> Self {
        let target = (table * 0.5 - bearing(self.heading) * 0.15).extend(RADIUS);
        let pose = Self { target, pitch: self.pitch + 0.3, ..self };
        let Camera { right, up, .. } = Camera::new(&pose, picture);
        let mut distance: f64 = 0.0;
        for corner in SQUARE {
            let corner = table * 0.5 + DVec2::from(corner) * (table * 0.5 + MARGIN);
            let offset = corner.extend(RADIUS) - target;
            let spread = DVec2::new(offset.dot(right), offset.dot(up)).abs() * 2.0 / picture;
            let nearness = offset.dot(right.cross(up));
            distance = distance.max(spread.max_element() * self.focal_length + nearness);
        }
        Self { distance, ..pose }
    }

    /// A `share` of the way to `other`, turning the shorter way round.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |from: f64, to: f64| from + (to - from) * share;
        let turn = other.heading - self.heading;
        Self {
            target: self.target.lerp(other.target, share),
            heading: self.heading + (turn - TAU * (turn / TAU + 0.5).floor()) * share,
            pitch: mix(self.pitch, other.pitch),
            distance: mix(self.distance, other.distance),
            focal_length: mix(self.focal_length, other.focal_length),
        }
    }

    /// How much of the room around the table shows: none from overhead.
    pub fn room(&self) -> f64 {
        (2.0 * (FRAC_PI_2 - self.pitch)).clamp(0.0, 1.0)
    }
}
