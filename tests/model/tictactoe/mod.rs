mod analysis;
mod csv;
mod record;
mod rules;
mod visit;

use parlour::model::games::tictactoe::csv::read;
use parlour::model::games::tictactoe::{Board, Entry};

pub const SAMPLE: &str = include_str!("../../samples/games.csv");

fn game(digits: &str) -> Board {
    Board::from_digits(digits).unwrap()
}

/// The games of a file that has no problems.
pub fn games(text: &str) -> Vec<Entry> {
    let sheet = read(text.as_bytes()).unwrap();
    assert_eq!(sheet.problems, []);
    sheet.games
}
