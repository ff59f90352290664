//! The stored form of a [`Visit`], which lets a tab resume. See `docs/saved-data.md`.

use serde::{Deserialize, Serialize};

use super::{Action, NAME_RULE, Round, TABLE, Turn, Visit};
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::{Model, json};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    name: String,
    screen: Screen,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Screen {
    Choosing,
    Confirming { pick: String },
    Revealed { id: u32, pick: String, computer: String },
    Stopped,
}

impl Resumable for Visit {
    fn save(&self) -> Option<String> {
        let screen = match self {
            Self::Welcome => return None,
            Self::Playing(_, Turn::Choosing) => Screen::Choosing,
            Self::Playing(_, Turn::Confirming(pick)) => {
                Screen::Confirming { pick: pick.token().into() }
            }
            Self::Playing(_, Turn::Revealed(Round { id, pick, computer })) => Screen::Revealed {
                id: *id,
                pick: pick.token().into(),
                computer: computer.token().into(),
            },
            Self::Stopped(_) => Screen::Stopped,
        };
        let name = self.player()?.as_str().to_owned();
        Some(json::to_string(&Stored { version: VERSION, name, screen }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read::<Stored>(text, VERSION)?.open().ok_or(ReadError::Damaged)
    }
}

impl Stored {
    fn open(self) -> Option<Visit> {
        let mut visit = Visit::Playing(NAME_RULE.parse(&self.name).ok()?, Turn::Choosing);
        let last_action = match self.screen {
            Screen::Choosing => Action::GoBack,
            Screen::Confirming { pick } => Action::Propose(TABLE.weapon(&pick)?),
            Screen::Revealed { id, pick, computer } => Action::Throw(Round {
                id,
                pick: TABLE.weapon(&pick)?,
                computer: TABLE.weapon(&computer)?,
            }),
            Screen::Stopped => Action::Stop,
        };
        visit.apply(last_action).ok()?;
        Some(visit)
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests {
    use super::*;
    use crate::model::hand::Weapon::{Lizard, Spock};

    const SAMPLE: &str = include_str!("../../../../tests/samples/spock-session-v1.json");

    #[test]
    fn every_screen_resumes() {
        let name = || NAME_RULE.parse("Zoë").unwrap();
        let revealed = Turn::Revealed(Round { id: 7, pick: Lizard, computer: Spock });
        let playing = [Turn::Choosing, Turn::Confirming(Spock), revealed];
        let visits = playing.map(|turn| Visit::Playing(name(), turn));
        assert_eq!(Visit::resume(SAMPLE).as_ref(), Ok(&visits[2]));
        for visit in visits.into_iter().chain([Visit::Stopped(name())]) {
            assert_eq!(Visit::resume(&visit.save().unwrap()), Ok(visit));
        }
        assert_eq!(Visit::Welcome.save(), None);
    }

    #[test]
    fn what_the_rules_refuse_is_damaged() {
        for (part, wrong) in [("lizard", "saw"), ("Zoë", ""), ("revealed", "dancing")] {
            assert_eq!(Visit::resume(&SAMPLE.replace(part, wrong)), Err(ReadError::Damaged));
        }
    }
}
