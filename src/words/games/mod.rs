//! The messages for what each game's model reports.

mod arena;
mod billiards;
mod spock;
mod tictactoe;
