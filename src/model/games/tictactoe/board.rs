//! The board and its rules.

use serde::{Deserialize, Serialize};

use crate::model::{Outcome, Seat};

const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

/// The letter that `seat` plays.
pub const fn mark(seat: Seat) -> &'static str {
    match seat {
        Seat::First => "X",
        Seat::Second => "O",
    }
}

/// One of the nine squares, numbered from 1 by rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).map(Self)
    }

    /// The square that a single digit names.
    pub fn parse(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [digit @ b'1'..=b'9'] => Some(Self(digit - b'0')),
            _ => None,
        }
    }

    /// From 1 to 9.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// From 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(super) fn digit(self) -> char {
        char::from(b'0' + self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This seat has these three in a row.
    Win(Seat, [Square; 3]),
    Tie,
}

impl Ending {
    pub fn outcome(self, seat: Seat) -> Outcome {
        match self {
            Self::Win(winner, _) if winner == seat => Outcome::Won,
            Self::Win(..) => Outcome::Lost,
            Self::Tie => Outcome::Tied,
        }
    }

    /// `X`, `O` or `tie`.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Win(winner, _) => mark(winner),
            Self::Tie => "tie",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Taken(Square),
    Over,
}

/// A legal sequence of moves.
///
/// ```
/// use parlour::model::games::tictactoe::{Ending, Board};
///
/// // The last move both fills the board and wins. The win counts.
/// let game = Board::from_digits("123456879").unwrap();
/// assert_eq!(game.ending().map(Ending::word), Some("X"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    /// Square numbers, then zeros.
    moves: [u8; 9],
    length: u8,
    /// For each seat, bit `n` is set when it holds square `n`.
    held: [u16; 2],
    ending: Option<Ending>,
}

impl Board {
    /// Replays moves written as one digit each, if they are legal.
    pub fn from_digits(digits: &str) -> Option<Self> {
        let mut game = Self::default();
        for index in 0..digits.len() {
            game.play(Square::parse(digits.get(index..=index)?)?).ok()?;
        }
        Some(game)
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = Square> {
        self.moves.into_iter().take(self.length.into()).map(Square)
    }

    pub fn moves_of(&self, seat: Seat) -> impl Iterator<Item = Square> {
        self.moves().skip(seat as usize).step_by(2)
    }

    /// Whose move it is, unless the game has ended.
    pub fn turn(&self) -> Option<Seat> {
        self.ending.is_none().then_some(Seat::BOTH[usize::from(self.length % 2)])
    }

    pub fn holder(&self, square: Square) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.held[seat] >> square.0 & 1 == 1)
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        let seat = self.turn().ok_or(MoveError::Over)?;
        if self.holder(square).is_some() {
            return Err(MoveError::Taken(square));
        }
        self.moves[usize::from(self.length)] = square.0;
        self.length += 1;
        self.held[seat] |= 1 << square.0;

        let held = self.held[seat];
        let line = LINES.iter().find(|[a, b, c]| held >> a & held >> b & held >> c & 1 == 1);
        let win = line.map(|line| Ending::Win(seat, line.map(Square)));
        self.ending = win.or((self.length == 9).then_some(Ending::Tie));
        Ok(())
    }

    /// The game after one more move, if that is legal.
    pub fn after(mut self, square: Square) -> Option<Self> {
        self.play(square).ok().map(|()| self)
    }

    /// The game as it stood after `length` moves.
    pub fn rewound(&self, length: usize) -> Self {
        self.moves().take(length).try_fold(Self::default(), Self::after).unwrap_or_default()
    }
}

impl From<Board> for String {
    fn from(game: Board) -> Self {
        game.moves().map(Square::digit).collect()
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        Self::from_digits(&digits).ok_or("not a game")
    }
}
