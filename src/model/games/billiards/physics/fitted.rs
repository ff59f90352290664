//! The tables of today. Whatever `scripts/fit-tables` does not move is as in the earlier ones.

use super::equipment::Spec;
use super::{Materials, Rubber, earlier};

pub const POOL: Spec = Spec {
    cue_is_solid: true,
    materials: Materials {
        cushion_restitution: 0.8656,
        cushion_friction: 0.2011,
        rubber: Rubber {
            loss: 0.2243,
            bite: 0.4,
            spring: 0.0181,
            knee: 2.8,
            ..CAROM.materials.rubber
        },
        ..earlier::POOL.materials
    },
    ..earlier::POOL
};

pub const SNOOKER: Spec = Spec {
    cue_is_solid: true,
    materials: Materials {
        rubber: Rubber { twist: CAROM.materials.rubber.twist, ..earlier::SNOOKER.materials.rubber },
        ..earlier::SNOOKER.materials
    },
    ..earlier::SNOOKER
};

/// From `track --materials`. Its cushion's twist carries over to the others.
pub const CAROM: Spec = Spec {
    cue_is_solid: true,
    materials: Materials {
        ball_restitution: 0.951_59,
        ball_friction: [0.048_22, 0.121_76, 0.3943],
        sliding_friction: 0.169_33,
        rolling_friction: 0.004_31,
        spin_decay: 3.708_16,
        cushion_restitution: 0.838_69,
        cushion_friction: 0.268_66,
        slate_restitution: 0.5,
        rubber: Rubber {
            loss: 0.1021,
            bite: 0.0,
            spring: 0.095_03,
            knee: 0.465_94,
            slate_share: 1.0,
            twist: 0.045_47,
        },
    },
    ..earlier::CAROM
};
