//! What a player can type instead of tapping.

use super::{Action, TABLE, Turn};
use crate::model::choice::by_prefix;
use crate::model::hand::Weapon;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pick(Weapon),
    Stop,
    Yes,
    GoBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandError {
    Unknown,
    Ambiguous,
    NoAnswer,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    Act(Action),
    /// A round is to be played with this pick, once the computer's has been drawn.
    Throw(Weapon),
}

impl Command {
    /// Reads a word or its unambiguous start, in any case.
    ///
    /// While a pick `is_confirming`, yes and no are options too, and nothing at all means yes.
    /// It tries the `spellings` of each option in another language first, which have commas between.
    pub fn parse(
        typed: &str,
        is_confirming: bool,
        spellings: impl Fn(Self) -> String,
    ) -> Result<Self, CommandError> {
        let mut options: Vec<_> = TABLE.weapons.iter().copied().map(Self::Pick).collect();
        options.push(Self::Stop);
        if is_confirming {
            options.extend([Self::Yes, Self::GoBack]);
        }
        let typed = typed.to_lowercase();
        let spelt_so = |spellings: &dyn Fn(Self) -> String| {
            let fits = |&option: &Self| {
                !by_prefix(spellings(option).split(',').map(|it| (it.trim(), ())), &typed)
                    .is_empty()
            };
            options.iter().copied().filter(fits).collect::<Vec<_>>()
        };
        let mut meant = spelt_so(&spellings);
        if meant.is_empty() {
            meant = spelt_so(&|option| option.in_english().to_owned());
        }
        match meant[..] {
            [command] => Ok(command),
            [] if !is_confirming => Err(CommandError::Unknown),
            [] if typed.trim().is_empty() => Ok(Self::Yes),
            [] => Err(CommandError::NoAnswer),
            _ => Err(CommandError::Ambiguous),
        }
    }

    const fn in_english(self) -> &'static str {
        match self {
            Self::Pick(weapon) => weapon.token(),
            Self::Stop => "stop",
            Self::Yes => "yes",
            Self::GoBack => "no, go back",
        }
    }

    /// What it does at this `turn`, for a player who `confirms` their picks or not.
    pub(crate) fn response(self, turn: Turn, confirms: bool) -> Option<Response> {
        Some(match (self, turn) {
            // A question already on show is still answered, even if confirmations have just gone off.
            (Self::Pick(pick), Turn::Confirming(_)) => Response::Act(Action::Propose(pick)),
            (Self::Pick(pick), _) if confirms => Response::Act(Action::Propose(pick)),
            (Self::Pick(pick), _) | (Self::Yes, Turn::Confirming(pick)) => Response::Throw(pick),
            (Self::Yes, _) => return None,
            (Self::GoBack, _) => Response::Act(Action::GoBack),
            (Self::Stop, _) => Response::Act(Action::Stop),
        })
    }
}
