//! The flow of one visit, from the welcome to Stop. What outlives it is in a [`Profile`].
//!
//! [`Profile`]: super::Profile

use super::{Round, TABLE};
use crate::model::Model;
use crate::model::hand::Weapon;
use crate::model::name::Name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Visit {
    #[default]
    Welcome,
    Playing(Name, Turn),
    Stopped(Name),
}

/// A moment of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Waits for a pick, with the instructions on show.
    Choosing,
    /// Asks whether the player is sure of this pick.
    Confirming(Weapon),
    /// Waits for a pick, with the last round on show.
    Revealed(Round),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Enter(Name),
    /// Makes a pick that is still to be confirmed.
    Propose(Weapon),
    /// Takes that pick back, or returns from a result to the instructions.
    GoBack,
    /// Plays a round: the confirmed pick, or any pick if none is waiting.
    Throw(Round),
    Stop,
    Leave,
    /// Keeps up with a save that was renamed, or deleted if there is no new name.
    Follow {
        from: Name,
        to: Option<Name>,
    },
}

/// The action does not belong to this moment, or its weapon to this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal;

impl Model for Visit {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match (&mut *self, action) {
            (_, Action::Enter(name)) => {
                *self = Self::Playing(name, Turn::Choosing);
            }
            (Self::Playing(_, turn), Action::Propose(pick)) if TABLE.allows(&[pick]) => {
                *turn = Turn::Confirming(pick);
            }
            (Self::Playing(_, turn), Action::Throw(round)) if turn.allows(round) => {
                *turn = Turn::Revealed(round);
            }
            (Self::Playing(_, turn), Action::GoBack) => *turn = Turn::Choosing,
            (Self::Playing(name, _), Action::Stop) => *self = Self::Stopped(name.clone()),
            (_, Action::Leave) => *self = Self::Welcome,
            (Self::Playing(name, _) | Self::Stopped(name), Action::Follow { from, to })
                if name.key() == from.key() =>
            {
                *self = to.map_or(Self::Welcome, |name| Self::Playing(name, Turn::Choosing));
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }
}

impl Visit {
    /// Who is playing, or has just stopped.
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Welcome => None,
            Self::Playing(name, _) | Self::Stopped(name) => Some(name),
        }
    }
}

impl Turn {
    fn allows(self, round: Round) -> bool {
        let contradicts = matches!(self, Self::Confirming(pick) if pick != round.pick);
        !contradicts && TABLE.allows(&[round.pick, round.computer])
    }
}
