//! A game together with who is playing it. People and computers go through the one loop.

use serde::{Deserialize, Serialize};

use super::{Board, Level, Square};
use crate::model::{Dice, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// A person against the computer.
    Single,
    TwoPlayer,
    Computers,
}

impl Mode {
    /// In the order of the menu.
    pub const ALL: [Self; 3] = [Self::Single, Self::TwoPlayer, Self::Computers];

    /// The mode as a CSV file spells it.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    #[serde(rename = "person")]
    Human(Name),
    Computer(Level),
}

impl Side {
    /// The name on the screen and in the record.
    pub fn name(&self) -> Name {
        match self {
            Self::Human(name) => name.clone(),
            Self::Computer(level) => Name::computer_at((*level).into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Matchup {
    /// X, then O.
    pub sides: [Side; 2],
    #[serde(rename = "moves")]
    pub game: Board,
}

impl Matchup {
    pub fn mode(&self) -> Mode {
        match self.sides {
            [Side::Human(_), Side::Human(_)] => Mode::TwoPlayer,
            [Side::Computer(_), Side::Computer(_)] => Mode::Computers,
            _ => Mode::Single,
        }
    }

    /// Whose move it is, unless the game has ended.
    pub fn mover(&self) -> Option<&Side> {
        self.game.turn().map(|seat| &self.sides[seat])
    }

    /// The game before the last move that a person made. A finished game stays finished.
    pub fn undone(&self) -> Option<Board> {
        self.game.turn()?;
        let is_human = |length: &usize| matches!(self.sides[length % 2], Side::Human(_));
        (0..self.game.moves().len()).rfind(is_human).map(|length| self.game.rewound(length))
    }

    /// The computer's move, if it is the computer's turn.
    pub(super) fn computers_move(&self, dice: &mut dyn Dice) -> Option<Square> {
        let Side::Computer(level) = self.mover()? else { return None };
        dice.choose(&level.candidates(&self.game)).copied()
    }
}
