//! The tables of earlier releases, on which their links and stored games are played.

use super::equipment::Spec;
use super::{Materials, NOSE_HEIGHT, RADIUS, Rubber};

pub const UNFITTED: Spec = Spec {
    cue_end_mass: 0.005_67,
    cue_traps: false,
    materials: Materials {
        ball_restitution: 0.95,
        ball_friction: [0.009_951, 0.108, 1.088],
        sliding_friction: 0.2,
        rolling_friction: 0.01,
        spin_decay: 10.9,
        cushion_restitution: 0.85,
        cushion_friction: 0.2,
        slate_restitution: 0.5,
        rubber: Rubber {
            loss: 0.0,
            bite: 0.0,
            spring: 0.0,
            knee: 1.0,
            slate_share: 0.0,
            twist: 0.0,
        },
    },
    ..POOL
};

pub const POOL: Spec = Spec {
    radius: RADIUS,
    mass: 0.170_097,
    cue_end_mass: 0.0071,
    cue_traps: true,
    cue_is_solid: false,
    nose_height: NOSE_HEIGHT,
    materials: Materials {
        ball_restitution: 0.95,
        // Measured on pool balls. The others are of the same resin.
        ball_friction: [0.0353, 0.0567, 0.3943],
        sliding_friction: 0.247,
        rolling_friction: 0.0105,
        spin_decay: 9.06,
        cushion_restitution: 0.8,
        cushion_friction: 0.2564,
        slate_restitution: 0.5,
        rubber: Rubber {
            loss: 0.2118,
            bite: 0.4,
            spring: 0.0467,
            knee: 4.1396,
            slate_share: 1.0,
            twist: 0.0,
        },
    },
};

pub const SNOOKER: Spec = Spec {
    radius: 0.026_25,
    mass: 0.141,
    cue_end_mass: 0.006,
    nose_height: 0.036,
    materials: Materials {
        ball_restitution: 0.98,
        sliding_friction: 0.21,
        rolling_friction: 0.0127,
        cushion_restitution: 0.822,
        cushion_friction: 0.14,
        rubber: Rubber {
            loss: 0.35,
            bite: 0.0,
            spring: 0.0,
            knee: 4.3094,
            ..POOL.materials.rubber
        },
        ..POOL.materials
    },
    ..POOL
};

pub const CAROM: Spec = Spec {
    radius: 0.030_75,
    mass: 0.21,
    cue_end_mass: 0.008,
    nose_height: 0.037,
    materials: Materials {
        sliding_friction: 0.2,
        rolling_friction: 0.0055,
        cushion_restitution: 0.85,
        cushion_friction: 0.2616,
        rubber: Rubber { loss: 0.2, knee: 3.5, ..SNOOKER.materials.rubber },
        ..POOL.materials
    },
    ..POOL
};
