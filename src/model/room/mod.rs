//! A room in which two devices play and others watch. See `docs/network.md`.
//!
//! A [`Session`] is one tab's part in a room, as host, guest or observer. It owns no socket and no
//! clock: it is told each [`Event`] with the time, and answers with [`Effect`]s to carry out. What
//! is played there is a [`Match`](super::matches::Match), of which each tab has a copy.

mod bulletin;
mod edge;
mod host;
mod invitation;
pub mod limits;
mod match_view;
mod message;
mod record;
mod replica;
mod seal;
mod secrets;
mod server;
mod session;
mod shared_match;
mod state;
mod stored;
mod switchboard;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod view;
mod visitor;

pub use bulletin::{Command, Reaction};
pub use edge::{Candidate, Effect, Event, Id, Millis};
pub use invitation::Invitation;
pub use match_view::MatchView;
pub use record::{Entry, Record};
pub use replica::Move;
pub use secrets::{CodeError, RoomCode};
pub use server::{Server, ServerError, is_loopback};
pub use session::Session;
pub use stored::KeptSeat;
pub use view::{Absence, Ending, Failure, Phase, Role, View};

pub use super::lineup::{Lineup, NAME_RULE};
