//! The computer's three levels, and the search behind the best of them and the hint.

use serde::{Deserialize, Serialize};

use super::{Board, Ending, Square};
use crate::model::Outcome;

/// How well the computer plays. Among equally good squares it picks uniformly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Any free square.
    #[default]
    Easy,
    /// Takes a win and blocks a threat, but sees no fork coming.
    Medium,
    /// Never loses.
    Perfect,
}

impl Level {
    /// From the weakest up.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Perfect];

    /// The squares that this level thinks best.
    pub fn candidates(self, game: &Board) -> Vec<Square> {
        let depth = match self {
            Self::Easy => 0,
            Self::Medium => 2,
            Self::Perfect => 9,
        };
        let worth = |next: Board| match (self, next.ending()) {
            (Self::Easy, _) => 0,
            // A win now is better than a certain one later.
            (_, Some(ending)) => 2 * i8::from(ending != Ending::Tie),
            (_, None) => -value(&next, depth - 1, -1, 1),
        };
        let options: Vec<_> =
            Square::all().filter_map(|at| Some((at, worth(game.after(at)?)))).collect();
        let best = options.iter().map(|&(_, worth)| worth).max();
        options.into_iter().filter(|&(_, worth)| Some(worth) == best).map(|(at, _)| at).collect()
    }
}

/// What playing `square` leads to for the mover, if both sides then play perfectly.
pub fn prospect(game: &Board, square: Square) -> Option<Outcome> {
    Some(match value(&game.after(square)?, 9, -1, 1) {
        0 => Outcome::Tied,
        ..0 => Outcome::Won,
        _ => Outcome::Lost,
    })
}

/// Negamax with alpha-beta pruning: 1, 0 or -1 for the side to move, looking `depth` moves ahead.
fn value(game: &Board, depth: u8, mut floor: i8, ceiling: i8) -> i8 {
    match game.ending() {
        Some(Ending::Win(..)) => return -1,
        Some(Ending::Tie) => return 0,
        None if depth == 0 => return 0,
        None => {}
    }
    for next in Square::all().filter_map(|square| game.after(square)) {
        floor = floor.max(-value(&next, depth - 1, -ceiling, -floor));
        if floor >= ceiling {
            break;
        }
    }
    floor
}
