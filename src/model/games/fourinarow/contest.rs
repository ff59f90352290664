//! Four in a row as a match plays it. The two take turns to begin.

use super::{Board, Refusal};
use crate::model::games::Variant;
use crate::model::results::{Finished, Side};
use crate::model::{Game, History, Level, Lineup, Name, Seat, Step, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub names: [Name; 2],
    pub sides: [Side; 2],
    starter: Seat,
    pub board: Board,
}

impl Contest {
    /// Whose is the move of this number, from 0.
    pub const fn mover(&self, turn: usize) -> Seat {
        if turn.is_multiple_of(2) { self.starter } else { self.starter.other() }
    }

    pub fn to_move(&self) -> Option<Seat> {
        (!self.board.is_over()).then(|| self.mover(self.board.columns().len()))
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.sides[self.to_move()?].level()
    }

    pub fn winner(&self) -> Option<Seat> {
        self.board.is_won().then(|| self.mover(self.board.columns().len()).other())
    }

    pub fn rewound(&self, moves: usize) -> Self {
        Self { board: self.board.rewound(moves), ..self.clone() }
    }
}

impl Game for Contest {
    type Options = ();
    /// A column's number.
    type Move = u8;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, (): &(), history: &History) -> Option<Self> {
        let mut levels = lineup.computers.values().flatten();
        levels.all(|level| Variant::FourInARow.levels().contains(level)).then(|| Self {
            names: lineup.names.pair(),
            sides: lineup.sides().pair(),
            starter: if history.games.is_multiple_of(2) {
                lineup.starter
            } else {
                lineup.starter.other()
            },
            board: Board::default(),
        })
    }

    fn waits_for(&self) -> Turn {
        self.to_move().map_or(Turn::Nobody, Turn::of)
    }

    fn play(&mut self, step: Step<u8>) -> Result<(), Refusal> {
        let Step::One(number) = step else { return Err(Refusal::NotNow) };
        self.board.play(number)
    }

    fn results(&self) -> Vec<Finished> {
        let finished = || Finished::won_by(self.winner(), Variant::FourInARow, self.sides.clone());
        Vec::from_iter(self.board.is_over().then(finished))
    }
}
