//! What a file had that is in none of its games, so that the player can be told.

use std::collections::BTreeSet;

use super::cells::excerpt;
use super::header::Header;
use super::rows::Rows;

/// More than anyone would read in a message.
const MAX_NAMED_COLUMNS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// The first of the columns that were not used, from left to right.
    pub unused_columns: BTreeSet<UnusedColumn>,
    pub has_more_unused_columns: bool,
    /// How many rows with something in them stand above the header.
    pub title_rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UnusedColumn {
    /// From 1.
    pub number: usize,
    /// Empty if the header has none for it.
    pub title: String,
}

impl Notes {
    /// Notes the titles of a header's `row` that mean nothing to Parlour.
    pub(super) fn add_titles(&mut self, header: &Header, row: &Rows) {
        for index in row.filled().filter(|&index| !header.uses(index)) {
            self.add(index, row.cell(index));
        }
    }

    /// Notes the cells of a game's `row` that stand under no title.
    pub(super) fn add_strays(&mut self, header: &Header, row: &Rows) {
        for index in row.filled().filter(|&index| !header.has_title(index)) {
            self.add(index, "");
        }
    }

    fn add(&mut self, index: usize, title: &str) {
        self.unused_columns.insert(UnusedColumn { number: index + 1, title: excerpt(title) });
        if self.unused_columns.len() > MAX_NAMED_COLUMNS {
            self.unused_columns.pop_last();
            self.has_more_unused_columns = true;
        }
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::model::games::tictactoe::csv::NotedSheet;

    const MOVES: &str = "player_1_moves,player_2_moves";

    fn notes(text: impl AsRef<str>) -> Notes {
        NotedSheet::from_text(text.as_ref()).unwrap().notes
    }

    #[test]
    fn whatever_is_not_used_is_noted() {
        let found =
            notes(format!("Club night\n,,\ndate,player_1_name,,{MOVES},\n,,,5 1 9,2 4,,fun"));
        let columns: Vec<_> =
            found.unused_columns.iter().map(|it| (it.number, &*it.title)).collect();
        assert_eq!(columns, [(1, "date"), (2, "player_1_name"), (7, "")]);
        assert_eq!((found.title_rows, found.has_more_unused_columns), (1, false));

        assert!(notes(format!("{MOVES}{}", ",more".repeat(31))).has_more_unused_columns);
        assert_eq!(notes(format!("player_1,{MOVES}\nИван,5 1 9,2 4")), Notes::default());
    }
}
