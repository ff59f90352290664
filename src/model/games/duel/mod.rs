//! Saw or Lizard Spock against each other: two people, one and the computer, or a group of up to eight.

mod round;
mod rounds;
#[cfg(test)]
mod tests;

pub use round::Round;
pub use rounds::Rounds;
use serde::{Deserialize, Serialize};

use crate::model::hand::Weapon;
use crate::model::learner::{Memory, Opponent};
use crate::model::results::Side;
use crate::model::{self, Chair, Game, History, Lineup, Lobby, Match, Seat, Seating, Turn};

pub type Rules = Rounds;

/// It has no questions of its own, so there is none until Home has seated its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    current: Match<Rounds>,
    /// Whether the last round is still on show.
    is_revealed: bool,
    /// What the Mind Reader knows of the first side.
    memory: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// With the seed for any computers' picks, which follow a group's last.
    Pick(Weapon, u64),
    /// A person's pick and the computer's, which is drawn only now.
    Throw([Weapon; 2]),
    NextRound,
    PlayAgain,
    /// Changes the computer, before a game's first pick.
    Face(Opponent),
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Picking(Chair),
    Revealed,
    Finished,
}

/// The action does not belong to this moment, or its weapon to this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal;

impl Duel {
    pub const fn game(&self) -> &Rounds {
        self.current.game()
    }

    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    pub const fn lineup(&self) -> &Lineup {
        self.current.lineup()
    }

    /// Whether someone's pick is being kept secret.
    pub fn is_mid_round(&self) -> bool {
        self.current.holds_picks()
    }

    pub fn step(&self) -> Step {
        match self.current.picker() {
            None => Step::Finished,
            Some(_) if self.is_revealed && !self.game().revealed().is_empty() => Step::Revealed,
            Some(chair) => Step::Picking(chair),
        }
    }

    /// The round being picked or shown, from 1.
    pub fn round_number(&self) -> usize {
        self.game().revealed().len() + usize::from(matches!(self.step(), Step::Picking(_)))
    }
}

impl Lobby for Option<Duel> {
    type Game = Rounds;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        let duel = self.as_mut().ok_or(Refusal)?;
        let (ruleset, is_alone) = (duel.game().ruleset(), duel.game().opponent().is_some());
        match (action, duel.step()) {
            (Action::Pick(pick, seed), Step::Picking(_)) if !is_alone => {
                duel.current.pick(pick).ok_or(Refusal)?;
                if let Some(picks) = duel.game().computers_picks(seed) {
                    duel.current.play(model::Step::Picks(picks))?;
                }
                duel.is_revealed = !duel.is_mid_round();
            }
            (Action::Throw(picks), Step::Picking(_)) if is_alone => {
                duel.current.play(model::Step::Picks(picks.into()))?;
                duel.memory.learn(ruleset, picks[0], picks[1]);
                duel.is_revealed = true;
            }
            (Action::Face(opponent), _) if is_alone && !duel.current.has_begun() => {
                let (variant, first) =
                    (duel.game().variant, duel.game().sides[Seat::First].clone());
                let lineup = Lineup::new(id, variant, [first, Side::Computer(opponent.into())]);
                duel.current = Match::new(lineup, (), History::default()).ok_or(Refusal)?;
            }
            (Action::Forget, _) => duel.memory = Memory::default(),
            (Action::NextRound, Step::Revealed) => duel.is_revealed = false,
            (Action::PlayAgain, _) => {
                (duel.current, duel.is_revealed) =
                    (duel.current.rematch(id, 0).ok_or(Refusal)?, false);
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn seat(&mut self, seating: Seating, id: u64) {
        let current = Match::new(seating.lineup(id), (), History::default());
        *self =
            current.map(|current| Duel { current, is_revealed: false, memory: Memory::default() });
    }

    fn current(&self) -> Option<&Match<Rounds>> {
        self.as_ref().map(|duel| &duel.current)
    }

    fn checked(self) -> Option<Self> {
        self.filter(|duel| {
            duel.memory.suits(duel.game().ruleset()) && duel.game().waits_for() != Turn::Chance
        })
        .map(Some)
    }
}
