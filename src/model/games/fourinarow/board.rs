//! The moves of one game, and the rules that allow them.

use super::Position;
use super::cells::{self, COLUMNS, DIRECTIONS};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// From 0.
    columns: Vec<u8>,
    position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchColumn,
    Full,
    /// The game is over, or the move is someone else's.
    NotNow,
}

impl Board {
    /// Drops a disc. People, links and rooms all number the columns from 1.
    pub fn play(&mut self, number: u8) -> Result<(), Refusal> {
        let column =
            number.checked_sub(1).filter(|&it| it < COLUMNS).ok_or(Refusal::NoSuchColumn)?;
        if self.is_over() {
            return Err(Refusal::NotNow);
        }
        self.position = self.position.after_column(column).ok_or(Refusal::Full)?;
        self.columns.push(column);
        Ok(())
    }

    pub fn columns(&self) -> &[u8] {
        &self.columns
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    /// Whether the last move made a four.
    pub fn is_won(&self) -> bool {
        cells::has_four(self.position.other())
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.position.empty() == 0
    }

    /// The numbers, from 0, of the moves whose discs are in `column`, lowest first.
    pub fn stack(&self, column: u8) -> impl Iterator<Item = usize> {
        self.columns.iter().enumerate().filter(move |&(_, &it)| it == column).map(|(turn, _)| turn)
    }

    /// The column and row of both ends of each four.
    pub fn fours(&self) -> impl Iterator<Item = [(u8, u8); 2]> {
        DIRECTIONS.into_iter().flat_map(|step| {
            let firsts = cells::each(cells::fours_along(self.position.other(), step));
            firsts.map(move |first| [first, first << (3 * step)].map(cells::place_of))
        })
    }

    /// As it stood after so many moves.
    pub fn rewound(&self, moves: usize) -> Self {
        let columns: Vec<_> = self.columns.iter().copied().take(moves).collect();
        let after = |position: Position, &column| position.after_column(column).unwrap_or(position);
        Self { position: columns.iter().fold(Position::default(), after), columns }
    }
}
