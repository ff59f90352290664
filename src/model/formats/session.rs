//! What a tab stores of any game: its lobby, with the match that is on.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::games::Variant;
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::{Lobby, checksum, json};

/// Up to version 3, each game had a form of its own.
const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
struct Stored<L> {
    version: u32,
    lobby: L,
}

pub trait Session: Lobby {
    /// The lobby's JSON, made of an earlier version's `text`. Any match in it is to have this `id`.
    fn upgrade(_text: &str, _id: u64) -> Option<Value> {
        None
    }
}

impl<L: Session> Resumable for L {
    fn save(&self) -> Option<String> {
        self.is_worth_keeping().then(|| json::to_string(&Stored { version: VERSION, lobby: self }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        if saved::version(text, VERSION)? == VERSION {
            return saved::parse::<Stored<L>>(text)?.lobby.checked().ok_or(ReadError::Damaged);
        }
        // Two tabs that carry on one match must agree on its id.
        let lobby = L::upgrade(text, checksum::wide(text)).ok_or(ReadError::Damaged)?;
        Self::resume(&json::to_string(&Stored { version: VERSION, lobby }))
    }
}

/// What is played in a session whose lobby has its match as `current`, without opening that.
pub fn variant_in(text: &str) -> Option<Variant> {
    let session: Value = serde_json::from_str(text).ok()?;
    let game = session.pointer("/lobby/current/lineup/game").or(session.get("game"))?;
    Variant::deserialize(game).ok()
}
