//! The discs on the board, as the player to move sees them.

use serde::{Deserialize, Serialize};

use super::cells::{self, BOARD, BOTTOM};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub(super) own: u64,
    pub(super) all: u64,
}

impl Position {
    /// `None` if that column, from 0, is full or is not there.
    pub fn after_column(self, column: u8) -> Option<Self> {
        let cell = (column < cells::COLUMNS).then(|| self.playable() & cells::column(column))?;
        (cell != 0).then(|| self.after(cell))
    }

    pub fn can_win_at_once(self) -> bool {
        self.own_threats() & self.playable() != 0
    }

    /// The same for a position and its mirror image, and for no other.
    pub fn key(self) -> u64 {
        self.plain_key().min(cells::mirrored(self.plain_key()))
    }

    /// Each column has the mover's discs, and one more bit just above its top disc.
    pub(super) const fn plain_key(self) -> u64 {
        self.own + self.all + BOTTOM
    }

    pub(super) const fn after(self, cell: u64) -> Self {
        Self { own: self.other(), all: self.all | cell }
    }

    pub(super) const fn other(self) -> u64 {
        self.own ^ self.all
    }

    pub(super) const fn empty(self) -> u64 {
        BOARD ^ self.all
    }

    pub(super) const fn cells_left(self) -> i32 {
        self.empty().count_ones().cast_signed()
    }

    pub(super) const fn playable(self) -> u64 {
        (self.all + BOTTOM) & BOARD
    }

    pub(super) const fn own_threats(self) -> u64 {
        cells::threats(self.own) & self.empty()
    }

    pub(super) const fn other_threats(self) -> u64 {
        cells::threats(self.other()) & self.empty()
    }

    /// The moves after which none of the other's `threats` can be played.
    pub(super) const fn safe_moves(self, threats: u64) -> u64 {
        let forced = self.playable() & threats;
        let moves = if forced == 0 { self.playable() } else { forced };
        if cells::are_several(forced) { 0 } else { moves & !(threats >> 1) }
    }
}
