//! Four in a row: seven columns, six rows, and a solver. `docs/four-in-a-row.md` has the rest.

mod board;
mod book;
mod cells;
pub mod computer;
mod contest;
mod position;
pub mod review;
mod solver;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
mod visit;

pub use board::{Board, Refusal};
pub use book::Book;
pub use cells::{COLUMNS, ROWS};
pub use contest::Contest;
pub use position::Position;
pub use solver::{Solver, Verdict};
pub use visit::{Action, Visit};

pub type Rules = Contest;
