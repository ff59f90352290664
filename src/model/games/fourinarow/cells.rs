//! Sets of cells as bits. Each column is a byte, with its lowest cell in the lowest bit.

pub const COLUMNS: u8 = 7;
pub const ROWS: u8 = 6;
/// The columns, from the middle outwards.
pub const MIDDLE_FIRST: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

pub const BOTTOM: u64 = 0x0001_0101_0101_0101;
pub const BOARD: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows.
pub const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub const EVEN_ROWS: u64 = BOTTOM * 0b10_1010;

/// The steps in bits along a line: up, across, and the two diagonals.
pub const DIRECTIONS: [u8; 4] = [1, 8, 7, 9];

pub const fn column(index: u8) -> u64 {
    0b11_1111 << (8 * index)
}

/// Its column and its row.
pub const fn place_of(cell: u64) -> (u8, u8) {
    let [bit, ..] = cell.trailing_zeros().to_le_bytes();
    (bit / 8, bit % 8)
}

pub const fn column_of(cell: u64) -> u8 {
    place_of(cell).0
}

/// Each of `cells` on its own, lowest bit first.
pub fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub const fn are_several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

pub const fn mirrored(cells: u64) -> u64 {
    cells.swap_bytes() >> 8
}

/// The first cell of each four that `cells` has along `step`.
pub const fn fours_along(cells: u64, step: u8) -> u64 {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

pub fn has_four(cells: u64) -> bool {
    DIRECTIONS.iter().fold(0, |all, &step| all | fours_along(cells, step)) != 0
}

/// The cells, taken or not, that would give `discs` a four along `step`.
pub const fn threats_along(discs: u64, step: u8) -> u64 {
    let two_before = (discs << step) & (discs << (2 * step));
    let two_after = (discs >> step) & (discs >> (2 * step));
    (two_before & ((discs << (3 * step)) | (discs >> step)))
        | (two_after & ((discs >> (3 * step)) | (discs << step)))
}

/// The same along any line. No empty cell has a disc above it.
pub const fn threats(discs: u64) -> u64 {
    let on_top = (discs << 1) & (discs << 2) & (discs << 3);
    on_top | threats_along(discs, 8) | threats_along(discs, 7) | threats_along(discs, 9)
}

/// Every cell that is above one of `cells`.
pub const fn above(cells: u64) -> u64 {
    // The spare bit on top of each column stops the borrow.
    let capped = cells | BOTTOM << 7;
    !(capped ^ (capped - BOTTOM)) & BOARD
}
