//! How often its guesses have been right.

use super::{Memory, Read};
use crate::model::hand::Ruleset;

/// Its guesses over the remembered rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HitRate {
    /// How many had been right, after each guess.
    pub hits: Vec<u16>,
    /// Chance alone is right once in this many.
    pub weapons: u8,
}

impl Memory {
    /// Guesses are not stored, so it plays the remembered rounds through again.
    pub(crate) fn hit_rate(&self, ruleset: &Ruleset) -> HitRate {
        let (mut again, mut hits) = (Self::default(), Vec::new());
        for (pick, reply) in self.picks(ruleset) {
            again.learn(ruleset, pick, reply);
            if let Read::Expected { weapon, .. } = again.last_read(ruleset) {
                hits.push(hits.last().unwrap_or(&0) + u16::from(weapon == pick));
            }
        }
        HitRate { hits, weapons: self.weapons }
    }
}
