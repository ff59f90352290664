//! Someone at the table.

use serde::{Deserialize, Serialize};

use super::Statistics;
use crate::model::learner::Memory;
use crate::model::{Name, NameRule, Outcome};

pub const NAME_RULE: NameRule = NameRule { min: 5, max: 20 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    name: Name,
    pub(super) statistics: Statistics,
    pub(super) memory: Memory,
}

impl Player {
    pub(super) fn new(name: Name) -> Self {
        Self { name, statistics: Statistics::default(), memory: Memory::default() }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The player's totals. The computer's count each round twice, once against each person.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// What the Mind Reader knows of the player, from revealed rounds against either opponent.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Counts a round, and the game too if that round finished it.
    pub(super) fn record(&mut self, round: Outcome, game: Option<Outcome>) {
        self.statistics.rounds.record(round);
        if let Some(game) = game {
            self.statistics.games.record(game);
        }
    }
}
