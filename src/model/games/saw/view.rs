//! What the screen may show. No type here has room for a hidden pick.

use std::cmp::Ordering;

use super::{Player, Round};
use crate::model::{Name, Seat, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View<'a> {
    FirstName,
    /// Asks for the second name, which must differ from this first one.
    SecondName(&'a Name),
    Menu(Humans<'a>),
    Rules(Humans<'a>),
    Statistics(Humans<'a>),
    Play(Humans<'a>, GameView<'a>),
    Goodbye(Humans<'a>),
}

impl<'a> View<'a> {
    pub fn humans(self) -> Option<Humans<'a>> {
        match self {
            Self::FirstName | Self::SecondName(_) => None,
            Self::Menu(humans)
            | Self::Rules(humans)
            | Self::Statistics(humans)
            | Self::Play(humans, _)
            | Self::Goodbye(humans) => Some(humans),
        }
    }
}

/// The two people at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Humans<'a>(pub(super) [&'a Player; 2]);

impl<'a> Humans<'a> {
    pub fn at(self, seat: Seat) -> &'a Player {
        self.0[seat]
    }

    /// Who holds the overall title, or `None` for a tie.
    pub fn overall_winner(self) -> Option<Seat> {
        let [first, second] = self.0.map(Player::statistics);
        match first.rank_against(second) {
            Ordering::Greater => Some(Seat::First),
            Ordering::Less => Some(Seat::Second),
            Ordering::Equal => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameView<'a> {
    pub rounds: &'a [Round],
    /// The round being picked or shown, from 1.
    pub round_number: usize,
    pub step: Step,
    /// Whether the players must say if they really want to leave.
    pub asks_to_leave: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Picking(Seat),
    /// The round is revealed, and another follows.
    Revealed(Round),
    /// The last round is revealed. Each seat's game is the balance of its tally.
    Finished(Round, [Tally; 2]),
}
