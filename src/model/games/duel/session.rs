//! The stored form of a [`Duel`], which lets a tab resume. See `docs/saved-data.md`.

use serde::{Deserialize, Serialize};

use super::{Duel, ROUNDS};
use crate::model::games::Variant;
use crate::model::json;
use crate::model::learner::Memory;
use crate::model::results::Side;
use crate::model::saved::{self, ReadError, Resumable};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    game: Variant,
    sides: [Side; 2],
    picks: Vec<String>,
    is_revealed: bool,
    memory: String,
}

impl Resumable for Option<Duel> {
    fn save(&self) -> Option<String> {
        let duel = self.as_ref()?;
        Some(json::to_string(&Stored {
            version: VERSION,
            game: duel.game,
            sides: duel.sides.clone(),
            picks: duel.picks.iter().map(|pick| pick.token().to_owned()).collect(),
            is_revealed: duel.is_revealed,
            memory: duel.memory.save(),
        }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read::<Stored>(text, VERSION)?.open().map(Some).ok_or(ReadError::Damaged)
    }
}

impl Stored {
    fn open(self) -> Option<Duel> {
        let mut duel = Duel::new(self.game, self.sides).ok()?;
        let ruleset = duel.ruleset();
        duel.picks = self.picks.iter().map(|pick| ruleset.weapon(pick)).collect::<Option<_>>()?;
        duel.memory = Memory::restore(&self.memory, ruleset).ok()?;
        duel.is_revealed = self.is_revealed;
        let is_reachable = match duel.picks.len() {
            0 => !duel.is_revealed,
            picks if picks >= 2 * ROUNDS => picks == 2 * ROUNDS && duel.is_revealed,
            picks => picks % 2 == 0 || (!duel.is_revealed && duel.opponent().is_none()),
        };
        is_reachable.then_some(duel)
    }
}
