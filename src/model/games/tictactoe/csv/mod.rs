//! The record as a CSV file: written so that spreadsheets leave it alone, and read however they
//! saved it. See `docs/tic-tac-toe.md`.
//!
//! ```
//! use parlour::model::games::tictactoe::csv;
//!
//! let sheet = csv::read(b"Player 2 moves;Player 1 moves\n2,4;1-5-9\n2;1\n")?;
//! assert_eq!(sheet.games.len(), 1);
//! assert_eq!(sheet.problems, [csv::Problem { line: 3, cause: csv::Cause::Unfinished }]);
//! # Ok::<(), csv::CsvError>(())
//! ```

mod cells;
pub(super) mod date;
mod header;
mod notes;
mod row;
mod rows;

pub(crate) use notes::{Notes, UnusedColumn};
pub use row::Cause;

use strum::VariantNames;

use self::header::{Column, Header};
use super::{Ending, Entry, MAX_GAMES, Mode, PlayedAt, Square};
use crate::model::text_file::{self, FileError, Limit};
use crate::model::{Name, Seat, calendar, spreadsheet};

pub const LIMIT: Limit = Limit(20);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The legal, finished games.
    pub games: Vec<Entry>,
    /// The rows that are not.
    pub problems: Vec<Problem>,
    /// Games that are kept, but whose date is uncertain and so stays as it was written.
    pub doubts: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Where the row starts, from 1.
    pub line: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum CsvError {
    #[from]
    File(FileError),
    NoHeader,
    MissingColumn(&'static str),
    RepeatedColumn(&'static str),
    OpenQuote(usize),
    TooManyGames,
    TooManyColumns(usize),
}

/// Reads a file, and checks each game by replaying it.
pub fn read(bytes: &[u8]) -> Result<Sheet, CsvError> {
    Ok(NotedSheet::from_text(&text_file::decode(bytes, LIMIT)?)?.sheet)
}

/// A file's games, with what else the player should know about it.
#[derive(Debug, Default)]
pub(crate) struct NotedSheet {
    pub sheet: Sheet,
    pub notes: Notes,
    /// If it joins several files, each one's name and all that there is to say about it.
    pub files: Vec<(String, Result<Self, CsvError>)>,
}

impl NotedSheet {
    pub fn is_clean(&self) -> bool {
        self.sheet.problems.is_empty()
            && self.files.iter().all(|(_, file)| file.as_ref().is_ok_and(Self::is_clean))
    }

    /// Reads named files as one. Among several, one that cannot be read does not stop the others.
    pub fn read_all(files: Vec<(String, Result<String, FileError>)>) -> Result<Self, CsvError> {
        let (is_alone, mut joined, mut rows) = (files.len() == 1, Self::default(), 0);
        for (name, text) in files {
            let file = text.map_err(CsvError::from).and_then(|text| Self::from_text(&text));
            if is_alone {
                return file;
            }
            if let Ok(Self { sheet, .. }) = &file {
                rows += sheet.games.len() + sheet.problems.len();
                joined.sheet.games.extend_from_slice(&sheet.games);
            }
            if rows > MAX_GAMES {
                return Err(CsvError::TooManyGames);
            }
            joined.files.push((name, file));
        }
        Ok(joined)
    }

    fn from_text(text: &str) -> Result<Self, CsvError> {
        let (mut header, mut rows, title_rows) = Header::find(text)?;
        let mut notes = Notes { title_rows, ..Notes::default() };
        notes.add_titles(&header, &rows);
        let mut sheet = Sheet::default();
        let mut lines = Vec::new();
        while rows.advance()? {
            if rows.is_blank() {
                continue;
            }
            match row::read(&header, &rows) {
                Ok(entry) => {
                    notes.add_strays(&header, &rows);
                    sheet.games.push(entry);
                    lines.push(rows.line());
                }
                // Files that were joined end to end have a header each, perhaps in another order.
                Err(cause) => match Header::read(&rows) {
                    Ok(next) => {
                        header = next;
                        notes.add_titles(&header, &rows);
                    }
                    Err(_) => sheet.problems.push(Problem { line: rows.line(), cause }),
                },
            }
            if sheet.games.len() + sheet.problems.len() > MAX_GAMES {
                return Err(CsvError::TooManyGames);
            }
        }
        for (index, cause) in date::settle(&mut sheet.games) {
            sheet.doubts.push(Problem { line: lines[index], cause });
        }
        Ok(Self { sheet, notes, files: Vec::new() })
    }
}

pub fn write(games: &[Entry]) -> String {
    let row = |Entry { id, played_at, names, mode, game }: &Entry| {
        let time = match played_at {
            PlayedAt::Time(seconds) => calendar::iso(*seconds),
            PlayedAt::Written(written) => spreadsheet::cell(written),
        };
        let [x, o] =
            names.each_ref().map(|name| spreadsheet::cell(name.as_ref().map_or("", Name::as_str)));
        let (mode, result) = (mode.map_or("", Mode::word), game.ending().map_or("", Ending::word));
        let [x_moves, o_moves] = Seat::BOTH.map(|seat| spaced(game.moves_of(seat)));
        [&spreadsheet::cell(id), &time, &x, &o, mode, result, &x_moves, &o_moves].join(",")
    };
    file(&Column::VARIANTS.join(","), games.iter().map(row))
}

/// A file's text, with the byte-order mark that tells a spreadsheet it is UTF-8.
pub(super) fn file(header: &str, rows: impl Iterator<Item = String>) -> String {
    rows.fold(format!("\u{FEFF}{header}\r\n"), |text, row| text + &row + "\r\n")
}

/// Spaces, because spreadsheets turn `2,4` into a number and `1-5-9` into a date.
pub(super) fn spaced(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().flat_map(|square| [' ', square.digit()]).skip(1).collect()
}
