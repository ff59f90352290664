//! The household in one JSON file, and the way back. See `docs/saved-data.md`.

use std::collections::{BTreeMap, HashSet};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serde_json::value::RawValue;

use super::earlier::saves::{GamesPage, StoredPlayer};
use super::earlier::{Earlier, family};
use crate::model::evening::kinds::{Closing, Drawn, Step};
use crate::model::games::spock::{self, MAX_PLAYERS};
use crate::model::games::tictactoe::{self, MAX_GAMES, Record};
use crate::model::household::{Answers, Household};
use crate::model::json;
use crate::model::people::kinds::{Aided, Best, Here, Named, Pictured, Removal, Same};
use crate::model::records::{Kind, Records};
use crate::model::results::MAX_RESULTS;
use crate::model::results::log::{Logged, Opening};
use crate::model::saved::{self, ReadError};
use crate::model::settings::Settings;
use crate::model::text_file::{FileError, Limit};

/// It holds the largest household in any version, indented and in UTF-16.
pub const LIMIT: Limit = Limit(128);
const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 5;
/// Version 4 has the same form, with no aids and no results of groups.
const FIRST_WITH_RECORDS: u32 = 4;
/// More than a backup of an earlier version needs. It bounds the memory for reading one.
const MAX_VALUES: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    pub household: Household,
    pub settings: Option<Settings>,
    /// How many values could not be read when it was made. It has them for recovery by hand.
    pub left_out: usize,
    has_random_ids: bool,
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

/// Why a backup does not fit beside what is here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreError {
    TooManyResults,
    TooManyGames,
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct File {
    /// Each kind's pages. They are strings, so that no editor changes what is in them.
    records: BTreeMap<String, Vec<String>>,
    unreadable: Vec<IgnoredAny>,
    settings: Option<Settings>,
}

/// Version 1 has only the players, and 2 adds the games.
#[derive(Deserialize)]
struct EarlierFile {
    spock_players: Vec<StoredPlayer>,
    tictactoe_pages: Option<Vec<GamesPage>>,
    unreadable: Option<Vec<IgnoredAny>>,
    family: Option<family::Head>,
    result_pages: Option<Vec<family::Page>>,
    settings: Option<Settings>,
}

/// The file for `household`.
pub fn write(household: &Household, settings: Option<Settings>) -> String {
    let unreadable: Vec<_> = household.unreadable().collect();
    let records = household.records().portable();
    json::to_string(&json!({
        "format": FORMAT, "version": VERSION, "records": records.to_texts(), "unreadable": unreadable, "settings": settings,
    }))
}

impl Backup {
    /// Reads a file's text, in any layout. One fault refuses all of it.
    pub fn from_text(text: &str) -> Result<Self, BackupError> {
        let text =
            text.trim_matches(|it: char| it.is_whitespace() || "\u{FEFF}\u{1A}".contains(it));
        let version = version(text)?;
        saved::check_version(version, VERSION)?;
        let read = if version >= FIRST_WITH_RECORDS { Self::read } else { Self::read_earlier };
        let backup = read(text)?;
        if backup.household.logged() > MAX_RESULTS {
            Err(BackupError::TooManyResults)
        } else if Record::count(&backup.household) > MAX_GAMES {
            Err(BackupError::TooManyGames)
        } else {
            Ok(backup)
        }
    }

    pub fn without_settings(self) -> Self {
        Self { settings: None, ..self }
    }

    /// Who its people are likeliest to be `here`.
    pub fn suggest(&self, here: &Household) -> Answers {
        here.suggest(&self.household, self.has_random_ids)
    }

    /// The household `here` with this one in it, unless that would pass a limit.
    pub fn restored(&self, here: &Household, answers: &Answers) -> Result<Household, RestoreError> {
        let merged = here.merged(&self.household, answers);
        if merged.logged() > MAX_RESULTS.max(here.logged()) {
            Err(RestoreError::TooManyResults)
        } else if Record::count(&merged) > MAX_GAMES.max(Record::count(here)) {
            Err(RestoreError::TooManyGames)
        } else {
            Ok(merged)
        }
    }

    fn read(text: &str) -> Result<Self, BackupError> {
        let File { records: kinds, unreadable, settings } = saved::parse(text)?;
        let mut records = Records::default();
        for (kind, pages) in kinds {
            let (_, add) =
                READERS.iter().find(|(name, _)| *name == kind).ok_or(ReadError::Newer)?;
            add(&mut records, &pages).ok_or(BackupError::Household(ReadError::Damaged))?;
        }
        let household = Household::of(records);
        Ok(Self { household, settings, left_out: unreadable.len(), has_random_ids: true })
    }

    fn read_earlier(text: &str) -> Result<Self, BackupError> {
        if text.matches(',').count() >= MAX_VALUES {
            return Err(BackupError::TooManyValues);
        }
        let file: EarlierFile = saved::parse(text)?;
        let pages = file.tictactoe_pages.unwrap_or_default();
        if file.spock_players.len() > MAX_PLAYERS {
            return Err(BackupError::TooManyPlayers);
        } else if pages.len().max(pages.iter().map(|page| page.games.len()).sum()) > MAX_GAMES {
            return Err(BackupError::TooManyGames);
        }
        let (mut earlier, mut names) = (Earlier::default(), HashSet::new());
        for (number, stored) in (1..).zip(file.spock_players) {
            let player = stored.open().map_err(|error| BackupError::Player(number, error))?;
            if !names.insert(player.name.key()) {
                return Err(BackupError::Repeated(number));
            }
            earlier.players.push(player);
        }
        for page in pages {
            let games: Option<Vec<_>> =
                page.open().map_err(BackupError::Games)?.into_iter().collect();
            earlier.games.extend(games.ok_or(BackupError::Games(ReadError::Damaged))?);
        }
        if let Some(head) = file.family {
            earlier.family = head.open().map_err(BackupError::Household)?;
        }
        for page in file.result_pages.unwrap_or_default() {
            earlier.log.extend(page.open().map_err(BackupError::Household)?);
        }
        let household = Household::of(earlier.records(earlier.own_salt(), 0).portable());
        let left_out = file.unreadable.map_or(0, |values| values.len());
        Ok(Self { household, settings: file.settings, left_out, has_random_ids: false })
    }
}

type Reader = (&'static str, fn(&mut Records, &[String]) -> Option<()>);

const fn reader<K: Kind>() -> Reader {
    (K::NAME, Records::add_texts::<K>)
}

const READERS: [Reader; 16] = [
    reader::<Named>(),
    reader::<Pictured>(),
    reader::<Here>(),
    reader::<Aided>(),
    reader::<Removal>(),
    reader::<Same>(),
    reader::<Best>(),
    reader::<Logged>(),
    reader::<Opening>(),
    reader::<Drawn>(),
    reader::<Step>(),
    reader::<Closing>(),
    reader::<spock::Choices>(),
    reader::<spock::kinds::Learnt>(),
    reader::<spock::kinds::Figures>(),
    reader::<tictactoe::Recorded>(),
];

fn version(text: &str) -> Result<u32, BackupError> {
    // A backup is an object, so nothing more of a list needs to be read.
    if text.starts_with('[') {
        return Err(BackupError::Foreign);
    }
    match serde_json::from_str::<Label>(text) {
        Ok(Label { format: Some(format), version }) if format == FORMAT => {
            Ok(version.and_then(|it| it.get().parse().ok()).ok_or(ReadError::Damaged)?)
        }
        Ok(_) => Err(BackupError::Foreign),
        Err(_) if text.starts_with('{') => Err(BackupError::BrokenJson),
        Err(_) => Err(BackupError::NotJson),
    }
}
