//! Scissors, paper, rock, lizard, Spock: one saved player against the computer, until they stop.

mod command;
pub(in crate::model) mod kinds;
mod profile;
mod roster;
mod round;
mod visit;

pub(crate) use command::Response;
pub use command::{Command, CommandError};
pub use kinds::Choices;
pub use profile::{NAME_RULE, Profile};
pub use roster::{MAX_PLAYERS, Roster, RosterFull};
pub use round::{Round, TABLE, Throw};
pub use visit::{Action, Refusal, Turn, Visit};

pub type Rules = Throw;
