//! Reading one row as a game.

use super::cells::{excerpt, is_missing, is_separator, squeeze};
use super::date;
use super::header::{Column, Header};
use super::rows::Rows;
use crate::model::games::tictactoe::{Board, Entry, Mode, MoveError, PlayedAt, Square};
use crate::model::{ANY_NAME, Name, NameError, spreadsheet};

/// The most characters in an id or a date.
const MAX_LABEL: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Cause {
    NotASquare(String),
    MovesAsDate(String),
    #[from]
    Move(MoveError),
    OutOfTurn(usize, usize),
    NoMoves,
    Unfinished,
    WrongResult(String, &'static str),
    UnknownMode(String),
    Name(u8, NameError),
    TooLong(&'static str),
    TooManyCells,
    AmbiguousDate(String),
    UnknownDate(String),
    UnclearYear(String),
}

/// The date stays as written: only the whole file can say whether days or months come first.
pub fn read(header: &Header, row: &Rows) -> Result<Entry, Cause> {
    let entry = entry(|column| header.cell(row, column));
    if (entry.is_err() || header.ends_in_text()) && row.filled().any(|at| at >= header.width()) {
        return Err(Cause::TooManyCells);
    }
    entry
}

fn entry<'a>(cell: impl Fn(Column) -> &'a str) -> Result<Entry, Cause> {
    let game = replay(&squares(cell(Column::Moves1))?, &squares(cell(Column::Moves2))?)?;
    let ending = game.ending().ok_or(Cause::Unfinished)?;
    check_result(cell(Column::Result), ending.word())?;
    Ok(Entry {
        id: label(cell(Column::Id), "id")?,
        played_at: PlayedAt::Written(label(cell(Column::PlayedAt), "date")?),
        names: [name(cell(Column::Player1), 1)?, name(cell(Column::Player2), 2)?],
        mode: mode(cell(Column::Mode))?,
        game,
    })
}

fn squares(cell: &str) -> Result<Vec<Square>, Cause> {
    let text = cell.trim_matches(['\'', '[', ']', '(', ')']);
    let square = |word| {
        let square = Square::parse(word).filter(|_| !text.starts_with(['-', '−']));
        square.ok_or_else(|| {
            if !text.contains(' ') && date::readings(text).next().is_some() {
                Cause::MovesAsDate(excerpt(text))
            } else {
                Cause::NotASquare(excerpt(if word.len() > 1 { word } else { text }))
            }
        })
    };
    text.split(is_separator).filter(|word| !word.is_empty()).map(square).collect()
}

fn replay(first: &[Square], second: &[Square]) -> Result<Board, Cause> {
    match (first.len(), second.len()) {
        (0, 0) => return Err(Cause::NoMoves),
        (x, o) if x != o && x != o + 1 => return Err(Cause::OutOfTurn(x, o)),
        _ => {}
    }
    let mut game = Board::default();
    for (index, &square) in first.iter().enumerate() {
        game.play(square)?;
        second.get(index).map_or(Ok(()), |&reply| game.play(reply))?;
    }
    Ok(game)
}

fn check_result(cell: &str, replayed: &'static str) -> Result<(), Cause> {
    let stated = match squeeze(cell).as_str() {
        "x" | "xwins" => "X",
        "o" | "owins" => "O",
        "tie" | "draw" => "tie",
        _ if is_missing(cell) => replayed,
        _ => "",
    };
    if stated == replayed { Ok(()) } else { Err(Cause::WrongResult(excerpt(cell), replayed)) }
}

fn mode(cell: &str) -> Result<Option<Mode>, Cause> {
    match squeeze(cell).as_str() {
        "single" | "singleplayer" => Ok(Some(Mode::Single)),
        "twoplayer" | "twoplayers" => Ok(Some(Mode::TwoPlayer)),
        "computers" => Ok(Some(Mode::Computers)),
        _ if is_missing(cell) => Ok(None),
        _ => Err(Cause::UnknownMode(excerpt(cell))),
    }
}

fn name(cell: &str, player: u8) -> Result<Option<Name>, Cause> {
    match ANY_NAME.parse(&one_line(spreadsheet::unshield(cell))) {
        Err(NameError::Empty) => Ok(None),
        name => name.map(Some).map_err(|error| Cause::Name(player, error)),
    }
}

fn label(cell: &str, what: &'static str) -> Result<String, Cause> {
    let text = spreadsheet::unshield(cell);
    match text.chars().nth(MAX_LABEL) {
        Some(_) => Err(Cause::TooLong(what)),
        // Otherwise every row with "N/A" for an id would count as one game.
        None if is_missing(text) => Ok(String::new()),
        None => Ok(one_line(text)),
    }
}

/// A cell may wrap over lines in a spreadsheet.
fn one_line(text: &str) -> String {
    if !text.bytes().any(|byte| byte < b' ') {
        return text.to_owned();
    }
    text.split(['\t', '\r', '\n']).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
