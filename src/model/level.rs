//! How well a computer plays, in any game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    MindReader,
    Easy,
    Medium,
    Perfect,
    Expert,
    /// In a result from before the log.
    Unrecorded,
}

impl Level {
    pub const fn token(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::MindReader => "mindreader",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Perfect => "perfect",
            Self::Expert => "expert",
            Self::Unrecorded => "unrecorded",
        }
    }
}
