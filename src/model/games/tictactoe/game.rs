//! Tic-tac-toe as a match plays it: the seats take turns at X.

use super::{Board, Matchup, Side, Square};
use crate::model::game::{Game, History, Step, Turn};
use crate::model::lineup::Lineup;
use crate::model::results::Finished;
use crate::model::seat::Seat;

#[derive(Clone, Debug)]
pub struct Seated {
    /// The seat that plays X, which is the matchup's first side.
    pub x: Seat,
    pub current: Matchup,
}

impl Game for Seated {
    /// A square's number.
    type Move = u8;

    fn start(lineup: &Lineup, history: &History) -> Option<Self> {
        let x = if history.games % 2 == 1 { lineup.starter.other() } else { lineup.starter };
        let sides = [x, x.other()].map(|seat| Side::Human(lineup.names[seat].clone()));
        Some(Self { x, current: Matchup { sides, game: Board::default() } })
    }

    fn waits_for(&self) -> Turn {
        let seats = [self.x, self.x.other()];
        self.current.game.turn().map_or(Turn::Nobody, |mark| Turn::Seat(seats[mark]))
    }

    fn play(mut self, step: Step<u8>) -> Option<Self> {
        let Step::One(number) = step else { return None };
        self.current.game.play(Square::all().find(|it| it.number() == number)?).ok()?;
        Some(self)
    }

    fn results(&self) -> Vec<Finished> {
        Vec::from_iter(self.current.finished())
    }
}
