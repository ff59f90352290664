//! A visit to the table: agreeing the terms, aiming, the series of racks, and links to shots.
//!
//! ```
//! use parlour::model::Lobby;
//! use parlour::model::games::billiards::flow::{Action, Move, Visit};
//! use parlour::model::games::billiards::rules::{Kind, Ruleset};
//!
//! let mut visit = Visit::default();
//! visit.act(Action::Select(Ruleset::new(Kind::NineBall)), 1)?;
//! visit.act(Action::Start(7), 2)?;
//! visit.act(Action::Move(Move::Strike), 3)?;
//! assert!(visit.series().is_some_and(|series| series.last_shot().is_some()));
//! # Ok::<(), parlour::model::games::billiards::flow::Refusal>(())
//! ```

mod action;
mod aim;
mod coaching;
mod decimal;
mod dial;
mod game;
mod link;
mod outcome;
mod practice;
mod score;
mod series;
mod stored;
mod terms;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod visit;

pub use action::{Action, Move, Refusal};
pub use aim::{Aim, Declaration};
pub use decimal::decimal;
pub use dial::{Dial, TypingError, pull_of_speed, speed_of_pull, typed_place};
pub(crate) use game::Act;
pub use game::{Play, Venue};
pub use link::{Link, LinkError};
pub use practice::SetUp;
pub use score::Score;
pub use series::{Played, Series};
pub use terms::{Breaks, NAME_RULE, Player, RACES, Terms};
pub use visit::{Step, Visit};
