//! One folder for each game: it arranges components and dispatches actions.

pub mod arena;
pub mod billiards;
pub mod duel;
pub mod saw;
pub mod spock;
pub mod tictactoe;
