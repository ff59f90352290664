//! Scores positions of Four in a row. Each line of the input is the columns played, 1 to 7.
//!
//! `echo 4453 | cargo run --release --example solve -- [--no-book] [FILE]`

use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;
use parlour::model::games::fourinarow::{Board, Book, Position, Refusal, Solver};

const USAGE: &str = "Usage: solve [--no-book] [FILE]

Each line of FILE, or of the standard input, starts with the columns played, as in 4453.
Its score is 0 for a draw, and otherwise 22 less the winner's discs at the end. It is positive
if the player to move wins.";

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("solve: {error}\n\n{USAGE}");
            ExitCode::from(2)
        }
    }
}

/// Whether every line was a position.
fn run() -> Result<bool, Box<dyn Error>> {
    let (mut uses_book, mut file, mut parser) = (true, None, lexopt::Parser::from_env());
    while let Some(argument) = parser.next()? {
        match argument {
            Long("no-book") => uses_book = false,
            Long("help") | Short('h') => return Ok(writeln!(io::stdout(), "{USAGE}").is_ok()),
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let input: Box<dyn BufRead> = match file {
        Some(path) => Box::new(BufReader::new(
            File::open(&path).map_err(|error| format!("{}: {error}", path.display()))?,
        )),
        None => Box::new(io::stdin().lock()),
    };
    let no_book = Book::default();
    let (mut solver, mut is_sound) =
        (Solver::new(if uses_book { Book::own() } else { &no_book }), true);
    let mut number = 0;
    for text in input.lines() {
        // An old Mac ends its lines with a bare carriage return.
        for line in text.map_err(|error| format!("line {}: {error}", number + 1))?.split('\r') {
            number += 1;
            match position(line.trim_start_matches('\u{feff}').trim()) {
                Ok(Some(position)) => writeln!(io::stdout(), "{}", solver.score(position))?,
                Ok(None) => {}
                Err(fault) => {
                    eprintln!("solve: line {number}: {fault}");
                    is_sound = false;
                }
            }
        }
    }
    Ok(is_sound)
}

/// An empty line has none. A score or a note may follow the columns.
fn position(line: &str) -> Result<Option<Position>, String> {
    let mut words = line.split_whitespace();
    let Some(columns) = words.next() else { return Ok(None) };
    if columns.len() == 1 && words.clone().count() > 1 && words.all(|word| word.len() == 1) {
        return Err("write the columns with no spaces between them".into());
    }
    let mut board = Board::default();
    for (turn, sign) in (1..).zip(columns.chars()) {
        let number = sign.to_digit(10).and_then(|it| u8::try_from(it).ok()).unwrap_or(0);
        board.play(number).map_err(|refusal| match refusal {
            Refusal::NoSuchColumn => format!("move {turn} is {sign:?}, and the columns are 1 to 7"),
            Refusal::Full => format!("move {turn} is in column {sign}, which is full"),
            Refusal::NotNow => format!("move {turn} comes after the end of the game"),
        })?;
    }
    if board.is_won() {
        return Err(format!("the game was won by move {}", columns.len()));
    }
    Ok(Some(board.position()))
}
