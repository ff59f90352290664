//! Rock, Paper, Scissors, Saw: two people each play three rounds against the computer.
//!
//! ```
//! use parlour::model::games::saw::{Action, GameDriver, MenuItem, NAME_RULE, View};
//! use parlour::model::{hand::Weapon, Seat, Outcome};
//! use parlour::model::Lobby;
//!
//! let mut driver = GameDriver::default();
//! driver.act(Action::Join(NAME_RULE.parse("Alice")?), 1)?;
//! driver.act(Action::Join(NAME_RULE.parse("Bobby")?), 2)?;
//! driver.act(Action::Choose(MenuItem::Play), 3)?;
//! driver.act(Action::FirstPick(Weapon::Saw), 4)?;
//! driver.act(Action::SecondPick { pick: Weapon::Rock, computer: Weapon::Paper }, 5)?;
//!
//! let View::Play(_, game) = driver.view() else { unreachable!() };
//! assert_eq!(game.rounds[0].outcome(Seat::First), Outcome::Won);
//! assert_eq!(game.rounds[0].outcome(Seat::Second), Outcome::Lost);
//! # Ok::<(), parlour::model::games::saw::Refusal>(())
//! ```

mod action;
mod game_driver;
mod player;
mod rounds;
mod statistics;
mod view;

pub use action::{Action, MenuItem, Refusal};
pub use game_driver::GameDriver;
pub use player::{NAME_RULE, Player};
pub use rounds::{Round, Rounds, TABLE};
pub use statistics::Statistics;
pub use view::{GameView, Humans, Step, View};

pub type Rules = Rounds;
