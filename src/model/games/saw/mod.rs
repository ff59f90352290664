//! Rock, Paper, Scissors, Saw: two people each play three rounds against the computer.
//!
//! ```
//! use parlour::model::games::saw::{Action, GameDriver, MenuItem, NAME_RULE, View};
//! use parlour::model::{Model, hand::Weapon, seat::Seat, tally::Outcome};
//!
//! let mut driver = GameDriver::default();
//! driver.apply(Action::Join(NAME_RULE.parse("Alice")?))?;
//! driver.apply(Action::Join(NAME_RULE.parse("Bobby")?))?;
//! driver.apply(Action::Choose(MenuItem::Play))?;
//! driver.apply(Action::FirstPick(Weapon::Saw))?;
//! driver.apply(Action::SecondPick { pick: Weapon::Rock, computer: Weapon::Paper })?;
//!
//! let View::Play(_, game) = driver.view() else { unreachable!() };
//! assert_eq!(game.rounds[0].outcome(Seat::First), Outcome::Won);
//! assert_eq!(game.rounds[0].outcome(Seat::Second), Outcome::Lost);
//! # Ok::<(), parlour::model::games::saw::Refusal>(())
//! ```

mod action;
mod game;
mod game_driver;
mod player;
mod rounds;
mod session;
mod statistics;
mod view;

pub use action::{Action, MenuItem, Refusal};
pub use game_driver::GameDriver;
pub use player::{NAME_RULE, Player};
pub use rounds::{Round, Rounds, TABLE};
pub use statistics::Statistics;
pub use view::{GameView, Humans, Step, View};
