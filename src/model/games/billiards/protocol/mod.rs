//! Billiards between devices. See `docs/network.md`.
//!
//! The room is the one that all games share. Here the host checks every play, and each device
//! works out the same shot from its inputs.

mod message;
mod play;
mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod view;

pub use table::Table;
pub use view::View;
