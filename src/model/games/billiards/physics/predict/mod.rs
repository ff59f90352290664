//! When a ball will next touch something. Nothing here changes a ball.

mod roots;
mod surroundings;
mod touch;

pub(super) use surroundings::{Encounter, next_encounter};
pub(super) use touch::{ball_reach, nears_origin};
