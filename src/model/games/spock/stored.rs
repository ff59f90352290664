//! The stored form of a [`Profile`], in localStorage and in backups. See `docs/saved-data.md`.

use serde::{Deserialize, Serialize};

use super::profile::RECENT_ROUNDS;
use super::{NAME_RULE, Profile, TABLE};
use crate::model::json;
use crate::model::learner::{Memory, Opponent};
use crate::model::name::Name;
use crate::model::saved::{self, ReadError};
use crate::model::tally::Tally;

const VERSION: u32 = 2;

pub const KEY_PREFIX: &str = "spock.player.";

#[derive(Serialize, Deserialize)]
pub struct StoredProfile {
    version: u32,
    name: String,
    rounds: Tally,
    streak: u32,
    best_streak: u32,
    picks: Vec<u32>,
    confirms: bool,
    recent: Vec<u32>,
    /// These two came with version 2.
    mind_reader: Option<bool>,
    memory: Option<String>,
}

/// Where the player with this name is stored, however the name is spelt.
pub fn key(name: &Name) -> String {
    format!("{KEY_PREFIX}{}", name.key())
}

impl StoredProfile {
    pub fn open(mut self) -> Result<Profile, ReadError> {
        saved::check_version(self.version, VERSION)?;
        self.recent.truncate(RECENT_ROUNDS);
        Ok(Profile {
            name: NAME_RULE.parse(&self.name).map_err(|_| ReadError::Damaged)?,
            rounds: self.rounds,
            streak: self.streak,
            best_streak: self.best_streak,
            picks: self.picks.try_into().map_err(|_| ReadError::Damaged)?,
            confirms: self.confirms,
            recent: self.recent,
            opponent: match self.mind_reader {
                Some(true) => Opponent::MindReader,
                _ => Opponent::Random,
            },
            memory: Memory::restore(self.memory.as_deref().unwrap_or(""), &TABLE)?.into(),
        })
    }
}

impl Profile {
    pub(in crate::model) fn key(&self) -> String {
        key(&self.name)
    }

    pub(in crate::model) fn to_json(&self) -> String {
        json::to_string(&self.to_stored())
    }

    pub(in crate::model) fn to_stored(&self) -> StoredProfile {
        StoredProfile {
            version: VERSION,
            name: self.name.as_str().to_owned(),
            rounds: self.rounds,
            streak: self.streak,
            best_streak: self.best_streak,
            picks: self.picks.to_vec(),
            confirms: self.confirms,
            recent: self.recent.clone(),
            mind_reader: Some(self.opponent == Opponent::MindReader),
            memory: Some(self.memory.save()),
        }
    }

    /// Opens the `text` that was found under `key`.
    pub(super) fn from_json(key: &str, text: &str) -> Result<Self, ReadError> {
        let profile = saved::read::<StoredProfile>(text, VERSION)?.open()?;
        if profile.key() == key { Ok(profile) } else { Err(ReadError::Damaged) }
    }
}
