//! What evens a game of aim between a child and an adult. Each person has their own.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub guide: Guide,
    pub calls: Calls,
    start: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Guide {
    Off,
    /// As far as the first ball.
    #[default]
    Short,
    /// To where every ball stops.
    Long,
}

/// Which shots a person must announce.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Calls {
    Never,
    /// Those that the game asks for.
    #[default]
    Usual,
    Always,
}

impl Aids {
    pub const NONE: Self = Self { guide: Guide::Short, calls: Calls::Usual, start: 0 };
    pub const LONGEST_START: u8 = 5;

    /// In steps, which each game turns into its own balls, lives or points.
    pub fn start(self) -> u8 {
        self.start.min(Self::LONGEST_START)
    }

    pub const fn with_guide(self, guide: Guide) -> Self {
        Self { guide, ..self }
    }

    pub const fn with_calls(self, calls: Calls) -> Self {
        Self { calls, ..self }
    }

    pub const fn with_start(self, start: u8) -> Self {
        Self { start, ..self }
    }
}
