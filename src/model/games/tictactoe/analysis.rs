//! Statistics of the squares that one player chose.

use serde::{Deserialize, Serialize};

use super::{Board, Entry, Mode, Square};
use crate::model::{Name, Seat, Tally};

/// Whose moves to count, in which games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    pub seat: Seat,
    /// Only games in which that player had this name, in any case.
    pub name: Option<Name>,
    pub mode: Option<Mode>,
    pub skips_computers: bool,
}

impl Filter {
    pub fn all(seat: Seat) -> Self {
        Self { seat, name: None, mode: None, skips_computers: false }
    }

    pub(super) fn has_mode(&self, entry: &Entry) -> bool {
        self.mode.is_none_or(|mode| entry.mode == Some(mode))
            && !(self.skips_computers && entry.mode == Some(Mode::Computers))
    }
}

/// How often each square was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread(pub [u32; 9]);

impl Spread {
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The mean square number, if any move was counted.
    pub fn mean(&self) -> Option<f64> {
        let sum: u32 = (1..).zip(self.0).map(|(number, count)| number * count).sum();
        (sum > 0).then(|| f64::from(sum) / f64::from(self.total()))
    }

    /// The middle square number, or the mean of the middle two.
    pub fn median(&self) -> Option<f64> {
        let last = self.total().checked_sub(1)?;
        let at = |place: u32| {
            let mut seen = 0;
            Square::all().find(|square| {
                seen += self.0[square.index()];
                seen > place
            })
        };
        Some(f64::from(at(last / 2)?.number() + at(last.div_ceil(2))?.number()) / 2.0)
    }

    /// Every square that was chosen most often.
    pub fn modes(&self) -> Vec<Square> {
        let most = self.0.into_iter().fold(1, u32::max);
        Square::all().filter(|square| self.0[square.index()] == most).collect()
    }
}

/// One player's figures over the games that pass a [`Filter`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// How those games ended for the player.
    pub games: Tally,
    /// The player's first to fifth moves. Player 2 never has a fifth.
    pub moves: [Spread; 5],
    /// All of the player's moves together.
    pub overall: Spread,
    /// How the games ended for the player, by the square that X opened on.
    pub openings: [Tally; 9],
}

impl Analysis {
    pub(super) fn count(&mut self, game: Board, seat: Seat) {
        let (Some(ending), Some(opening)) = (game.ending(), game.moves().next()) else { return };
        self.games.record(ending.outcome(seat));
        self.openings[opening.index()].record(ending.outcome(seat));
        for (spread, square) in self.moves.iter_mut().zip(game.moves_of(seat)) {
            spread.0[square.index()] += 1;
            self.overall.0[square.index()] += 1;
        }
    }
}
