//! Whether a position's score reaches a goal: alpha-beta with a window of nothing.

use super::super::cells::{self, MIDDLE_FIRST};
use super::super::{Position, book};
use super::order::Moves;
use super::table::{BEYOND, Slot};
use super::{Solver, follow_up};

// With so near a `horizon`, it is quicker to search than...
const TO_USE_THE_TABLE: i32 = 6;
const TO_LOOK_UP_EVERY_MOVE: i32 = 16;
/// With so few cells left, a position's mirror image is seldom met.
const TO_TRY_THE_MIRROR: i32 = 26;

/// About how many moves it takes to settle `goal`. One that is far from nought needs an early win.
fn horizon(left: i32, goal: i32) -> i32 {
    left - 2 * (goal - 1).max(-goal)
}

fn slot(position: Position, left: i32) -> Slot {
    Slot::of(if left > TO_TRY_THE_MIRROR { position.key() } else { position.plain_key() })
}

impl Solver<'_> {
    /// A score of `goal` or more is the least that the true one can be, and any other is the most.
    ///
    /// The mover cannot win at once. `threats` are the other's, and `left` counts the empty cells.
    pub(super) fn search(&mut self, position: Position, threats: u64, left: i32, goal: i32) -> i32 {
        self.nodes += 1;
        let safe = position.safe_moves(threats);
        if safe == 0 {
            return -left / 2;
        }
        let is_first = left % 2 == 0;
        let (mut least, mut most) = (-(left - 2) / 2, (left - 1) / 2);
        if goal >= 0 && most >= goal {
            most = most.min(follow_up::ceiling(position, threats, is_first));
        }
        if least >= goal || most < goal {
            return if most < goal { most } else { least };
        }
        if !cells::are_several(safe) {
            let next = position.after(safe);
            return -self.search(next, next.other_threats(), left - 1, 1 - goal);
        }
        let slot = (horizon(left, goal) > TO_USE_THE_TABLE).then(|| slot(position, left));
        let mut narrow =
            |known: (i32, i32)| (least, most) = (least.max(known.0), most.min(known.1));
        if let Some(slot) = slot {
            narrow(self.table.bounds(slot));
        }
        if left >= book::FEWEST_CELLS_LEFT
            && let Some(verdict) = self.book.verdict(position)
        {
            narrow(super::bounds(verdict.outcome));
        }
        if least >= goal || most < goal {
            return if most < goal { most } else { least };
        }

        let nodes_before = self.nodes;
        let best = self.try_moves(position, safe, threats, left, goal).max(least);
        if let Some(slot) = slot {
            let bounds = if best >= goal { (best, most) } else { (least, best) };
            self.table.note(slot, bounds, self.nodes - nodes_before);
        }
        best
    }

    #[inline]
    fn try_moves(
        &mut self,
        position: Position,
        safe: u64,
        threats: u64,
        left: i32,
        goal: i32,
    ) -> i32 {
        let is_first = left % 2 == 0;
        let (mut moves, mut best) = (Moves::new(position, threats, is_first), -BEYOND);
        // Before any move is searched, each gets the chance to settle the matter cheaply.
        for cell in MIDDLE_FIRST.map(|column| safe & cells::column(column)) {
            if cell == 0 {
                continue;
            }
            let next = position.after(cell);
            let made = next.other_threats();
            let mut sure = if next.safe_moves(made) == 0 { (left - 1) / 2 } else { -BEYOND };
            if goal <= 1 {
                sure = sure.max(-follow_up::ceiling(next, made, !is_first));
            }
            if sure >= goal {
                return sure;
            }
            if horizon(left, goal) > TO_LOOK_UP_EVERY_MOVE {
                let (least, most) = self.table.bounds(slot(next, left - 1));
                if -most >= goal {
                    return -most;
                } else if -least < goal {
                    best = best.max(-least);
                    continue;
                }
            }
            moves.add(cell, made);
        }
        for next in moves.in_order() {
            best =
                best.max(-self.search(position.after(next.cell), next.threats, left - 1, 1 - goal));
            if best >= goal {
                break;
            }
        }
        best
    }
}
