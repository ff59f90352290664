//! Saw, Lizard Spock, tic-tac-toe and the Arena between two devices. See `docs/network.md`.
//!
//! Neither device is trusted. Each keeps a log of what both seats have done, checks every entry
//! against the rules, and works the game out for itself.

mod board;
mod bout;
mod seal;
mod table;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

pub use board::Board;
pub use table::{Move, Table, View};
