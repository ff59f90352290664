//! A cursor over a file's rows, which keeps count of lines.

use std::io::Cursor;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::CsvError;

/// The widest sheet that Excel or `LibreOffice` saves.
const MAX_COLUMNS: usize = 16_384;

pub struct Rows {
    reader: Reader<Cursor<String>>,
    record: StringRecord,
    line: usize,
}

impl Rows {
    pub fn new(text: &str, delimiter: u8) -> Result<Self, CsvError> {
        let (text, mark) = (text.replace("\r\n", "\n").replace('\r', "\n"), char::from(delimiter));
        if let Some(index) = text.lines().position(|it| it.matches(mark).count() >= MAX_COLUMNS) {
            return Err(CsvError::TooManyColumns(index + 1));
        }
        // People type a space before a quoted cell, and the parser would take its quotes as text.
        let text = text.split_inclusive([mark, '\n']).map(|cell| {
            let bare = cell.trim_start_matches(|it| it != mark && matches!(it, ' ' | '\t'));
            let is_quoted = bare.starts_with('"')
                && !bare.starts_with("\"\"")
                && (bare.matches('"').count() % 2 == 1
                    || bare.trim_end_matches(mark).trim_end().ends_with('"'));
            if is_quoted { bare } else { cell }
        });
        let text = Cursor::new(text.chain(["\n"]).collect());
        let mut parser = ReaderBuilder::new();
        let reader =
            parser.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text);
        Ok(Self { reader, record: StringRecord::new(), line: 0 })
    }

    /// Moves to the next row, and says whether there is one.
    pub fn advance(&mut self) -> Result<bool, CsvError> {
        let start = self.reader.position().clone();
        // Text in memory, with rows of any width, gives the parser nothing to refuse.
        let has_row = self.reader.read_record(&mut self.record).is_ok_and(|has_row| has_row);
        let [from, to, line] = [start.byte(), self.reader.position().byte(), start.line()]
            .map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        let written = self.reader.get_ref().get_ref().get(from..to).unwrap_or_default();
        self.line = line + written.bytes().take_while(|&byte| byte == b'\n').count();
        if self.width() > MAX_COLUMNS {
            return Err(CsvError::TooManyColumns(self.line));
        }
        // A stray quotation mark swallows the next rows, into a cell that was never quoted whole.
        let mut rest = written;
        for cell in self.record.iter().filter(|cell| cell.contains('\n')) {
            let quoted = format!("\"{}", cell.trim_end().replace('"', "\"\""));
            let after = rest.split_once(&quoted).map(|(_, after)| after.trim_start());
            rest =
                after.and_then(|it| it.strip_prefix('"')).ok_or(CsvError::OpenQuote(self.line))?;
        }
        Ok(has_row)
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn width(&self) -> usize {
        self.record.len()
    }

    /// A cell without its padding. Past the end of the row, cells are empty.
    pub fn cell(&self, index: usize) -> &str {
        let is_padding = |it: char| it.is_whitespace() || matches!(it, '\u{FEFF}' | '\u{1A}');
        let cell = self.record.get(index).unwrap_or_default().trim_matches(is_padding);
        if cell == "\"\"" { "" } else { cell }
    }

    /// The places of the cells that have something in them.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.width()).filter(|&index| !self.cell(index).is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }
}
