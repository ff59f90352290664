//! Which moves to try first. The weights gave the smallest searches from a sample of openings.

use super::super::Position;
use super::super::cells::{EVEN_ROWS, ODD_ROWS};

/// How many lines of four pass through each cell, column by column.
#[rustfmt::skip]
pub const LINES_THROUGH: [u8; 56] = [
    3, 4, 5, 5, 4, 3, 0, 0,
    4, 6, 8, 8, 6, 4, 0, 0,
    5, 8, 11, 11, 8, 5, 0, 0,
    7, 10, 13, 13, 10, 7, 0, 0,
    5, 8, 11, 11, 8, 5, 0, 0,
    4, 6, 8, 8, 6, 4, 0, 0,
    3, 4, 5, 5, 4, 3, 0, 0,
];

#[derive(Clone, Copy, Default)]
pub struct Move {
    pub cell: u64,
    /// The mover's, once it is made.
    pub threats: u64,
    promise: i32,
}

/// Moves from one position, the most promising first.
pub struct Moves {
    sorted: [Move; 7],
    count: usize,
    position: Position,
    /// Where a threat of the mover's could come to something.
    useful: u64,
    /// The rows that fall to the mover as the board fills.
    own_rows: u64,
    threats_before: u64,
}

impl Moves {
    #[inline]
    pub fn new(position: Position, other_threats: u64, is_first_to_move: bool) -> Self {
        Self {
            sorted: [Move::default(); 7],
            count: 0,
            position,
            useful: !(other_threats << 1),
            own_rows: if is_first_to_move { ODD_ROWS } else { EVEN_ROWS },
            threats_before: position.own_threats(),
        }
    }

    #[inline]
    pub fn add(&mut self, cell: u64, threats: u64) {
        let (playable, useful) = (self.position.after(cell).playable(), threats & self.useful);
        let promise = 20 * useful.count_ones().cast_signed()
            + 10 * i32::from(useful & self.own_rows & !playable != 0)
            // A threat that can be blocked at once is soon spent, and so is one that is uncovered.
            - 10 * i32::from(threats & playable != 0)
            - 20 * i32::from(self.threats_before & (cell << 1) != 0)
            + 2 * i32::from(cell & EVEN_ROWS != 0)
            + i32::from(LINES_THROUGH[cell.trailing_zeros() as usize]);
        let mut place = self.count;
        while place > 0 && self.sorted[place - 1].promise < promise {
            self.sorted[place] = self.sorted[place - 1];
            place -= 1;
        }
        self.sorted[place] = Move { cell, threats, promise };
        self.count += 1;
    }

    pub fn in_order(&self) -> &[Move] {
        &self.sorted[..self.count]
    }
}
