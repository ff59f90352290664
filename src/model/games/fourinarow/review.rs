//! A hint, and where a game was won or lost. Both are exact.

use serde::{Deserialize, Serialize};

use super::solver::with_own_solver;
use super::{Board, Position, Verdict};
use crate::model::Outcome;
use crate::model::work::Task;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Hint(pub Position);

impl Task for Hint {
    const NAME: &str = "four in a row hint";
    type Answer = Verdict;

    fn run(self) -> Verdict {
        with_own_solver(|solver| solver.verdict(self.0))
    }
}

/// The position before each move of a finished game, and how it ended for the last to move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review(Vec<Position>, Outcome);

/// What one move did to the game, for whoever made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub before: Verdict,
    pub after: Outcome,
}

impl Judgement {
    pub fn is_mistake(self) -> bool {
        self.after != self.before.outcome
    }

    /// The number, from 0, of the last mistake, which settled the game.
    pub fn turning_point(all: &[Self]) -> Option<usize> {
        all.iter().rposition(|it| it.is_mistake())
    }
}

impl Review {
    pub fn of(board: &Board) -> Self {
        let positions = (0..board.columns().len()).map(|moves| board.rewound(moves).position());
        Self(positions.collect(), if board.is_won() { Outcome::Won } else { Outcome::Tied })
    }
}

impl Task for Review {
    const NAME: &str = "four in a row review";
    type Answer = Vec<Judgement>;

    /// It works backwards, since what is learnt of later positions shortens the earlier searches.
    fn run(self) -> Vec<Judgement> {
        let Self(positions, mut after) = self;
        let judge = |position| {
            let before = Hint(position).run();
            Judgement { before, after: std::mem::replace(&mut after, before.outcome.reversed()) }
        };
        let mut judgements: Vec<_> = positions.into_iter().rev().map(judge).collect();
        judgements.reverse();
        judgements
    }
}
