//! How the balls, cloth, cushions and slate bounce and rub.

/// In metres a second squared.
pub const GRAVITY: f64 = 9.81;

/// Coefficients of friction and restitution.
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
    pub rubber: Rubber,
}

/// How a cushion differs from a rigid edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rubber {
    /// The restitution that it has lost by the hardest hits.
    pub loss: f64,
    /// The friction that it has gained by then, as the ball sinks in.
    pub bite: f64,
    /// The speed at which it is half-way to both.
    pub knee: f64,
    /// Restitution along its face: the share of a gripped ball's slip that it throws back.
    pub spring: f64,
    /// The nose drives a ball down. This is the share of that push which the slate gives back.
    pub slate_share: f64,
    /// It holds a ball over a patch, not at a point, and so brakes spin about the line of impact.
    /// This is the surface speed that it can take away, for each unit of impulse.
    pub twist: f64,
}

impl Materials {
    /// Each coefficient's name and value, and the least and most with which shots come to an end.
    pub(super) fn limits(&self) -> [(&'static str, f64, f64, f64); 16] {
        let ([least, extra, decay], rubber) = (self.ball_friction, self.rubber);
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
            ("cushion's loss", rubber.loss, 0.0, 0.4),
            ("cushion's bite", rubber.bite, 0.0, 0.5),
            ("cushion's knee", rubber.knee, 0.1, 10.0),
            ("cushion's spring", rubber.spring, 0.0, 0.6),
            ("cushion's twist", rubber.twist, 0.0, 0.2),
            ("slate's share", rubber.slate_share, 0.0, 1.0),
        ]
    }

    /// A cushion's restitution and friction for a ball that closes on it at `approach`.
    pub(super) fn cushion_at(&self, approach: f64) -> (f64, f64) {
        let Rubber { loss, bite, knee, .. } = self.rubber;
        let hardness = approach / knee;
        let cubed = hardness * hardness * hardness;
        let sunk = cubed / (1.0 + cubed);
        (self.cushion_restitution - loss * sunk, self.cushion_friction + bite * sunk)
    }

    pub(super) fn friction_between_balls(&self, slip_speed: f64) -> f64 {
        let [least, extra, decay] = self.ball_friction;
        least + extra * libm::exp(-decay * slip_speed)
    }
}
