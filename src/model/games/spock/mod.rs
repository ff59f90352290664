//! Scissors, paper, rock, lizard, Spock: one saved player against the computer, until they stop.

mod command;
mod profile;
mod roster;
mod round;
mod stored;
mod visit;

pub(crate) use command::Response;
pub use command::{Command, CommandError};
pub use profile::{NAME_RULE, Profile};
pub use roster::{MAX_PLAYERS, Roster, RosterError};
pub use round::{Round, TABLE, Throw};
pub(crate) use stored::StoredProfile;
pub use visit::{Action, Refusal, Turn, Visit};

pub type Rules = Throw;
