//! What can be asked of a [`GameDriver`](super::GameDriver), and why it may say no.

use crate::model::hand::Weapon;
use crate::model::learner::Opponent;
use crate::model::{Name, NameError, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Join(Name),
    /// The same for one of the household's people, whose name may be shorter than a typed one.
    Seat(Name),
    Choose(MenuItem),
    /// Changes the opponent, before a game's first pick.
    Face(Opponent),
    FirstPick(Weapon),
    /// The second player's pick, which reveals the round.
    SecondPick {
        pick: Weapon,
        /// The computer's one pick against both. It is drawn only now, so it cannot be spied on.
        computer: Weapon,
    },
    NextRound,
    PlayAgain,
    /// Returns to the menu, or asks first if a game is half played.
    BackToMenu,
    /// Answers yes to that question.
    Leave,
    /// Answers no to it.
    KeepPlaying,
    /// Empties the Mind Reader's memory of one person, from the statistics or a game.
    Forget(Seat),
    /// Takes back Exit.
    UndoExit,
    /// Forgets the names and the statistics.
    StartOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Play,
    Rules,
    Statistics,
    Exit,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    Name(NameError),
    ForeignWeapon,
    /// The action belongs to another moment of the game.
    NotNow,
}
