//! The changes that can be asked of the saves, and how they can turn out.

use crate::model::backup::{Backup, BackupError, RestoreError};
use crate::model::games::spock::{Roster, RosterError, Round};
use crate::model::games::tictactoe::csv::{CsvError, NotedSheet};
use crate::model::games::tictactoe::{Choices, Counts, Entry, RecordError};
use crate::model::learner::Opponent;
use crate::model::name::Name;
use crate::model::vault::{StorageError, Vault};
use crate::store::Part;

#[derive(Clone, PartialEq)]
pub enum SaveRequest {
    Player(PlayerEdit),
    RenamePlayer {
        from: Name,
        to: Name,
    },
    DeletePlayer(Name),
    RecordGames(Vec<Entry>),
    ImportGames(Part<NotedSheet>, Part<Choices>),
    /// The game with this id, or all of them.
    DeleteGames(Option<String>),
    /// With the players for whom the other save was chosen.
    Restore(Part<Backup>, Vec<Name>, Part<Choices>),
    /// The unreadable save under this key.
    Discard(String),
    /// Takes in what other tabs wrote, and tries again to save what is unsaved.
    CatchUp,
}

/// A change to a Lizard Spock player that holds even if it cannot be stored yet.
#[derive(Clone, PartialEq)]
pub enum PlayerEdit {
    Enrol(Name),
    Count(Name, Round),
    Confirm(Name, bool),
    Face(Name, Opponent),
    Forget(Name),
}

impl PlayerEdit {
    pub fn apply(&self, vault: &mut Vault) {
        match self {
            // A roster that has just filled up enrols nobody, and the welcome then says so.
            Self::Enrol(name) => _ = Roster::enrol(vault, name),
            Self::Count(name, round) => Roster::record(vault, name, *round),
            Self::Confirm(name, confirms) => Roster::set_confirms(vault, name, *confirms),
            Self::Face(name, opponent) => Roster::set_opponent(vault, name, *opponent),
            Self::Forget(name) => Roster::forget(vault, name),
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Report {
    /// A player's save has a new name, or none.
    PlayerMoved {
        from: Name,
        to: Option<Name>,
    },
    RosterRefused(RosterError),
    GamesRecorded(Result<(), RecordError>),
    Imported(Counts, Part<NotedSheet>),
    SheetRefused(CsvError),
    NotImported(RecordError),
    GamesDeleted,
    NotDeleted(StorageError),
    Restored {
        has_changed: bool,
    },
    BackupRefused(BackupError),
    NotRestored(RestoreError),
}
