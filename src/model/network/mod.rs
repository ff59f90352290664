//! Finding another device by a code, and talking to it. See `docs/network.md`.
//!
//! It owns no socket and no clock: an [`Endpoint`] is told each [`Event`] with the time, and answers
//! with [`Effect`]s to carry out.

mod address;
mod code;
mod edge;
mod failure;
mod invitation;
mod key;
pub mod limits;
mod rate_limiter;
mod relay;
mod server;
mod switchboard;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use address::{Address, Purpose, Servers};
pub use code::{Code, CodeError};
pub use edge::{Candidate, Effect, Endpoint, Event, Id, Millis};
pub use failure::Failure;
pub use invitation::Invitation;
pub use key::{Entropy, Key};
pub(crate) use rate_limiter::RateLimiter;
pub use relay::Relay;
pub use server::{Server, ServerError, is_loopback};
pub(super) use switchboard::{NetworkEvent, Switchboard};
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use tests::simulation;
