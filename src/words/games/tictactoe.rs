//! Tic-tac-toe and its CSV files.

use fluent_bundle::FluentValue;

use crate::model::Seat;
use crate::model::games::tictactoe::csv::{Cause, CsvError, Problem};
use crate::model::games::tictactoe::{
    EmailError, Ending, Level, Matchup, MoveError, Refusal, Visit,
};
use crate::words::{Fact, Message, Words};

/// The winner's mark, or `tie`.
impl From<Ending> for FluentValue<'_> {
    fn from(ending: Ending) -> Self {
        ending.word().into()
    }
}

impl Fact for Level {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Easy => words.get("tictactoe-easy"),
            Self::Medium => words.get("tictactoe-medium"),
            Self::Perfect => words.get("tictactoe-perfect"),
        }
    }
}

impl Fact for EmailError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::NoAt => words.get("email-no-at"),
            Self::NoMailbox => words.get("email-no-mailbox"),
            Self::NoDomain => words.get("email-no-domain"),
            Self::TooLong => words.get("email-too-long"),
        }
    }
}

impl Fact for Refusal {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Name(error) => words.tell(error),
            Self::Move(error) => words.get("tictactoe-bad-move").with("problem", words.tell(error)),
            Self::NotASquare => words.get("tictactoe-not-a-square"),
            Self::ComputersTurn => words.get("tictactoe-computers-turn"),
            Self::NotNow => words.get("not-now"),
        }
    }
}

impl Fact for MoveError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Taken(square) => words.get("tictactoe-taken").with("square", square.number()),
            Self::Over => words.get("tictactoe-move-after-end"),
        }
    }
}

impl Fact for CsvError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::File(error) => words.tell(&error),
            Self::NoHeader => words.get("csv-no-header"),
            Self::MissingColumn(column) => words.get("csv-missing-column").with("column", column),
            Self::RepeatedColumn(column) => words.get("csv-repeated-column").with("column", column),
            Self::OpenQuote(line) => words.get("csv-open-quote").with("line", line),
            Self::TooManyGames => words.get("csv-too-many-games"),
            Self::TooManyColumns(line) => words.get("csv-too-many-columns").with("line", line),
        }
    }
}

impl Fact for Problem {
    fn told(&self, words: &Words) -> Message {
        words.get("csv-line").with("line", self.line).with("problem", words.tell(&self.cause))
    }
}

impl Fact for Cause {
    fn told(&self, words: &Words) -> Message {
        match self.clone() {
            Self::NotASquare(cell) => words.get("csv-not-a-square").with("cell", cell),
            Self::MovesAsDate(cell) => words.get("csv-moves-as-date").with("cell", cell),
            Self::Move(error) => words.tell(&error),
            Self::OutOfTurn(first, second) => {
                words.get("csv-out-of-turn").with("first", first).with("second", second)
            }
            Self::NoMoves => words.get("csv-no-moves"),
            Self::Unfinished => words.get("csv-unfinished"),
            Self::WrongResult(cell, result) => {
                words.get("csv-wrong-result").with("cell", cell).with("result", result)
            }
            Self::UnknownMode(cell) => words.get("csv-unknown-mode").with("cell", cell),
            Self::Name(player, error) => {
                words.get("csv-bad-name").with("player", player).with("problem", words.tell(&error))
            }
            Self::TooLong(part) => words.get("csv-too-long").with("part", part),
            Self::TooManyCells => words.get("csv-too-many-cells"),
            Self::AmbiguousDate(cell) => words.get("csv-ambiguous-date").with("cell", cell),
            Self::UnclearYear(cell) => words.get("csv-unclear-year").with("cell", cell),
            Self::UnknownDate(cell) => words.get("csv-unknown-date").with("cell", cell),
        }
    }
}

impl Words {
    /// The `Email my results` link, if there is an address.
    pub fn results_email(&self, visit: &Visit) -> Option<String> {
        let (words, games) = (self, visit.games_to_email());
        let subject = words.get("email-subject").text();
        Some(visit.email()?.compose(&subject, games, |latest| body(words, visit.played(), latest)))
    }
}

fn body(words: &Words, played: usize, latest: &[Matchup]) -> String {
    let line = |finished: &Matchup| {
        let [x, o] = Seat::BOTH.map(|seat| finished.sides[seat].name());
        let ending = finished.game.ending()?;
        Some(words.get("email-game").with("x", &x).with("o", &o).with("ending", ending))
    };
    let mut lines = vec![words.get("email-played").with("games", played)];
    lines.extend((played > latest.len() && !latest.is_empty()).then(|| words.get("email-latest")));
    lines.extend(latest.iter().filter_map(line));
    lines.iter().map(|line| line.text() + "\r\n").collect()
}
