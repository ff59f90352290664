//! From places on the table to pixels, and back.

use super::super::physics::{DVec2, DVec3, RADIUS};
use super::pose::Pose;
use super::{append, bearing};

/// A pinhole camera. Pixels are counted from the picture's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: DVec3,
    pub(super) right: DVec3,
    pub(super) up: DVec3,
    forward: DVec3,
    /// Pixels for each metre, a metre away.
    focal_length: f64,
    picture: DVec2,
    near: f64,
}

impl Camera {
    const FAR: f64 = 30.0;

    pub(super) fn new(pose: &Pose, picture: DVec2) -> Self {
        let (ahead, pitch) = (bearing(pose.heading), bearing(pose.pitch));
        let forward = (ahead * pitch.x).extend(-pitch.y);
        let right = -ahead.perp().extend(0.0);
        Self {
            eye: pose.target - forward * pose.distance,
            right,
            up: right.cross(forward),
            forward,
            focal_length: pose.focal_length,
            picture,
            near: 0.08 * pose.distance,
        }
    }

    /// The pixel that shows `point`, unless it is behind the camera.
    pub fn pixel(&self, point: DVec3) -> Option<DVec2> {
        let sight = point - self.eye;
        let depth = sight.dot(self.forward);
        let across = DVec2::new(sight.dot(self.right), -sight.dot(self.up));
        (depth > 0.0).then(|| self.picture * 0.5 + across * (self.focal_length / depth))
    }

    /// The place where a ball's centre would be seen at `pixel`. `None` above the horizon.
    pub fn place(&self, pixel: DVec2) -> Option<DVec2> {
        let across = (pixel - self.picture * 0.5) / self.focal_length;
        let sight = self.forward + self.right * across.x - self.up * across.y;
        (sight.z < 0.0).then(|| (self.eye + sight * ((RADIUS - self.eye.z) / sight.z)).truncate())
    }

    /// How much one pixel covers at `point`.
    pub fn metres_per_pixel(&self, point: DVec3) -> f64 {
        (point - self.eye).dot(self.forward).max(self.near) / self.focal_length
    }

    /// The rows of the matrix that takes a point to WebGL's clip space.
    pub fn matrix(&self) -> Vec<f32> {
        let scale = 2.0 * self.focal_length / self.picture;
        let stretch = (Self::FAR + self.near) / (Self::FAR - self.near);
        let mut floats = Vec::new();
        for (axis, shift) in [
            (self.right * scale.x, 0.0),
            (self.up * scale.y, 0.0),
            (self.forward * stretch, -self.near * (1.0 + stretch)),
            (self.forward, 0.0),
        ] {
            append(&mut floats, &[&axis.to_array(), &[shift - axis.dot(self.eye)]]);
        }
        floats
    }
}
