//! One straight piece of cushion.

use glam::DVec2;

/// The nose of a rail or of a pocket's jaw. From its start to its end, the cloth is on the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cushion {
    start: DVec2,
    direction: DVec2,
    length: f64,
}

impl Cushion {
    pub(super) fn new(start: DVec2, end: DVec2) -> Self {
        let length = start.distance(end);
        Self { start, direction: (end - start) / length, length }
    }

    pub fn ends(&self) -> [DVec2; 2] {
        [self.start, self.start + self.direction * self.length]
    }

    /// The unit vector that points from it to the cloth.
    pub fn normal(&self) -> DVec2 {
        self.direction.perp()
    }

    /// How far `place` is in front of the line that the nose lies on.
    pub fn distance_from_line(&self, place: DVec2) -> f64 {
        (place - self.start).dot(self.normal())
    }

    pub(in super::super) fn is_alongside(&self, place: DVec2) -> bool {
        (0.0..=self.length).contains(&self.along(place))
    }

    pub(crate) fn nearest(&self, place: DVec2) -> DVec2 {
        self.start + self.direction * self.along(place).clamp(0.0, self.length)
    }

    fn along(&self, place: DVec2) -> f64 {
        (place - self.start).dot(self.direction)
    }
}
