//! Knowing a game by its content, when it has no id of its own.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use crate::model::calendar::{DAY, MINUTE};
use crate::model::games::tictactoe::csv::date;
use crate::model::games::tictactoe::record::entry::id_from;
use crate::model::games::tictactoe::{Entry, Mode, PlayedAt};
use crate::model::{Name, checksum};

/// Spreadsheets drop the seconds of a date that they respell, and sometimes its time.
pub const PRECISIONS: [i64; 2] = [MINUTE, DAY];

/// The places of the recorded games with each content.
pub struct LookAlikes(HashMap<String, Vec<usize>>);

impl LookAlikes {
    pub fn among(existing: &[Entry]) -> Self {
        let mut places = HashMap::<_, Vec<_>>::new();
        for (place, entry) in existing.iter().enumerate().rev() {
            for precision in PRECISIONS {
                places.entry(content(entry, &entry.played_at, precision)).or_default().push(place);
            }
        }
        Self(places)
    }

    /// Claims a game like `entry`, if there is one left and `precision` is that of its date.
    pub fn claim(&mut self, entry: &Entry, precision: i64, is_claimed: &mut [bool]) -> bool {
        // A date that could be read two ways matches a game on either day.
        let mut readings = vec![entry.played_at.clone()];
        if let PlayedAt::Written(text) = &entry.played_at {
            readings.extend(date::readings(text).map(PlayedAt::Time));
        }
        readings.iter().filter(|time| precision_of(time) == precision).any(|time| {
            let Some(places) = self.0.get_mut(&content(entry, time, precision)) else {
                return false;
            };
            let free = std::iter::from_fn(|| places.pop()).find(|&place| !is_claimed[place]);
            free.map(|place| is_claimed[place] = true).is_some()
        })
    }
}

/// Makes ids from content. The same file gets the same ids on every device, so backups match too.
pub struct FreshIds {
    taken: HashSet<String>,
    /// How many ids have been tried for each content.
    tried: HashMap<String, u64>,
}

impl FreshIds {
    pub fn avoiding<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        Self { taken: entries.map(|entry| entry.id.clone()).collect(), tried: HashMap::new() }
    }

    pub fn make(&mut self, entry: &Entry) -> String {
        let content = exact_content(entry);
        let hash = checksum::wide(&content);
        let occurrence = self.tried.entry(content).or_default();
        loop {
            *occurrence += 1;
            let id = id_from(hash.wrapping_add(*occurrence));
            if self.taken.insert(id.clone()) {
                return id;
            }
        }
    }
}

pub fn exact_content(entry: &Entry) -> String {
    content(entry, &entry.played_at, 1)
}

fn precision_of(time: &PlayedAt) -> i64 {
    if matches!(time, PlayedAt::Time(seconds) if seconds % DAY == 0) { DAY } else { MINUTE }
}

fn content(entry: &Entry, time: &PlayedAt, precision: i64) -> String {
    let mut text = String::from(entry.game);
    let [x, o] = entry.names.each_ref().map(|name| name.as_ref().map_or("", Name::as_str));
    text.extend(["\n", x, "\n", o, "\n", entry.mode.map_or("", Mode::word), "\n"]);
    let _ = match time {
        PlayedAt::Time(seconds) => write!(text, "{precision} {}", seconds.div_euclid(precision)),
        PlayedAt::Written(written) => write!(text, "#{written}"),
    };
    text
}
