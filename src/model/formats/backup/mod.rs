//! Every game's saves in one JSON file, and the way back. See `docs/saved-data.md`.

mod earlier;
mod file;
mod restore;

use std::rc::Rc;

pub use restore::{Answers, Fate, PlayerPlan, Restore, RestoreError};

use crate::model::games::spock::{Profile, Roster};
use crate::model::games::tictactoe::{Entry, Record};
use crate::model::household::Household;
use crate::model::household::ledger::Reading;
use crate::model::saved::{ReadError, Unreadable};
use crate::model::settings::Settings;
use crate::model::text_file::FileError;
use crate::model::vault::{StorageError, Vault};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    players: Vec<Profile>,
    /// Tic-tac-toe games, page by page.
    pages: Vec<Vec<Entry>>,
    /// Keys and texts that could not be read when the backup was made. Kept, never restored.
    unreadable: Vec<(String, String)>,
    /// With its whole log. A backup of the games' saves alone has none.
    household: Option<Rc<Household>>,
    settings: Option<Settings>,
}

/// Why a file is no use as a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum BackupError {
    #[from]
    File(FileError),
    NotJson,
    BrokenJson,
    Foreign,
    #[from]
    Unreadable(ReadError),
    Player(usize, ReadError),
    Repeated(usize),
    TooManyPlayers,
    Games(ReadError),
    TooManyGames,
    TooManyValues,
    Household(ReadError),
    TooManyResults,
}

impl Backup {
    /// Everything in `vault`, including play that could not be saved and saves that cannot be read.
    pub fn of_everything(vault: &Vault) -> Self {
        let Roster { players, unreadable } = Roster::read(vault);
        let record = Record::read(vault);
        let pages = record.groups().map(|(_, games)| games.to_vec()).collect();
        let with_text = |Unreadable { key, .. }| vault.stored(&key).map(|text| (key, text));
        let unreadable = unreadable.into_iter().chain(record.unreadable).filter_map(with_text);
        Self { players, pages, unreadable: unreadable.collect(), ..Self::default() }
    }

    /// The same with what is kept outside the vault.
    pub(crate) fn with_household(mut self, reading: &Reading, settings: Settings) -> Self {
        let unreadable = reading.unreadable.iter().map(|(it, text)| (it.key.clone(), text.clone()));
        self.unreadable.extend(unreadable);
        Self {
            household: Some(Rc::new(reading.household.clone())),
            settings: Some(settings),
            ..self
        }
    }

    /// Its people and results, which in an older backup are those of its saves.
    pub(crate) fn household_for(&self, here: &Household) -> Rc<Household> {
        let of_saves = || {
            Rc::new(Household::of_saves(&here.log, &[], &self.players, self.pages.iter().flatten()))
        };
        self.household.clone().unwrap_or_else(of_saves)
    }

    pub(crate) const fn settings(&self) -> Option<Settings> {
        self.settings
    }

    pub fn of_player(profile: Profile) -> Self {
        Self { players: vec![profile], ..Self::default() }
    }
}

pub fn unreadable_saves(vault: &Vault) -> Vec<Unreadable> {
    [Roster::read(vault).unreadable, Record::read(vault).unreadable].concat()
}

/// Deletes what is unreadable under `key`. Readable games on the same page stay.
pub fn discard_unreadable(vault: &mut Vault, key: &str) -> Result<(), StorageError> {
    // Play that was held back by the unreadable text takes its place.
    let held_back = vault.obstacle(key).and_then(|_| vault.get(key));
    let kept = held_back.or_else(|| Record::salvage(vault, key));
    vault.commit(&[(key.to_owned(), kept)])
}
