//! Four in a row at one device. It has no questions, so there is no match until Home seats one.

use serde::{Deserialize, Serialize};

use super::{Contest, Refusal};
use crate::model::formats::Session;
use crate::model::results::Finished;
use crate::model::{History, Lobby, Match, Seating, Step};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    current: Option<Match<Contest>>,
    /// Whether anyone has had a hint in this game.
    has_hints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A person's move, by its column's number.
    Drop(u8),
    ComputerDrops(u8),
    TakeHint,
    /// Takes back a person's last move, and any answer to it.
    Undo,
    Rematch,
}

impl Visit {
    /// How many moves an undo would leave. A finished game stays finished.
    pub fn moves_after_undo(&self) -> Option<usize> {
        let game = self.current()?.game();
        let is_a_persons = |&turn: &usize| game.sides[game.mover(turn)].level().is_none();
        game.to_move().and((0..game.board.columns().len()).rfind(is_a_persons))
    }
}

impl Lobby for Visit {
    type Game = Contest;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        let undone = self.moves_after_undo();
        let current = self.current.as_mut().ok_or(Refusal::NotNow)?;
        match (action, current.game().computer_to_move()) {
            (Action::Drop(number), None) | (Action::ComputerDrops(number), Some(_)) => {
                current.play(Step::One(number))?;
            }
            (Action::TakeHint, None) if !current.is_over() => self.has_hints = true,
            (Action::Undo, _) => {
                *current =
                    undone.and_then(|moves| current.rewound(moves)).ok_or(Refusal::NotNow)?;
            }
            (Action::Rematch, _) => {
                *current = current.rematch(id, 0).ok_or(Refusal::NotNow)?;
                self.has_hints = false;
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn seat(&mut self, seating: Seating, id: u64) {
        let current = Match::new(seating.lineup(id), (), History::default());
        *self = Self { current, has_hints: false };
    }

    fn current(&self) -> Option<&Match<Contest>> {
        self.current.as_ref()
    }

    fn checked(self) -> Option<Self> {
        self.current.is_some().then_some(self)
    }

    fn results(&self) -> Vec<(u64, Finished)> {
        let results = self.current.iter().flat_map(Match::results);
        results.map(|(id, it)| (id, Finished { has_hints: self.has_hints, ..it })).collect()
    }
}

impl Session for Visit {}
