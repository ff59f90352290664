//! Whole rooms that talk over a simulated network.

mod entering;
mod moving_on;
#[path = "../../../../tests/model/billiards/protocol/net.rs"]
mod net;
mod playing;
mod secrecy;
mod world;

use crate::model::room::{self, Candidate, Effect, Id, Millis};

type Event = room::Event<super::Move>;
