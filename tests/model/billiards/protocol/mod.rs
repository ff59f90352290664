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

use parlour::model::room::{Candidate, Effect, Event, Id, Millis, Session};
