//! A match as it is stored. Opening it replays the steps, so it cannot hold an illegal state.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Match;
use crate::model::{Game, History, Lineup, Step};

#[derive(Serialize, Deserialize)]
struct Stored<Options, Move> {
    lineup: Lineup,
    options: Options,
    history: History,
    steps: Vec<Step<Move>>,
    held: Option<Move>,
    /// Any picks after that first.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    also_held: Vec<Move>,
}

impl<G: Game<Options: Serialize>> Serialize for Match<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { lineup, options, mut history, mut steps, held, game } = self.clone();
        if let Some(snapshot) = game.full_snapshot() {
            (history.snapshot, steps) = (Some(snapshot), Vec::new());
        }
        let mut picks = held.into_iter();
        let (held, also_held) = (picks.next(), picks.collect());
        Stored { lineup, options, history, steps, held, also_held }.serialize(serializer)
    }
}

impl<'de, G: Game<Options: DeserializeOwned>> Deserialize<'de> for Match<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { lineup, options, history, steps, held, also_held } =
            Stored::deserialize(deserializer)?;
        let replayed = Self::new(lineup, options, history).and_then(|start| {
            let mut current = start.after(steps)?;
            held.into_iter().chain(also_held).try_for_each(|pick| current.pick(pick))?;
            Some(current)
        });
        replayed.ok_or_else(|| D::Error::custom("the rules refuse this match"))
    }
}
