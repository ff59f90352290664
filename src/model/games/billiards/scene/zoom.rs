//! Looking closer at a part of the table.

use super::super::physics::DVec2;
use super::Camera;
use super::pose::Pose;

/// At this, a ball on a phone is as wide as a fingertip.
const CLOSEST: f64 = 4.0;
/// A view that follows the play comes no closer than this, and keeps this many metres around it.
const FOLLOWING: (f64, f64) = (2.1, 0.45);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Zoom {
    scale: f64,
    /// From the middle of the table to the middle of the picture, in metres.
    shift: DVec2,
}

impl Zoom {
    pub const NONE: Self = Self { scale: 1.0, shift: DVec2::ZERO };

    pub fn applied_to(self, pose: Pose) -> Pose {
        Pose {
            target: pose.target + self.shift.extend(0.0),
            focal_length: pose.focal_length * self.scale,
            ..pose
        }
    }

    /// After two fingers have moved `from` two pixels `to` two others.
    pub fn stretched(self, from: [DVec2; 2], to: [DVec2; 2]) -> Self {
        let [before, after] = [from, to].map(|[one, other]| one.distance(other).max(1.0));
        Self { scale: (self.scale * after / before).clamp(1.0, CLOSEST), ..self }
    }

    /// The same from overhead, where the cloth between the fingers also stays between them.
    pub fn pinched(self, from: [DVec2; 2], to: [DVec2; 2], table: DVec2, picture: DVec2) -> Self {
        let next = self.stretched(from, to);
        let whole = Pose::overhead(table, picture);
        let between = |zoom: Self, [one, other]: [DVec2; 2]| {
            Camera::new(&zoom.applied_to(whole), picture)
                .place(one.midpoint(other))
                .unwrap_or_default()
        };
        let shift = next.shift + between(self, from) - between(next, to);
        Self { shift, ..next }.confined(table, picture)
    }

    /// The view from overhead that has both places well in sight.
    pub fn framing([one, other]: [DVec2; 2], table: DVec2, picture: DVec2) -> Self {
        let (closest, margin) = FOLLOWING;
        let wanted = (one - other).abs() * 0.5 + margin;
        let scale = (in_sight(table, picture) / wanted).min_element().min(closest).max(1.0);
        Self { scale, shift: one.midpoint(other) - table * 0.5 }.confined(table, picture)
    }

    /// The picture never shows more beyond the rails than the whole view does.
    fn confined(self, table: DVec2, picture: DVec2) -> Self {
        let reach = (in_sight(table, picture) * (1.0 - 1.0 / self.scale)).min(table * 0.5);
        Self { shift: self.shift.clamp(-reach, reach), ..self }
    }
}

/// How far the whole view reaches from the middle of the table.
fn in_sight(table: DVec2, picture: DVec2) -> DVec2 {
    let corner = Camera::new(&Pose::overhead(table, picture), picture).place(DVec2::ZERO);
    (corner.unwrap_or_default() - table * 0.5).abs()
}
