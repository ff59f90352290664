//! Three rounds of Saw or Lizard Spock between two sides: two people, or one and the computer.

mod game;
mod session;
#[cfg(test)]
mod tests;

use crate::model::Model;
use crate::model::games::Variant;
use crate::model::hand::{self, ROUNDS};
use crate::model::hand::{Ruleset, Weapon};
use crate::model::learner::{Memory, Opponent};
use crate::model::level::Level;
use crate::model::results::{Finished, Side};
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    game: Variant,
    sides: [Side; 2],
    /// The first side's pick and the second's, round after round. An odd one is still secret.
    picks: Vec<Weapon>,
    is_revealed: bool,
    /// What the Mind Reader knows of the first side.
    memory: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Pick(Weapon),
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
    Picking(Seat),
    Revealed([Weapon; 2]),
    Finished([Weapon; 2]),
}

/// The action does not belong to this moment, or its weapon to this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal;

impl Duel {
    pub fn new(game: Variant, sides: [Side; 2]) -> Result<Self, Refusal> {
        let is_sound =
            matches!((game, &sides), (Variant::Saw | Variant::Spock, [Side::Named(_), _]));
        let (picks, memory) = Default::default();
        is_sound.then_some(Self { game, sides, picks, is_revealed: false, memory }).ok_or(Refusal)
    }

    pub const fn game(&self) -> Variant {
        self.game
    }

    pub fn ruleset(&self) -> &'static Ruleset {
        if self.game == Variant::Spock { &hand::WITH_LIZARD_AND_SPOCK } else { &hand::WITH_SAW }
    }

    pub const fn sides(&self) -> &[Side; 2] {
        &self.sides
    }

    /// Who picks for the computer, if it plays.
    pub fn opponent(&self) -> Option<Opponent> {
        let Side::Computer(level) = self.sides[Seat::Second] else { return None };
        Some(level.into())
    }

    pub const fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn step(&self) -> Step {
        match self.revealed() {
            rounds @ [.., last] if rounds.len() == ROUNDS => Step::Finished(*last),
            [.., last] if self.is_revealed => Step::Revealed(*last),
            _ => Step::Picking(Seat::BOTH[self.picks.len() % 2]),
        }
    }

    /// The round being picked or shown, from 1.
    pub fn round_number(&self) -> usize {
        self.revealed().len() + usize::from(!self.is_revealed)
    }

    /// How each revealed round went for `seat`.
    pub fn outcomes(&self, seat: Seat) -> Vec<Outcome> {
        let judge = |picks: &[Weapon; 2]| self.ruleset().judge(picks[seat], picks[seat.other()]);
        self.revealed().iter().map(judge).collect()
    }

    pub fn finished(&self) -> Option<Finished> {
        let score = Tally::from_iter(self.outcomes(Seat::First));
        let finished = Finished::new(self.game, self.sides.clone(), score);
        (self.revealed().len() == ROUNDS).then_some(finished)
    }

    fn revealed(&self) -> &[[Weapon; 2]] {
        self.picks.as_chunks().0
    }
}

impl Model for Duel {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let (ruleset, is_alone) = (self.ruleset(), self.opponent().is_some());
        match (action, self.step()) {
            (Action::Pick(pick), Step::Picking(seat)) if !is_alone && ruleset.allows(&[pick]) => {
                self.picks.push(pick);
                self.is_revealed = seat == Seat::Second;
            }
            (Action::Throw(picks), Step::Picking(_)) if is_alone && ruleset.allows(&picks) => {
                self.memory.learn(ruleset, picks[0], picks[1]);
                self.picks.extend(picks);
                self.is_revealed = true;
            }
            (Action::Face(opponent), _) if is_alone && self.picks.is_empty() => {
                self.sides[Seat::Second] = Side::Computer(opponent.into());
            }
            (Action::Forget, _) => self.memory = Memory::default(),
            (Action::NextRound, Step::Revealed(_)) => self.is_revealed = false,
            (Action::PlayAgain, Step::Finished(_)) => {
                (self.picks, self.is_revealed) = Default::default();
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        if level == Level::MindReader { Self::MindReader } else { Self::Random }
    }
}

impl From<Opponent> for Level {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Random => Self::Random,
            Opponent::MindReader => Self::MindReader,
        }
    }
}
