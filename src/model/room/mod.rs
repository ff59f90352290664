//! A room in which two devices play and others watch. It knows no game. See `docs/network.md`.
//!
//! A [`Session`] is one tab's part in a room, as host, guest or observer. It owns no socket and no
//! clock: it is told each [`Event`] with the time, and answers with [`Effect`]s to carry out. What
//! is played there is a [`Game`].

mod bulletin;
mod edge;
mod game;
mod host;
mod invitation;
pub mod limits;
mod lineup;
mod message;
mod secrets;
mod server;
mod session;
mod state;
mod stored;
mod switchboard;
mod view;
mod visitor;

pub use bulletin::{Command, Reaction};
pub use edge::{Candidate, Effect, Event, Id, Millis};
pub use game::{Context, Fault, Game};
pub use invitation::Invitation;
pub use lineup::{Lineup, NAME_RULE};
pub use secrets::{CodeError, RoomCode};
pub use server::{Server, ServerError, is_loopback};
pub use session::Session;
pub use stored::KeptSeat;
pub use view::{Absence, Ending, Failure, Phase, Role, View};
