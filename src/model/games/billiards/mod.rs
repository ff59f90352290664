//! Cue games: the [`physics`] of a shot, the [`rules`] that judge it, a computer [`player`], the
//! [`flow`] of a visit, and the [`protocol`] that shares a table between devices.

pub(crate) mod coach;
mod exact;
mod fingerprint;
pub mod flow;
pub mod physics;
pub mod player;
pub mod protocol;
pub mod rules;
pub mod scene;
