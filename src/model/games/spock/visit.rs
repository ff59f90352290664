//! The flow of one visit, from the welcome to Stop. What outlives it is in a [`Profile`].
//!
//! [`Profile`]: super::Profile

use serde::{Deserialize, Serialize};

use super::{NAME_RULE, Round, TABLE, Throw};
use crate::model::games::Variant;
use crate::model::hand::Weapon;
use crate::model::learner::Opponent;
use crate::model::results::Side;
use crate::model::{History, Lineup, Lobby, Match, Name, Seating, Step};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visit {
    #[default]
    Welcome,
    Choosing(Name),
    Confirming(Name, Weapon),
    Revealed(Box<Match<Throw>>),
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
    Throw {
        pick: Weapon,
        computer: Weapon,
        opponent: Opponent,
    },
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

impl Lobby for Visit {
    type Game = Throw;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        let is_player = |name: &Name| self.player().is_some_and(|it| it.key() == name.key());
        *self = match (action, self.player().cloned().zip(self.turn())) {
            (Action::Enter(name), _) | (Action::GoBack, Some((name, _))) => Self::Choosing(name),
            (Action::Propose(pick), Some((name, _))) if TABLE.allows(&[pick]) => {
                Self::Confirming(name, pick)
            }
            (Action::Throw { pick, computer, opponent }, Some((name, turn)))
                if turn.allows(pick) =>
            {
                let sides = [Side::Named(name), Side::Computer(opponent.into())];
                let round =
                    Match::new(Lineup::new(id, Variant::Spock, sides), (), History::default());
                let round =
                    round.and_then(|round| round.after([Step::Picks(vec![pick, computer])]));
                Self::Revealed(Box::new(round.ok_or(Refusal)?))
            }
            (Action::Stop, Some((name, _))) => Self::Stopped(name),
            (Action::Leave, _) => Self::Welcome,
            (Action::Follow { from, to }, _) if is_player(&from) => {
                to.map_or(Self::Welcome, Self::Choosing)
            }
            _ => return Err(Refusal),
        };
        Ok(())
    }

    fn seat(&mut self, seating: Seating, _: u64) {
        *self = Self::Choosing(seating.first);
    }

    fn current(&self) -> Option<&Match<Throw>> {
        if let Self::Revealed(round) = self { Some(round) } else { None }
    }

    fn checked(self) -> Option<Self> {
        NAME_RULE.admit(self.player()?, None).ok()?;
        let is_foreign = matches!(self, Self::Confirming(_, pick) if !TABLE.allows(&[pick]));
        (!is_foreign && !self.is_under_way()).then_some(self)
    }
}

impl Visit {
    /// Who is playing, or has just stopped.
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Welcome => None,
            Self::Choosing(name) | Self::Confirming(name, _) | Self::Stopped(name) => Some(name),
            Self::Revealed(round) => round.lineup().names.first(),
        }
    }

    /// `None` before play and after it.
    pub fn turn(&self) -> Option<Turn> {
        match self {
            Self::Welcome | Self::Stopped(_) => None,
            Self::Choosing(_) => Some(Turn::Choosing),
            Self::Confirming(_, pick) => Some(Turn::Confirming(*pick)),
            Self::Revealed(round) => {
                let [pick, computer] = round.game().picks?;
                #[expect(clippy::cast_possible_truncation, reason = "any of its bits will do")]
                Some(Turn::Revealed(Round { id: round.lineup().id as u32, pick, computer }))
            }
        }
    }
}

impl Turn {
    fn allows(self, thrown: Weapon) -> bool {
        !matches!(self, Self::Confirming(pick) if pick != thrown)
    }
}
