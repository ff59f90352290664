//! The stored form of up to 200 games, in localStorage and in backups. See `docs/saved-data.md`.

use std::collections::HashMap;
use std::fmt::Write;

use serde::{Deserialize, Serialize};

use super::entry::RECORDED_NAME;
use super::{Entry, PlayedAt};
use crate::model::calendar;
use crate::model::games::tictactoe::{Board, Mode, Square};
use crate::model::json;
use crate::model::name::Name;
use crate::model::saved::{self, ReadError};

const VERSION: u32 = 1;
const NO_MODE: char = '-';
const MAX_TEXT_BYTES: usize = RECORDED_NAME.max * char::MAX.len_utf8();

/// Small enough that saving a game rewrites little, large enough that names are seldom repeated.
pub const GAMES_PER_PAGE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPage {
    version: u32,
    /// Names, and dates that are kept as written. Games point into this list.
    texts: Vec<String>,
    games: Vec<String>,
}

impl StoredPage {
    pub fn of(entries: &[Entry]) -> Self {
        let mut page = Self { version: VERSION, texts: Vec::new(), games: Vec::new() };
        page.extend(entries);
        page
    }

    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        saved::read(text, VERSION)
    }

    pub fn to_json(&self) -> String {
        json::to_string(self)
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Whether a text is longer than any name or date. Each game that uses it would get a copy.
    pub fn has_oversized_text(&self) -> bool {
        self.texts.iter().any(|text| text.len() > MAX_TEXT_BYTES)
    }

    /// Adds games. What is already here, readable or not, stays as it is.
    pub fn extend(&mut self, entries: &[Entry]) {
        let mut places: HashMap<String, usize> = self.texts.iter().cloned().zip(0..).collect();
        let mut place = |text: &str| {
            places.get(text).copied().unwrap_or_else(|| {
                places.insert(text.to_owned(), self.texts.len());
                self.texts.push(text.to_owned());
                self.texts.len() - 1
            })
        };
        for Entry { id, played_at, names, mode, game } in entries {
            let mut line = String::from(initial(*mode));
            line.extend(game.moves().map(Square::digit));
            let [x, o] = names.each_ref().map(|name| place(name.as_ref().map_or("", Name::as_str)));
            let _ = match played_at {
                PlayedAt::Time(seconds) => write!(line, " {x} {o} {seconds} {id}"),
                PlayedAt::Written(text) => write!(line, " {x} {o} #{} {id}", place(text)),
            };
            self.games.push(line);
        }
    }

    /// Each game, or `None` in place of one that is damaged.
    pub fn entries(&self) -> Result<Vec<Option<Entry>>, ReadError> {
        saved::check_version(self.version, VERSION)?;
        let names: Vec<_> = self.texts.iter().map(|text| RECORDED_NAME.parse(text).ok()).collect();
        Ok(self.games.iter().map(|line| self.entry(line, &names)).collect())
    }

    /// Puts each of the `updates` in the place of the game with its id.
    pub fn update(&mut self, updates: &HashMap<&str, &Entry>) -> Result<(), ReadError> {
        let entries = self.entries()?;
        let update = |(place, entry): (usize, &Option<Entry>)| {
            Some((place, (*updates.get(&*entry.as_ref()?.id)?).clone()))
        };
        let (places, corrected): (Vec<_>, Vec<_>) =
            entries.iter().enumerate().filter_map(update).unzip();
        self.extend(&corrected);
        for (place, line) in places.into_iter().zip(self.games.split_off(entries.len())) {
            self.games[place] = line;
        }
        // Lets go of the names that were corrected.
        self.remove(|_| false)
    }

    /// Drops the games that `is_unwanted`, and the names that only they used.
    pub fn remove(
        &mut self,
        is_unwanted: impl Fn(Option<&Entry>) -> bool,
    ) -> Result<(), ReadError> {
        let mut entries = self.entries()?;
        let mut verdicts = entries.iter().map(|entry| !is_unwanted(entry.as_ref()));
        self.games.retain(|_| verdicts.next().unwrap_or(true));
        entries.retain(|entry| !is_unwanted(entry.as_ref()));
        // A damaged line may point at any text, so the list is tidied only when there is none.
        if let Some(entries) = entries.into_iter().collect::<Option<Vec<_>>>() {
            *self = Self::of(&entries);
        }
        Ok(())
    }

    fn entry(&self, line: &str, names: &[Option<Name>]) -> Option<Entry> {
        let mut fields = line.splitn(5, ' ');
        let (letter, digits) = fields.next()?.split_at_checked(1)?;
        let mut modes = Mode::ALL.map(Some).into_iter().chain([None]);
        let mode = modes.find(|&mode| letter.starts_with(initial(mode)))?;
        let game = Board::from_digits(digits).filter(|game| game.ending().is_some())?;
        let mut name = || {
            let place: usize = fields.next()?.parse().ok()?;
            let name = names.get(place)?.clone();
            (name.is_some() || self.texts.get(place)?.is_empty()).then_some(name)
        };
        let names = [name()?, name()?];
        let time = fields.next()?;
        let played_at = match time.strip_prefix('#') {
            Some(place) => PlayedAt::Written(self.texts.get(place.parse::<usize>().ok()?)?.clone()),
            None => {
                PlayedAt::Time(time.parse().ok().filter(|time| calendar::SECONDS.contains(time))?)
            }
        };
        let id = fields.next().filter(|id| !id.is_empty())?.to_owned();
        Some(Entry { id, played_at, names, mode, game })
    }
}

fn initial(mode: Option<Mode>) -> char {
    mode.and_then(|mode| mode.word().chars().next()).unwrap_or(NO_MODE)
}
