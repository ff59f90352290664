//! Tic-tac-toe as a match plays it. Two people take turns at X.

use super::{Board, Level, Matchup, Refusal, Side, Square};
use crate::model::results::Finished;
use crate::model::{Game, History, Lineup, Seat, Step, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seated {
    /// The seat that plays X, which is the matchup's first side.
    pub x: Seat,
    pub matchup: Matchup,
}

impl Game for Seated {
    type Options = ();
    /// A square's number.
    type Move = u8;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, (): &(), history: &History) -> Option<Self> {
        let swaps = history.games % 2 == 1 && lineup.computers.is_blank();
        let x = if swaps { lineup.starter.other() } else { lineup.starter };
        let [first, second] = [x, x.other()].map(|seat| match lineup.computers[seat] {
            Some(level) => Level::of(level).map(Side::Computer),
            None => Some(Side::Human(lineup.names[seat].clone())),
        });
        Some(Self { x, matchup: Matchup { sides: [first?, second?], game: Board::default() } })
    }

    fn waits_for(&self) -> Turn {
        let seats = [self.x, self.x.other()];
        self.matchup.game.turn().map_or(Turn::Nobody, |mark| Turn::of(seats[mark]))
    }

    fn play(&mut self, step: Step<u8>) -> Result<(), Refusal> {
        let Step::One(number) = step else { return Err(Refusal::NotNow) };
        let square = Square::all().find(|it| it.number() == number).ok_or(Refusal::NotASquare)?;
        Ok(self.matchup.game.play(square)?)
    }

    fn results(&self) -> Vec<Finished> {
        Vec::from_iter(self.matchup.finished())
    }
}
