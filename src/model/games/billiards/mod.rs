//! Cue games: the [`physics`] of a shot, the [`rules`] that judge it, a computer [`player`], and
//! the [`flow`] of a visit.

pub(crate) mod coach;
pub(in crate::model) mod exact;
mod fingerprint;
pub mod flow;
pub mod physics;
pub mod player;
pub mod rules;
pub mod scene;

pub type Rules = flow::Series;
