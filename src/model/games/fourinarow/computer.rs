//! The computer's move. Below Perfect it errs as people do: it looks only so far ahead, and it
//! overlooks lines, the slanting ones most.

use serde::{Deserialize, Serialize};

use super::Position;
use super::cells::{self, DIRECTIONS, EVEN_ROWS, MIDDLE_FIRST, ODD_ROWS};
use super::solver::{LINES_THROUGH, with_own_solver};
use crate::model::work::Task;
use crate::model::{Dice, Level, SeededDice};

const WIN: i32 = 10_000;

/// Its answer is a column's number.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Choice {
    pub position: Position,
    pub level: Level,
    pub seed: u64,
}

struct Habits {
    /// Counting both sides' moves.
    foresight: i32,
    /// How often in 100 it thinks of lines in each of the `DIRECTIONS`.
    notices: [u32; 4],
    /// How much its liking for a move may stray.
    whim: u32,
}

const EASY: Habits = Habits { foresight: 1, notices: [12, 10, 5, 5], whim: 400 };
const MEDIUM: Habits = Habits { foresight: 2, notices: [97, 90, 75, 75], whim: 16 };
const EXPERT: Habits = Habits { foresight: 6, notices: [100, 99, 95, 95], whim: 5 };

impl Task for Choice {
    const NAME: &str = "four in a row choice";
    type Answer = u8;

    fn run(self) -> u8 {
        let Self { position, level, seed } = self;
        let habits = match level {
            Level::Perfect => return 1 + with_own_solver(|it| it.verdict(position)).column,
            Level::Expert => EXPERT,
            Level::Medium => MEDIUM,
            _ => EASY,
        };
        let mut dice = SeededDice::new(seed);
        let sight = Sight(habits.notices.map(|percent| dice.below(100) < percent));
        // Only a beginner misses a four of its own.
        let own_sight = if level == Level::Easy { sight } else { Sight([true; 4]) };
        let wins = own_sight.threats(position.own) & position.playable();
        let liking = |&cell: &u64| {
            let worth = -sight.worth(position.after(cell), habits.foresight - 1, -2 * WIN, 2 * WIN);
            if cell & wins == 0 { worth + dice.below(habits.whim).cast_signed() } else { 2 * WIN }
        };
        1 + moves(position).max_by_key(liking).map_or(0, cells::column_of)
    }
}

fn moves(position: Position) -> impl Iterator<Item = u64> {
    MIDDLE_FIRST.map(|it| position.playable() & cells::column(it)).into_iter().filter(|&it| it != 0)
}

/// Which of the `DIRECTIONS` are thought of, for one move.
#[derive(Clone, Copy)]
struct Sight([bool; 4]);

impl Sight {
    fn threats(self, discs: u64) -> u64 {
        let seen = DIRECTIONS.into_iter().zip(self.0).filter(|&(_, is_seen)| is_seen);
        seen.fold(0, |all, (step, _)| all | cells::threats_along(discs, step))
    }

    /// To the player to move, by alpha-beta between `least` and `most`.
    fn worth(self, position: Position, depth: i32, mut least: i32, most: i32) -> i32 {
        if self.threats(position.own) & position.playable() != 0 {
            return WIN + depth;
        } else if position.empty() == 0 {
            return 0;
        } else if depth == 0 {
            let own_rows = if position.cells_left() % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
            let standing = |discs, rows| self.standing(discs, position.empty(), rows);
            return standing(position.own, own_rows) - standing(position.other(), !own_rows);
        }
        for cell in moves(position) {
            least = least.max(-self.worth(position.after(cell), depth - 1, -most, -least));
            if least >= most {
                break;
            }
        }
        least
    }

    /// It likes the middle, and threats, above all in the `rows` that will fall to it.
    fn standing(self, discs: u64, empty: u64, rows: u64) -> i32 {
        let threats = self.threats(discs) & empty;
        let lines =
            cells::each(discs).map(|it| i32::from(LINES_THROUGH[it.trailing_zeros() as usize]));
        lines.sum::<i32>()
            + 10 * (threats.count_ones() + (threats & rows).count_ones()).cast_signed()
    }
}
