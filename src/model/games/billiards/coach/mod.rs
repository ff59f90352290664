//! Teaching: a rack's review, drills, and the shot of the day. `docs/billiards-computer.md` has more.

mod counsel;
mod daily;
mod drill;
mod exercise;
mod fault;
mod hint;
mod review;
mod syllabus;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use counsel::Counsel;
pub use drill::{Drill, Goal, RING};
pub use exercise::Exercise;
pub use fault::Fault;
pub use hint::Hint;
pub use review::{Lesson, Replay, Review};
