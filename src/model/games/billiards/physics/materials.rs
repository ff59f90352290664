//! How the balls, cloth, cushions and slate bounce and rub.

/// In metres a second squared.
pub const GRAVITY: f64 = 9.81;

/// Coefficients of friction and restitution. The defaults are pooltool 0.6.0's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Materials {
    pub ball_restitution: f64,
    /// `[a, b, c]`, where the friction between balls is `a + b·exp(−c·slip speed)`.
    pub ball_friction: [f64; 3],
    /// Friction of a ball that slides on the cloth.
    pub sliding_friction: f64,
    pub rolling_friction: f64,
    /// How fast the cloth slows side spin, in radians a second squared.
    pub spin_decay: f64,
    pub cushion_restitution: f64,
    pub cushion_friction: f64,
    pub slate_restitution: f64,
}

impl Default for Materials {
    fn default() -> Self {
        Self {
            ball_restitution: 0.95,
            ball_friction: [0.009_951, 0.108, 1.088],
            sliding_friction: 0.2,
            rolling_friction: 0.01,
            spin_decay: 10.9,
            cushion_restitution: 0.85,
            cushion_friction: 0.2,
            slate_restitution: 0.5,
        }
    }
}

impl Materials {
    /// Each coefficient's name and value, and the least and most with which shots come to an end.
    pub(super) fn limits(&self) -> [(&'static str, f64, f64, f64); 10] {
        let [least, extra, decay] = self.ball_friction;
        [
            ("ball restitution", self.ball_restitution, 0.5, 1.0),
            ("ball friction a", least, 0.0, 0.1),
            ("ball friction b", extra, 0.0, 0.2),
            ("ball friction c", decay, 0.0, 10.0),
            ("sliding friction", self.sliding_friction, 0.05, 0.5),
            ("rolling friction", self.rolling_friction, 0.001, 0.05),
            ("spin decay", self.spin_decay, 1.0, 100.0),
            ("cushion restitution", self.cushion_restitution, 0.5, 1.0),
            ("cushion friction", self.cushion_friction, 0.0, 0.5),
            ("slate restitution", self.slate_restitution, 0.0, 0.9),
        ]
    }

    pub(super) fn friction_between_balls(&self, slip_speed: f64) -> f64 {
        let [least, extra, decay] = self.ball_friction;
        least + extra * libm::exp(-decay * slip_speed)
    }
}
