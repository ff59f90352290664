//! One folder for each game.

pub mod arena;
pub mod billiards;
pub(crate) mod duel;
pub mod saw;
pub mod spock;
pub mod tictactoe;
