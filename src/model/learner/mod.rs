//! The Mind Reader: an opponent that learns a person's habits, for any ruleset of 3 to 5 weapons.
//!
//! A [`Memory`] takes in finished rounds, and [`choose`] takes in nothing but memories, so the
//! pick being answered has no way in. `docs/mind-reader.md` explains the method.
//!
//! ```
//! use parlour::model::learner::{Memory, Read, choose};
//! use parlour::model::games::{saw::TABLE};
//! use parlour::model::{SeededDice, hand::Weapon};
//!
//! let mut memory = Memory::default();
//! for _ in 0..10 {
//!     memory.learn(&TABLE, Weapon::Rock, Weapon::Saw);
//! }
//! assert!(matches!(memory.last_read(&TABLE), Read::Expected { weapon: Weapon::Rock, .. }));
//! assert_eq!(choose(&[memory], &TABLE, &mut SeededDice::new(1)), Weapon::Paper);
//! ```

mod choose;
mod cue;
mod cues;
mod cycle;
mod evidence;
mod fixed;
mod habit;
mod history;
mod hit_rate;
mod memory;
mod payoffs;
mod read;
mod reason;
mod stored;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod weights;

pub use choose::{Opponent, choose, choose_with};
pub(crate) use cycle::Cycle;
pub use evidence::TERMS;
pub use habit::{Habit, Move, Situation};
pub(crate) use hit_rate::HitRate;
pub use memory::Memory;
pub use read::Read;
pub(crate) use reason::{Reason, Step};
