//! Sessions that talk over a simulated network.

mod addresses;
mod entering;
mod formats;
mod net;
mod playing;
mod properties;
mod returning;
mod trust;
mod world;

use parlour::model::games::billiards::{flow, protocol};
use parlour::model::room::{self, Candidate, Effect, Id, Millis};

type Event = room::Event<flow::Move>;
type Session = room::Session<protocol::Table>;
