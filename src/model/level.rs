//! How well a computer plays, in any game.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
    pub fn token(self) -> &'static str {
        self.into()
    }
}
