//! What is kept of a player besides their results. Each is under the player's id.

use serde::{Deserialize, Serialize};

use super::TABLE;
use crate::model::learner::{Memory, Opponent};
use crate::model::records::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// Whether each pick is followed by "Are you sure?".
    pub confirms: bool,
    pub opponent: Opponent,
}

/// Two memories cannot be added up. Its rank counts its rounds, so the longer one stays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learnt {
    pub memory: Memory,
    pub last_round: Option<u32>,
}

/// The figures of a save from before each round was logged with its pick. Its rank counts its rounds too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub streak: u32,
    pub best_streak: u32,
    /// How often each weapon was picked, in the order of the ruleset.
    pub picks: [u32; 5],
}

impl Default for Choices {
    fn default() -> Self {
        Self { confirms: true, opponent: Opponent::default() }
    }
}

impl Kind for Choices {
    const NAME: &'static str = "spock.choices";
}

impl Kind for Learnt {
    const NAME: &'static str = "spock.memory";

    fn is_sound(&self) -> bool {
        self.memory.suits(&TABLE)
    }
}

impl Kind for Figures {
    const NAME: &'static str = "spock.figures";
}
