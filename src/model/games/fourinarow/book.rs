//! Verdicts that take too long to find in play. `scripts/make-book` works them out.
//!
//! Stored, it is a walk through the tree of games, in pairs of bytes. The first is a move: eight
//! times the number of moves that are kept of the last line, plus the column. The second is eight
//! times the outcome (1 won, 2 tied, 3 lost, or 0 for a position on the way), plus the best column.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fnv::FnvHashMap;

use super::cells::COLUMNS;
use super::{Position, Verdict};
use crate::model::Outcome;

/// No position in it has fewer.
pub(super) const FEWEST_CELLS_LEFT: i32 = 29;
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::Won), Some(Outcome::Tied), Some(Outcome::Lost)];

static OWN: LazyLock<Book> = LazyLock::new(|| Book::read(include_bytes!("book.bin")));

/// By key, with each column as it is in the position that has that as its plain key.
#[derive(Clone, Debug, Default)]
pub struct Book(FnvHashMap<u64, Verdict>);

impl Book {
    pub fn own() -> &'static Self {
        &OWN
    }

    pub fn verdict(&self, position: Position) -> Option<Verdict> {
        self.0.get(&position.key()).map(|&verdict| turned(position, verdict))
    }

    pub fn insert(&mut self, position: Position, verdict: Verdict) {
        self.0.insert(position.key(), turned(position, verdict));
    }

    /// The stored form of the verdicts that follow these lines of play.
    pub fn write(verdicts: &BTreeMap<Vec<u8>, Verdict>) -> Vec<u8> {
        let (mut bytes, mut last) = (Vec::new(), &[][..]);
        for line in verdicts.keys() {
            let kept = line.iter().zip(last).take_while(|(one, other)| one == other).count();
            for (moves, &column) in (0..).zip(line).skip(kept) {
                let verdict = verdicts.get(&line[..=usize::from(moves)]);
                let outcome = verdict.map(|it| it.outcome);
                let code = (0..).zip(OUTCOMES).find(|it| it.1 == outcome).map_or(0, |it| it.0);
                bytes.extend([8 * moves + column, 8 * code + verdict.map_or(0, |it| it.column)]);
            }
            last = line;
        }
        bytes
    }

    pub fn read(bytes: &[u8]) -> Self {
        let (mut book, mut line) = (Self::default(), vec![Position::default()]);
        for &[step, verdict] in bytes.as_chunks().0 {
            line.truncate(usize::from(step / 8) + 1);
            let Some(position) = line.last().and_then(|it| it.after_column(step % 8)) else {
                break;
            };
            line.push(position);
            if let Some(&Some(outcome)) = OUTCOMES.get(usize::from(verdict / 8)) {
                book.insert(position, Verdict { outcome, column: verdict % 8 });
            }
        }
        book
    }
}

fn turned(position: Position, verdict: Verdict) -> Verdict {
    let is_mirrored = position.key() != position.plain_key();
    let column = if is_mirrored { COLUMNS - 1 - verdict.column } else { verdict.column };
    Verdict { column, ..verdict }
}
