//! The rules of pool, snooker and carom. The games themselves are under `games`.
//!
//! A [`Rack`] is one rack. It hands each stroke to the physics, and a referee that sees only the
//! shot's events gives the [`Verdict`].
//!
//! ```
//! use parlour::model::games::billiards::physics::Stroke;
//! use parlour::model::games::billiards::rules::{Action, Call, Foul, Rack, Kind, Penalty, Ruleset, Verdict};
//! use parlour::model::Seat;
//!
//! let mut game = Rack::new(Ruleset::new(Kind::NineBall), Seat::First, 7);
//! let stroke = Stroke::level(0.0, 0.2);
//! game.apply(Action::Shoot { stroke, call: Call::Nothing })?;
//!
//! assert_eq!(
//!     game.last_outcome().map(|outcome| outcome.verdict),
//!     Some(Verdict::Illegal(Foul::NoContact, Penalty::BallInHand)),
//! );
//! assert_eq!(game.position().shooter, Seat::Second);
//! # Ok::<(), parlour::model::games::billiards::rules::Refusal>(())
//! ```

mod action;
mod aftermath;
mod book;
mod company;
mod facts;
mod games;
mod ledger;
mod position;
mod rack;
mod racking;
mod referee;
mod ruleset;
mod spotting;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod verdict;

pub use action::{Action, Call, Choice, Refusal};
pub(crate) use book::Calling;
pub use company::{Company, Turns};
pub(crate) use games::cutthroat::Cutthroat;
pub(crate) use games::{carom, snooker};
pub use ledger::Ledger;
pub(crate) use ledger::Offer;
pub use position::{Area, Group, Position, Question, Stage};
pub use rack::{Outcome, Rack};
pub(crate) use ruleset::TARGETS;
pub use ruleset::{Kind, Ruleset};
pub(crate) use spotting::{D_RADIUS, centre_spot, head_spot};
pub use spotting::{foot_spot, head_string};
pub use verdict::{Foul, Loss, Next, Penalty, Play, Verdict};
