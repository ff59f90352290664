//! A room in which up to eight play and others watch. See `docs/network.md`.
//!
//! A [`Session`] is one tab's part in a room. What is played there is a
//! [`Match`](super::Match), of which each tab has a copy.

mod bulletin;
mod host;
mod kept;
pub mod limits;
mod match_view;
mod message;
mod party;
mod record;
mod replica;
mod request;
mod seal;
mod session;
mod shared_match;
mod state;
mod stored;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod view;
mod visitor;

pub use bulletin::{Bulletin, DeviceId, Notice, Player, Proposal, Whereabouts};
pub use kept::KeptRoom;
pub use match_view::{Culprit, MatchView};
pub use party::Party;
pub use request::{Command, Move, Reaction, Request};
pub use session::{Opening, Session};
pub use view::{Ending, Phase, Role, View};

use super::Lineup;
