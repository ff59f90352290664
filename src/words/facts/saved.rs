//! Files, backups and saving.

use super::{Fact, Message, Words};
use crate::model::formats::backup::{BackupError, RestoreError};
use crate::model::text_file::FileError;

impl Fact for FileError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::TooLarge(limit) => words.get("file-too-large").with("megabytes", limit.0),
            Self::Empty => words.get("file-empty"),
            Self::NotText => words.get("file-not-text"),
            Self::NotUnicode(line) => words.get("file-not-unicode").with("line", *line),
            Self::Unopened => words.get("file-unopened"),
            Self::NoDecoder => words.get("part-not-downloaded"),
        }
    }
}

impl Fact for BackupError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::File(error) => words.tell(&error),
            Self::NotJson => words.get("backup-not-json"),
            Self::BrokenJson => words.get("backup-broken"),
            Self::Foreign => words.get("backup-foreign"),
            Self::Unreadable(error) => words.get("backup-unreadable").with("unreadable", error),
            Self::Player(number, error) => {
                words.get("backup-bad-player").with("number", number).with("unreadable", error)
            }
            Self::Repeated(number) => words.get("backup-repeated-player").with("number", number),
            Self::TooManyPlayers => words.get("backup-too-many-players"),
            Self::Household(error) => words.get("backup-bad-family").with("unreadable", error),
            Self::TooManyResults => words.get("backup-too-many-results"),
            Self::TooManyValues => words.get("backup-too-many-values"),
            Self::Games(error) => words.get("backup-bad-games").with("unreadable", error),
            Self::TooManyGames => words.get("backup-too-many-games"),
        }
    }
}

impl Fact for RestoreError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::TooManyResults => words.get("restore-log-full"),
            Self::TooManyGames => words.get("restore-no-room"),
        }
    }
}
