//! What can be asked of a [`Visit`](super::Visit), and why it may say no.

use super::{Email, Level, Link, Mode, MoveError};
use crate::model::{Name, NameError, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Play(Mode),
    Analysis,
    Exit,
}

/// One thing that a player, or the computer, does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts afresh, with whatever answers the link has.
    Open(Link),
    /// Gives the name that is asked for.
    Join(Name),
    /// The same for one of the household's people, whose name may be shorter than a typed one.
    Seat(Name),
    /// Gives or skips the email address.
    Address(Option<Email>),
    Choose(MenuItem),
    /// Sets the level of the computer in a seat. A lone computer has the second seat's.
    SetLevel(Seat, Level),
    /// Starts a game, with the first person, if one plays, in this seat.
    Start(Seat),
    /// A person's move: a square's digit, or any other key.
    Press(String),
    /// The computer's move, from this seed.
    ComputerMove(u64),
    /// Plays a batch of games between computers, from this seed.
    RunBatch(u64),
    /// Takes back a person's last move, and any reply.
    Undo,
    /// Two people change marks, so that they take turns to start.
    Rematch,
    ChangeSettings,
    BackToMenu,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    Name(NameError),
    #[from]
    Move(MoveError),
    NotASquare,
    ComputersTurn,
    NotNow,
}
