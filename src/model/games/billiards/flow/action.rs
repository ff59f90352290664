//! What can be asked of a [`Visit`](super::Visit), and why it may say no.

use super::{Aim, Declaration, SetUp, Terms};
use crate::model::games::billiards::physics::{Ball, Stroke, StrokeError};
use crate::model::games::billiards::rules::{self, Ruleset};
use crate::model::{Chair, NameError};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Ends any game, and asks for the next one's type.
    NewGame,
    Select(Ruleset),
    Agree(Terms),
    /// Racks the balls, shuffled by this seed.
    Start(u64),
    Move(Move),
    ShowGuide(bool),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Aim(Stroke),
    /// Turns the cue anticlockwise by this angle.
    Turn(f64),
    Declare(Declaration),
    /// Shows a shot that is being aimed elsewhere, as by the computer.
    Show(Aim),
    Strike,
    /// Places a ball, answers a question, or plays a stroke that was aimed elsewhere.
    Play(rules::Action),
    /// Racks again once a rack is over, shuffled by this seed.
    Rematch(u64),
    /// Lays the balls out in practice. The seed shuffles a rack.
    SetUp(SetUp, u64),
    /// Brings a ball back to the table in practice.
    Restore(Ball),
    /// Says that this player is content for everyone to use the coach.
    AllowCoach(Chair),
    /// Marks the rack as one that was played with hints.
    TakeHint,
    /// Takes back the last shot, set-up or moved ball in practice.
    Undo,
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from]
    Rules(rules::Refusal),
    #[from]
    Stroke(StrokeError),
    #[from]
    Name(NameError),
    Race,
    Unsuited,
    OnlyInPractice,
    NothingToUndo,
    NotNow,
}
