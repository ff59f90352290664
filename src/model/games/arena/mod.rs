//! The Arena: two fighters are dealt random gear and fight it out. See `docs/arena.md`.
//!
//! ```
//! use parlour::model::games::arena::{Abilities, Ending, Bout};
//! use parlour::model::{SeededDice, Seat};
//!
//! let mut dice = SeededDice::new(1);
//! let bare = Seat::BOTH.map(|_| Abilities::roll(&mut dice));
//! let mut bout = Bout::new(bare, 7);
//! let chances = bout.fight().chances();
//! bout.play(u32::MAX);
//!
//! match bout.fight().ending() {
//!     Some(Ending::Won(seat)) => assert!(chances[seat] > 0.0),
//!     Some(Ending::Draw(_)) => assert_eq!(chances, [0.0, 0.0]),
//!     None => unreachable!("every fight ends"),
//! }
//! ```
//!
//! Links replay from a seed, so the order in which the dice are rolled must never change.

mod abilities;
mod attack;
mod bag;
mod bout;
mod chance;
mod draft;
mod drafter;
mod driver;
mod fair;
mod fight;
mod fighter;
mod game;
mod gear;
mod link;
mod look;
mod series;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod weapon;

pub use abilities::{Abilities, Ability};
pub use attack::{Attack, Blow, Obstacle};
pub use bag::fill_bag;
pub use bout::{Bout, Format};
pub(crate) use draft::{Draft, Lot};
pub(crate) use drafter::Drafter;
pub(crate) use driver::Choice;
pub use driver::{Action, Arena, NAME_RULE, Refusal, Stage, default_name};
pub use fight::{Ending, Fight, Turn};
pub use fighter::Fighter;
pub use game::Dealing;
pub(crate) use gear::Make;
pub use gear::{Item, Kind, Size};
pub use link::{Link, LinkError};
pub(crate) use look::Look;
pub use series::Series;
pub use weapon::Weapon;

pub type Rules = Dealing;
