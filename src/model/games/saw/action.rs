//! What can be asked of a [`GameDriver`](super::GameDriver), and why it may say no.

use crate::model::hand::Weapon;
use crate::model::learner::Opponent;
use crate::model::name::{Name, NameError};
use crate::model::seat::Seat;

/// One thing that the players do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Takes the next free seat.
    Join(Name),
    /// The same for one of the household's people, whose name may be shorter than a typed one.
    Seat(Name),
    /// Picks from the menu.
    Choose(MenuItem),
    /// Changes the opponent, before a game's first pick.
    Face(Opponent),
    /// The first player's secret pick.
    FirstPick(Weapon),
    /// The second player's pick, which reveals the round.
    SecondPick {
        /// What the second player chose.
        pick: Weapon,
        /// The computer's one pick against both. It is drawn only now, so it cannot be spied on.
        computer: Weapon,
    },
    /// Moves on from a reveal.
    NextRound,
    /// Starts another game after a finished one.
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

/// An entry of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    /// Starts a game.
    Play,
    /// Shows the rules.
    Rules,
    /// Shows the statistics.
    Statistics,
    /// Says goodbye.
    Exit,
}

/// Why an [`Action`] changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    /// The name cannot be used.
    #[from]
    Name(NameError),
    /// The weapon belongs to another game.
    ForeignWeapon,
    /// The action belongs to another moment of the game.
    NotNow,
}
