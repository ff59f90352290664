//! The exact worth of any position. `docs/four-in-a-row.md` has the methods.
//!
//! A score is 0 for a draw. Otherwise it is 22 less the winner's discs at the end, and is positive
//! if the winner is the player to move.

mod follow_up;
mod order;
mod search;
mod table;

pub(super) use order::LINES_THROUGH;
use std::cell::RefCell;

use order::Moves;
use serde::{Deserialize, Serialize};
use table::{BEYOND, Table};

use super::cells::{self, MIDDLE_FIRST};
use super::{Book, Position};
use crate::model::Outcome;

/// While more cells than this are left, the quickest win can take too long to find. It then looks
/// only `NEAR` moves ahead for one, and otherwise is content with any.
const CROWDED: i32 = 26;
const NEAR: i32 = 5;

/// How the game ends for the player to move if nobody errs, and a move that keeps it so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// From 0.
    pub column: u8,
}

/// It takes only positions whose game is not over.
pub struct Solver<'book> {
    book: &'book Book,
    table: Table,
    nodes: u64,
}

/// Lends this thread's solver, which has the book, and remembers its earlier searches.
pub(super) fn with_own_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static SOLVER: RefCell<Solver<'static>> = RefCell::new(Solver::new(Book::own())));
    SOLVER.with_borrow_mut(|solver| work(solver))
}

const fn bounds(outcome: Outcome) -> (i32, i32) {
    match outcome {
        Outcome::Won => (1, BEYOND),
        Outcome::Tied => (0, 0),
        Outcome::Lost => (-BEYOND, -1),
    }
}

impl<'book> Solver<'book> {
    pub fn new(book: &'book Book) -> Self {
        Self { book, table: Table::new(), nodes: 0 }
    }

    /// How many positions it has searched.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn forget(&mut self) {
        self.table.clear();
    }

    pub fn score(&mut self, position: Position) -> i32 {
        let left = position.cells_left();
        let (mut least, mut most) = (-left / 2, (left + 1) / 2);
        if position.can_win_at_once() {
            return most;
        }
        while least < most {
            // A goal far from nought is cheap to settle, so it closes in from outside.
            let middle = least + (most - least) / 2;
            let bar = if middle <= 0 { middle.min(least / 2) } else { middle.max(most / 2) };
            let found = self.search(position, position.other_threats(), left, bar + 1);
            if found > bar { least = found } else { most = found }
        }
        least
    }

    /// Its move wins soonest, or loses latest, as far as is quick to find.
    pub fn verdict(&mut self, position: Position) -> Verdict {
        let left = position.cells_left();
        let reach = if left > CROWDED { NEAR } else { left };
        let mut wins = (1..=(left + 1) / 2).rev().zip(0..reach);
        if let Some(column) = wins.find_map(|(goal, _)| self.reaching(position, goal)) {
            return Verdict { outcome: Outcome::Won, column };
        }
        let verdict = self.book.verdict(position).unwrap_or_else(|| self.plain_verdict(position));
        let losses = (1 - left / 2..0).zip(0..reach).filter(|_| verdict.outcome == Outcome::Lost);
        let latest = losses.map_while(|(goal, _)| self.reaching(position, goal)).last();
        Verdict { column: latest.unwrap_or(verdict.column), ..verdict }
    }

    /// The same with no care for how soon it ends.
    pub fn plain_verdict(&mut self, position: Position) -> Verdict {
        let (outcome, column) = match self.reaching(position, 0) {
            Some(holding) => match self.reaching(position, 1) {
                Some(winning) => (Outcome::Won, winning),
                None => (Outcome::Tied, holding),
            },
            None => (Outcome::Lost, last_stand(position)),
        };
        Verdict { outcome, column }
    }

    /// The column of a move that scores `goal` or more.
    fn reaching(&mut self, position: Position, goal: i32) -> Option<u8> {
        let (left, threats) = (position.cells_left(), position.other_threats());
        if let Some(win) = cells::each(position.own_threats() & position.playable()).next() {
            return Some(cells::column_of(win));
        }
        let mut moves = Moves::new(position, threats, left % 2 == 0);
        for column in MIDDLE_FIRST {
            for cell in cells::each(position.safe_moves(threats) & cells::column(column)) {
                moves.add(cell, position.after(cell).other_threats());
            }
        }
        let mut in_order = moves.in_order().iter();
        let found = in_order.find(|it| {
            -self.search(position.after(it.cell), it.threats, left - 1, 1 - goal) >= goal
        });
        found.map(|it| cells::column_of(it.cell))
    }
}

/// A move that does not lose at once, or else one that at least blocks.
fn last_stand(position: Position) -> u8 {
    let (threats, playable) = (position.other_threats(), position.playable());
    let choices = [position.safe_moves(threats), playable & threats, playable];
    let moves = choices.into_iter().find(|&it| it != 0).unwrap_or_default();
    MIDDLE_FIRST.into_iter().find(|&it| moves & cells::column(it) != 0).unwrap_or_default()
}
