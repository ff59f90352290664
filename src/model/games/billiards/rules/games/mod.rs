//! One file for each game, or pair of games. `Kind::rules` lists them.

pub(crate) mod carom;
pub(super) mod cutthroat;
pub(super) mod eight_ball;
pub(super) mod killer;
pub(super) mod practice;
pub(super) mod rotation;
pub(crate) mod snooker;
pub(super) mod straight_pool;
