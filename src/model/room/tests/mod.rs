//! Whole rooms that talk over a simulated network.

mod entering;
mod moving_on;
#[path = "../../../../tests/model/billiards/protocol/net.rs"]
mod net;
mod playing;
mod secrecy;
mod world;

use super::{Candidate, Effect, Event, Id, Millis};
