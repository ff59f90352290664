//! Works out Four in a row's opening book, on every core, and prints it. `scripts/make-book` runs it.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use parlour::model::games::fourinarow::{Book, Position, Solver, Verdict};
use rayon::prelude::*;

/// Every position is solved up to so many discs, and those that perfect play meets up to `DEEPEST`.
const WIDEST: usize = 8;
const DEEPEST: usize = 13;
/// A position that takes a smaller search than this is left to be solved in play.
const HARD: u64 = 40_000;
/// Neighbouring lines share much of their search, so a core takes this many together.
const RUN: usize = 500;

#[derive(Clone, Default)]
struct Line {
    columns: Vec<u8>,
    position: Position,
}

impl Line {
    fn after(&self, column: u8) -> Option<Self> {
        let position = self.position.after_column(column)?;
        Some(Self { columns: [&self.columns[..], &[column]].concat(), position })
    }
}

/// One line to each position that follows, but for those that are won at once.
fn next(lines: &[Line]) -> Vec<Line> {
    let mut seen = HashSet::new();
    let all = lines.iter().flat_map(|line| (0..7).filter_map(|column| line.after(column)));
    all.filter(|it| !it.position.can_win_at_once() && seen.insert(it.position.key())).collect()
}

/// Each line's verdict, and whether it was hard to find.
fn solve<'book>(
    lines: &[Line],
    book: &'book Book,
    judge: impl Fn(&mut Solver<'book>, Position) -> Verdict + Sync,
) -> Vec<(Verdict, bool)> {
    let runs = lines.par_chunks(RUN).flat_map_iter(|run| {
        let (mut solver, judge) = (Solver::new(book), &judge);
        run.iter().map(move |line| {
            let before = solver.nodes();
            (judge(&mut solver, line.position), solver.nodes() - before > HARD)
        })
    });
    let verdicts = runs.collect();
    eprintln!(
        "{} positions of {} discs",
        lines.len(),
        lines.first().map_or(0, |it| it.columns.len())
    );
    verdicts
}

fn main() -> io::Result<()> {
    let mut levels = vec![vec![Line::default()]];
    for discs in 0..WIDEST {
        levels.push(next(&levels[discs]));
    }
    let (mut book, mut kept) = (Book::default(), BTreeMap::new());
    for lines in levels.iter().rev() {
        let solved = solve(lines, &book, Solver::plain_verdict);
        for (line, (verdict, is_hard)) in lines.iter().zip(solved) {
            book.insert(line.position, verdict);
            if is_hard || line.columns.len() < WIDEST {
                kept.insert(line.columns.clone(), verdict);
            }
        }
    }
    // The positions in which the perfect player has the move, as the first player and the second.
    let mut met = [levels[0].clone(), levels[1].clone()];
    for discs in 0..=DEEPEST {
        let lines = &mut met[discs % 2];
        let mut played = Vec::new();
        for (line, (verdict, is_hard)) in lines.iter().zip(solve(lines, &book, Solver::verdict)) {
            if is_hard && discs > WIDEST {
                kept.insert(line.columns.clone(), verdict);
            }
            played.extend(line.after(verdict.column));
        }
        *lines = next(&played);
    }
    io::stdout().write_all(&Book::write(&kept))
}
