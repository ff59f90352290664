//! What the other player is sure of, just by answering each move in the same column.
//!
//! That shares out the empty cells by rows, as in Victor Allis's rules for this game (1988). A
//! column's lowest empty cell is *loose* if it has no partner below it. Loose cells answer each other.

use super::super::Position;
use super::super::cells::{self, EVEN_ROWS, ODD_ROWS, above, has_four};
use super::table::BEYOND;

/// The most that the player to move can score, as far as this shows. `threats` are the other's.
#[inline]
pub fn ceiling(position: Position, threats: u64, is_first_to_move: bool) -> i32 {
    let (empty, playable) = (position.empty(), position.playable());
    let waiting = threats & !playable;
    // Whether the mover, who is left with the cells of `rows`, can make no four.
    let is_held = |rows: u64| {
        let reached = position.own | (empty & rows & !above(waiting & !rows));
        let loose = playable & !rows;
        let but_one = loose & loose.wrapping_sub(1);
        let with_others = if cells::are_several(but_one) { loose } else { loose ^ but_one };
        !has_four(reached | but_one) && !has_four(reached | with_others)
    };
    if is_first_to_move {
        let others = position.other() | (empty & EVEN_ROWS & !playable);
        return if is_held(ODD_ROWS) { -i32::from(has_four(others)) } else { BEYOND };
    }
    // The first player can answer every move only if a threat in an odd row keeps a column unfilled.
    let odd = waiting & ODD_ROWS;
    let wins = |threat| is_held(ODD_ROWS ^ cells::column(cells::column_of(threat)));
    if cells::each(odd & !above(odd)).any(wins) {
        return -1;
    }
    if has_four(position.own | empty) { BEYOND } else { 0 }
}
