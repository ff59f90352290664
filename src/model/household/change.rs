//! What can happen to a [`Household`]. A change is stored while it waits, so it is plain data.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Household;
use crate::model::evening::{self, Plan};
use crate::model::json;
use crate::model::name::Name;
use crate::model::people::{Edit, PersonId};
use crate::model::results::{Finished, ResultId};
use crate::model::saved::{self, ReadError, Resumable};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// A name was typed in a game.
    Meet(Name),
    Add(Name),
    Edit(PersonId, Edit),
    Merge {
        from: PersonId,
        into: PersonId,
    },
    Remove(PersonId),
    Finish(Finished),
    ClearLog,
    Begin(Plan),
    Evening(evening::Action),
    /// Puts the evening away, and keeps its podium.
    Close,
    #[serde(skip)]
    CarryOver(Rc<Household>),
    #[serde(skip)]
    Restore(Rc<Household>),
    /// Deletes what cannot be read under this key.
    #[serde(skip)]
    Discard(String),
}

/// A change, with the id that makes it happen once. A result or an evening takes that id as its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamped {
    pub id: ResultId,
    /// Seconds since 1970.
    pub at: i64,
    pub change: Change,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    waiting: Stamped,
}

impl Change {
    /// Whether it may touch any result, and not only add one.
    pub const fn needs_whole_log(&self) -> bool {
        matches!(
            self,
            Self::Merge { .. }
                | Self::Remove(_)
                | Self::ClearLog
                | Self::Evening(evening::Action::TakeBack)
                | Self::CarryOver(_)
                | Self::Restore(_)
                | Self::Discard(_)
        )
    }
}

impl Resumable for Stamped {
    /// The changes that serde skips give `None`. They can be asked for again.
    fn save(&self) -> Option<String> {
        let is_skipped =
            matches!(self.change, Change::CarryOver(_) | Change::Restore(_) | Change::Discard(_));
        (!is_skipped).then(|| json::to_string(&Stored { version: VERSION, waiting: self.clone() }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read(text, VERSION).map(|Stored { waiting, .. }| waiting)
    }
}
