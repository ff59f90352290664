//! Finding the header row, the delimiter, and where each column is.

use super::CsvError;
use super::cells::squeeze;
use super::rows::Rows;

/// How many rows of titles and notes may stand above the header.
const MAX_TITLE_ROWS: usize = 100;

/// Each with the title that is written, and with what a title may be once it is [`squeeze`]d.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    #[strum(to_string = "id", serialize = "gameid")]
    Id,
    #[strum(to_string = "played_at", serialize = "playedat")]
    PlayedAt,
    #[strum(to_string = "player_1", serialize = "player1")]
    Player1,
    #[strum(to_string = "player_2", serialize = "player2")]
    Player2,
    #[strum(to_string = "mode", serialize = "gamemode")]
    Mode,
    Result,
    #[strum(to_string = "player_1_moves", serialize = "player1moves")]
    Moves1,
    #[strum(to_string = "player_2_moves", serialize = "player2moves")]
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
            if let Ok(column) = squeeze(row.cell(index)).parse::<Column>()
                && header.places[column as usize].replace(index).is_some()
            {
                repeated = Some(CsvError::RepeatedColumn(column.into()));
            }
        }
        match header.places {
            [.., None, None] => Err(CsvError::NoHeader),
            [.., None, _] => Err(CsvError::MissingColumn(Column::Moves1.into())),
            [.., None] => Err(CsvError::MissingColumn(Column::Moves2.into())),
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
