//! How a ball is moving.

use glam::{DVec2, DVec3};

/// One ball at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallState {
    /// Its centre, which on the cloth is one radius high.
    pub position: DVec3,
    /// In metres a second.
    pub velocity: DVec3,
    /// Angular velocity, in radians a second.
    pub spin: DVec3,
}

impl BallState {
    /// Still, on the cloth.
    pub fn lying(place: DVec2, radius: f64) -> Self {
        Self { position: place.extend(radius), ..Self::default() }
    }

    /// In joules for each kilogram.
    pub(super) fn kinetic_energy(&self, radius: f64) -> f64 {
        0.5 * self.velocity.length_squared() + 0.5 * inertia(radius) * self.spin.length_squared()
    }

    pub(super) fn is_on_cloth(&self, radius: f64) -> bool {
        self.position.z <= radius && self.velocity.z == 0.0
    }

    /// The velocity of the point of the surface that lies in the direction `side`.
    pub(super) fn surface_velocity(&self, side: DVec3, radius: f64) -> DVec3 {
        self.velocity + self.spin.cross(side * radius)
    }

    /// Applies `impulse`, for each kilogram, to the point in the direction `side`.
    pub(super) fn push(&mut self, side: DVec3, impulse: DVec3, radius: f64) {
        self.velocity += impulse;
        self.spin += side.cross(impulse) * (radius / inertia(radius));
    }
}

/// A solid sphere's moment of inertia, for each kilogram.
fn inertia(radius: f64) -> f64 {
    0.4 * radius * radius
}
