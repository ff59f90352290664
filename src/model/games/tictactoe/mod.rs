//! Tic-tac-toe, with a record of every game. X is [`Seat::First`], player 1, and always starts.
//!
//! [`Seat::First`]: super::Seat::First

mod action;
mod analysis;
mod board;
pub mod class;
mod computer;
pub mod csv;
mod email;
mod game;
mod link;
mod matchup;
mod outcome;
mod record;
mod session;
mod visit;

pub use action::{Action, MenuItem, Refusal};
pub use analysis::{Analysis, Filter, Spread};
pub use board::{Board, Ending, MoveError, Square, mark};
pub use computer::{Level, prospect};
pub use email::{Email, EmailError};
pub use game::Seated;
pub use link::Link;
pub use matchup::{Matchup, Mode, Side};
pub(in crate::model) use record::RECORDED_NAME;
pub(crate) use record::{Choice, Difference, Field, Recorded, Waiting};
pub use record::{Choices, Counts, Entry, MAX_GAMES, Merge, PlayedAt, Record, RecordFull};
pub use session::{Preferences, Session, Statistic};
pub use visit::{BATCH, NAME_RULE, Phase, Visit};

pub type Rules = Seated;
