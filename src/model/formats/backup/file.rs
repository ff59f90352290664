//! Writing and reading the file.

use std::collections::HashSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Backup, BackupError};
use crate::model::games::spock::{MAX_PLAYERS, Profile, StoredProfile};
use crate::model::games::tictactoe::{MAX_GAMES, StoredPage};
use crate::model::household::Household;
use crate::model::household::ledger::{Head, Page};
use crate::model::results::MAX_RESULTS;
use crate::model::saved::{self, ReadError};
use crate::model::settings::Settings;
use crate::model::{json, text_file};

const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 3;
/// More than the most players, games and results need together. It bounds the memory for reading.
const MAX_VALUES: usize = 2_000_000;

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    spock_players: Vec<StoredProfile>,
    /// Since version 2.
    tictactoe_pages: Option<Vec<StoredPage>>,
    unreadable: Option<Vec<RawEntry>>,
    /// Since version 3, as are the two below. A backup of one player has none of them.
    #[serde(rename = "family")]
    household: Option<Head>,
    result_pages: Option<Vec<Page>>,
    settings: Option<Settings>,
}

#[derive(Serialize, Deserialize)]
struct RawEntry {
    key: String,
    text: String,
}

impl Backup {
    pub fn to_json(&self) -> String {
        let raw = |(key, text)| RawEntry { key, text };
        let file = File {
            format: FORMAT.to_owned(),
            version: VERSION,
            spock_players: self.players.iter().map(Profile::to_stored).collect(),
            tictactoe_pages: Some(self.pages.iter().map(|games| StoredPage::of(games)).collect()),
            unreadable: Some(self.unreadable.iter().cloned().map(raw).collect()),
            household: self.household.as_deref().map(Head::of),
            result_pages: self
                .household
                .as_ref()
                .map(|household| Page::all_of(&household.log).collect()),
            settings: self.settings,
        };
        json::to_string(&file)
    }

    /// Reads a file, in any layout. One fault refuses all of it.
    pub fn from_file(bytes: &[u8]) -> Result<Self, BackupError> {
        Self::from_text(&text_file::decode(bytes)?)
    }

    pub fn from_text(text: &str) -> Result<Self, BackupError> {
        let text =
            text.trim_matches(|it: char| it.is_whitespace() || "\u{FEFF}\u{1A}".contains(it));
        check_label(text)?;
        let contents: File = saved::read(text, VERSION)?;
        if contents.spock_players.len() > MAX_PLAYERS {
            return Err(BackupError::TooManyPlayers);
        }

        let mut backup = Self::default();
        let mut keys = HashSet::new();
        for (number, stored) in (1..).zip(contents.spock_players) {
            let profile = stored.open().map_err(|error| BackupError::Player(number, error))?;
            if !keys.insert(profile.key()) {
                return Err(BackupError::Repeated(number));
            }
            backup.players.push(profile);
        }
        let pages = contents.tictactoe_pages.unwrap_or_default();
        if pages.len().max(pages.iter().map(StoredPage::len).sum()) > MAX_GAMES {
            return Err(BackupError::TooManyGames);
        }
        for page in pages {
            if page.has_oversized_text() {
                return Err(BackupError::Games(ReadError::Damaged));
            }
            let games: Option<_> =
                page.entries().map_err(BackupError::Games)?.into_iter().collect();
            backup.pages.push(games.ok_or(BackupError::Games(ReadError::Damaged))?);
        }
        let unreadable = contents.unreadable.into_iter().flatten();
        backup.unreadable = unreadable.map(|RawEntry { key, text }| (key, text)).collect();
        let pages = contents.result_pages.unwrap_or_default();
        backup.household =
            contents.household.map(|head| open_household(head, pages)).transpose()?;
        backup.settings = contents.settings;
        Ok(backup)
    }
}

fn open_household(head: Head, pages: Vec<Page>) -> Result<Rc<Household>, BackupError> {
    let mut household = head.open().map_err(BackupError::Household)?;
    let pages: Result<Vec<_>, _> = pages.into_iter().map(Page::open).collect();
    household.log = Rc::new(pages.map_err(BackupError::Household)?.concat());
    if household.log.len() > MAX_RESULTS {
        Err(BackupError::TooManyResults)
    } else {
        Ok(Rc::new(household))
    }
}

fn check_label(text: &str) -> Result<(), BackupError> {
    // A backup is an object, so nothing more of a list needs to be read.
    if text.starts_with('[') {
        return Err(BackupError::Foreign);
    }
    if text.starts_with('{') && text.matches(',').count() >= MAX_VALUES {
        return Err(BackupError::TooManyValues);
    }
    match serde_json::from_str::<Label>(text) {
        Ok(Label { format: Some(format) }) if format == FORMAT => Ok(()),
        Ok(_) => Err(BackupError::Foreign),
        Err(_) if text.starts_with('{') => Err(BackupError::BrokenJson),
        Err(_) => Err(BackupError::NotJson),
    }
}
