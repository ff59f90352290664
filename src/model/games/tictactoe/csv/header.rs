//! Finding the header row, the delimiter, and where each column is.

use super::CsvError;
use super::cells::squeeze;
use super::rows::Rows;

pub const NAMES: [&str; 8] = [
    "id",
    "played_at",
    "player_1",
    "player_2",
    "mode",
    "result",
    "player_1_moves",
    "player_2_moves",
];

/// How many rows of titles and notes may stand above the header.
const MAX_TITLE_ROWS: usize = 100;

#[derive(Clone, Copy)]
pub enum Column {
    Id,
    PlayedAt,
    Player1,
    Player2,
    Mode,
    Result,
    Moves1,
    Moves2,
}

pub struct Header {
    places: [Option<usize>; 8],
    /// Whether each of the header's cells has something in it.
    is_titled: Vec<bool>,
}

impl Header {
    /// The header of `text`, a cursor that stands on it, and how many filled rows are above it.
    pub fn find(text: &str) -> Result<(Self, Rows, usize), CsvError> {
        let mut failure = CsvError::NoHeader;
        for delimiter in *b",;\t|" {
            let (mut rows, mut titles) = (Rows::new(text, delimiter)?, 0);
            for _ in 0..=MAX_TITLE_ROWS {
                match rows.advance() {
                    Ok(true) => {}
                    Err(error @ CsvError::TooManyColumns(_)) => return Err(error),
                    // A quotation may close properly under another delimiter.
                    Ok(false) | Err(_) => break,
                }
                match Self::read(&rows) {
                    Ok(header) => return Ok((header, rows, titles)),
                    Err(CsvError::NoHeader) => {}
                    Err(error) => failure = error,
                }
                titles += usize::from(!rows.is_blank());
            }
        }
        Err(failure)
    }

    pub fn read(row: &Rows) -> Result<Self, CsvError> {
        let is_titled = (0..row.width()).map(|index| !row.cell(index).is_empty()).collect();
        let mut header = Self { places: [None; 8], is_titled };
        let mut repeated = None;
        for index in 0..row.width() {
            if let Some(column) = column(row.cell(index))
                && header.places[column as usize].replace(index).is_some()
            {
                repeated = Some(CsvError::RepeatedColumn(NAMES[column as usize]));
            }
        }
        match header.places {
            [.., None, None] => Err(CsvError::NoHeader),
            [.., None, _] => Err(CsvError::MissingColumn(NAMES[Column::Moves1 as usize])),
            [.., None] => Err(CsvError::MissingColumn(NAMES[Column::Moves2 as usize])),
            _ => repeated.map_or(Ok(header), Err),
        }
    }

    /// The row's cell in `column`, which is empty if the file has no such column.
    pub fn cell<'a>(&self, row: &'a Rows, column: Column) -> &'a str {
        self.places[column as usize].map_or("", |index| row.cell(index))
    }

    pub fn width(&self) -> usize {
        self.is_titled.len()
    }

    pub fn has_title(&self, index: usize) -> bool {
        self.is_titled.get(index) == Some(&true)
    }

    pub fn uses(&self, index: usize) -> bool {
        self.places.contains(&Some(index))
    }

    /// Whether the last column is free text, where a stray delimiter would go unnoticed.
    pub fn ends_in_text(&self) -> bool {
        self.places[..=Column::Player2 as usize].contains(&Some(self.width() - 1))
    }
}

fn column(title: &str) -> Option<Column> {
    Some(match squeeze(title).as_str() {
        "id" | "gameid" => Column::Id,
        "playedat" => Column::PlayedAt,
        "player1" => Column::Player1,
        "player2" => Column::Player2,
        "mode" | "gamemode" => Column::Mode,
        "result" => Column::Result,
        "player1moves" => Column::Moves1,
        "player2moves" => Column::Moves2,
        _ => return None,
    })
}
