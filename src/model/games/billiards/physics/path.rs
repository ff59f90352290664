//! The parabola that a centre follows between events.

use glam::{DVec2, DVec3};

/// A point under constant acceleration. The difference of two is one's path as the other sees it.
#[derive(Clone, Copy, Debug, Default, derive_more::Sub)]
pub(super) struct Path {
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
}

impl Path {
    pub fn position_after(&self, time: f64) -> DVec3 {
        self.position + (self.velocity + self.acceleration * (0.5 * time)) * time
    }

    /// The rest of the path, starting `time` later.
    pub fn after(&self, time: f64) -> Self {
        Self {
            position: self.position_after(time),
            velocity: self.velocity + self.acceleration * time,
            acceleration: self.acceleration,
        }
    }

    /// The path as seen from `origin`.
    pub fn seen_from(&self, origin: DVec3) -> Self {
        Self { position: self.position - origin, ..*self }
    }

    /// The path with its part along the unit vector `axis` removed.
    pub fn across(&self, axis: DVec3) -> Self {
        Self {
            position: self.position.reject_from_normalized(axis),
            velocity: self.velocity.reject_from_normalized(axis),
            acceleration: self.acceleration.reject_from_normalized(axis),
        }
    }

    /// A parabola stays inside the triangle of its ends and the meeting point of their tangents.
    #[inline]
    pub fn hull(&self, duration: f64) -> [DVec2; 3] {
        let start = self.position.truncate();
        let corner = start + self.velocity.truncate() * (0.5 * duration);
        [start, corner, self.position_after(duration).truncate()]
    }

    #[inline]
    pub fn bounds(&self, duration: f64) -> Bounds {
        let [start, corner, end] = self.hull(duration);
        Bounds { low: start.min(corner).min(end), high: start.max(corner).max(end) }
    }
}

/// A rectangle, seen from above.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub low: DVec2,
    pub high: DVec2,
}

impl Bounds {
    pub const fn point(point: DVec2) -> Self {
        Self { low: point, high: point }
    }

    /// Whether the two are within `margin` of each other along both axes.
    pub fn is_near(&self, other: &Self, margin: f64) -> bool {
        (self.low - other.high).max(other.low - self.high).max_element() <= margin
    }
}
