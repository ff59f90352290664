//! Taking in the stores of earlier releases, again whenever a tab of one has changed them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::saves::{self, GamesPage, StoredPlayer};
use super::{Earlier, family};
use crate::model::household::{Household, Unreadable};
use crate::model::records::{Kind, Put};
use crate::model::saved::{self, ReadError};
use crate::model::{Name, calendar, checksum};

/// In `parlour.family`. It changed with every write, and the other keys there are the log's pages.
pub const HEAD: &str = "family";
const LOG: &str = "log.";
const PLAYER: &str = "spock.player.";
const GAMES: &str = "tictactoe.page.";
const LINKS: &str = "post";
/// After this long without a change, no tab of an earlier release is left.
const KEPT_FOR: i64 = 30 * calendar::DAY;

/// What those stores hold, by key.
pub struct Stores {
    pub texts: BTreeMap<String, String>,
    pub recent: Vec<Name>,
    pub now: i64,
    pub seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    Reading,
    Deleting,
}

/// The last reading. Its rank counts them all.
#[derive(Serialize, Deserialize)]
struct Reading {
    salt: u64,
    fingerprint: u64,
    at: i64,
}

impl Kind for Reading {
    const NAME: &'static str = "device.earlier";
}

/// Whether an earlier release kept a save under this key in localStorage.
pub fn is_saves_key(key: &str) -> bool {
    key.starts_with(PLAYER) || key.starts_with(GAMES) || key == LINKS
}

impl Stores {
    /// The log's pages need not have been read for this.
    pub fn due(&self, household: &Household) -> Due {
        match household.records().value::<Reading>(0) {
            Some(last) if last.fingerprint != self.fingerprint() => Due::Reading,
            Some(last) if self.now - last.at > KEPT_FOR => Due::Deleting,
            Some(_) => Due::Nothing,
            None => Due::Reading,
        }
    }

    /// Merges them into `household`, as a restore would.
    pub fn migrate(&self, household: &mut Household) {
        if self.due(household) != Due::Reading {
            return;
        }
        let last = household.records().get::<Reading>(0);
        let salt = last.and_then(|it| it.value.as_ref()).map_or(self.seed, |it| it.salt);
        let rank = last.map_or(1, |it| it.rank + 1);
        let recent = if rank == 1 { self.recent.clone() } else { Vec::new() };
        let mut earlier = Earlier { recent, ..Earlier::default() };
        // A log whose people cannot be read has had its carrying over.
        earlier.family.has_carried_over = self.texts.keys().any(|key| key.starts_with(LOG));
        let reading = Reading { salt, fingerprint: self.fingerprint(), at: self.now };
        let mut puts = vec![Put::new(0, rank, &reading)];
        let mut texts: Vec<_> = self.texts.iter().collect();
        // Pages are numbered without padding.
        texts.sort_by_key(|(key, _)| key.len());
        for (key, text) in texts {
            if let Err(error) = read(key, text, &mut earlier, &mut puts) {
                puts.push(Unreadable { key: key.clone(), text: text.clone(), error }.put());
            }
        }
        puts.push(household.remembering(&earlier.family.made));
        let other = Household::of(earlier.records(salt, rank));
        *household = household.merged(&other, &household.suggest(&other, false));
        household.put(&puts);
    }

    fn fingerprint(&self) -> u64 {
        let texts = self.texts.iter().filter(|(key, _)| !key.starts_with(LOG));
        texts.fold(0, |sum, (key, text)| {
            let parts = [sum, checksum::wide(key), checksum::wide(text)];
            checksum::wide(parts.map(u64::to_le_bytes).as_flattened())
        })
    }
}

fn read(
    key: &str,
    text: &str,
    earlier: &mut Earlier,
    puts: &mut Vec<Put>,
) -> Result<(), ReadError> {
    if key == HEAD {
        earlier.family = saved::read::<family::Head>(text, family::VERSION)?.open()?;
    } else if key == LINKS {
        puts.extend(saves::link_games(text)?.iter().rev().zip(0..).map(|(game, at)| game.put(at)));
    } else if key.starts_with(PLAYER) {
        earlier.players.push(saved::read::<StoredPlayer>(text, saves::PLAYER_VERSION)?.open()?);
    } else if key.starts_with(GAMES) {
        let games = saved::read::<GamesPage>(text, saves::PAGE_VERSION)?.open()?;
        earlier.games.extend(games.iter().flatten().cloned());
        if games.contains(&None) {
            return Err(ReadError::Damaged);
        }
    } else {
        earlier.log.extend(saved::read::<family::Page>(text, family::VERSION)?.open()?);
    }
    Ok(())
}
