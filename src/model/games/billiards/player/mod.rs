//! The computer, which chooses a shot by trying strokes with the real engine and referee.
//!
//! Geometry suggests plans, a search replays the promising ones with the level's own errors, and
//! the plan that does best on average is played with one more such error. A
//! [`Crew`](crate::model::work::Crew) does the trying. `docs/billiards-computer.md` has the rest.
//!
//! ```
//! use parlour::model::games::billiards::player::{Level, Thinker};
//! use parlour::model::games::billiards::rules::{Rack, Kind, Ruleset, Stage};
//! use parlour::model::Seat;
//!
//! let mut game = Rack::new(Ruleset::new(Kind::NineBall), Seat::First, 7);
//! for action in Thinker::alone(&game, Level::Easy, 1).decide() {
//!     game.apply(action)?;
//! }
//! assert_ne!(game.position().stage, Stage::Break);
//! # Ok::<(), parlour::model::games::billiards::rules::Refusal>(())
//! ```

mod advice;
mod chance;
mod free_for_all;
mod ideas;
mod level;
mod odds;
mod placing;
mod plan;
mod rehearsal;
mod run_out;
mod search;
mod shown;
mod sight;
mod slip;
mod thinker;
mod trials;
mod tricks;
mod worth;

pub use advice::Advice;
pub(crate) use advice::{Manner, Purpose, Sequel};
pub use chance::Chance;
pub use level::{Computer, Level};
pub use shown::ShownAim;
pub(crate) use sight::{is_in_sight, nearest_line};
pub use slip::Noise;
pub use thinker::Thinker;
pub use trials::Trials;
pub(crate) use worth::{has_scored, prospects};
