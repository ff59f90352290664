//! What the games kept in localStorage: Lizard Spock's players (versions 1 and 2), and tic-tac-toe's
//! pages and games by link (version 1).

use serde::Deserialize;

use crate::model::by_link::{Letter, LinkGame, LinkRules};
use crate::model::games::spock::kinds::{Choices, Figures};
use crate::model::games::tictactoe::{Board, Entry, Mode, PlayedAt, RECORDED_NAME, Seated};
use crate::model::games::{Variant, spock};
use crate::model::learner::{Memory, Opponent};
use crate::model::saved::{self, ReadError};
use crate::model::{Name, Seat, Tally, calendar};

pub(super) const PLAYER_VERSION: u32 = 2;
pub(super) const PAGE_VERSION: u32 = 1;
/// No name or date is longer. Each game that used such a text would get a copy.
const MAX_TEXT_BYTES: usize = RECORDED_NAME.max * char::MAX.len_utf8();

#[derive(Deserialize)]
pub struct StoredPlayer {
    version: u32,
    name: String,
    rounds: Tally,
    streak: u32,
    best_streak: u32,
    picks: Vec<u32>,
    confirms: bool,
    /// These two came with version 2.
    mind_reader: Option<bool>,
    memory: Option<String>,
}

pub struct Player {
    pub name: Name,
    pub rounds: Tally,
    pub figures: Figures,
    pub choices: Choices,
    pub memory: Memory,
}

#[derive(Deserialize)]
pub struct GamesPage {
    version: u32,
    /// Names, and dates that are kept as written.
    texts: Vec<String>,
    /// Each as `s52149 0 1 1773480413 a1`: the mode's initial and the moves, the places of X and O in
    /// `texts`, seconds since 1970 or `#` and a place, and the id.
    pub games: Vec<String>,
}

#[derive(Deserialize)]
struct Links {
    /// Each game's seat and its link's query, the latest first.
    games: Vec<(Seat, String)>,
    /// The places of those whose last move has not been sent.
    #[serde(default)]
    unsent: Vec<usize>,
}

impl StoredPlayer {
    pub fn open(self) -> Result<Player, ReadError> {
        saved::check_version(self.version, PLAYER_VERSION)?;
        let Self { rounds, streak, best_streak, confirms, .. } = self;
        let opponent =
            if self.mind_reader == Some(true) { Opponent::MindReader } else { Opponent::Random };
        let picks = self.picks.try_into().map_err(|_| ReadError::Damaged)?;
        Ok(Player {
            name: spock::NAME_RULE.parse(&self.name).map_err(|_| ReadError::Damaged)?,
            rounds,
            figures: Figures { streak, best_streak, picks },
            choices: Choices { confirms, opponent },
            memory: Memory::restore(self.memory.as_deref().unwrap_or(""), &spock::TABLE)?,
        })
    }
}

impl GamesPage {
    /// Each game, or `None` in place of one that is damaged.
    pub fn open(&self) -> Result<Vec<Option<Entry>>, ReadError> {
        saved::check_version(self.version, PAGE_VERSION)?;
        let names: Vec<_> = self.texts.iter().map(|text| RECORDED_NAME.parse(text).ok()).collect();
        Ok(self.games.iter().map(|line| self.entry(line, &names)).collect())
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
        let played_at = if let Some(place) = time.strip_prefix('#') {
            let text = self.texts.get(place.parse::<usize>().ok()?);
            PlayedAt::Written(text.filter(|text| text.len() <= MAX_TEXT_BYTES)?.clone())
        } else {
            PlayedAt::Time(time.parse().ok().filter(|time| calendar::SECONDS.contains(time))?)
        };
        let id = fields.next().filter(|id| !id.is_empty())?.to_owned();
        Some(Entry { id, played_at, names, mode, game })
    }
}

fn initial(mode: Option<Mode>) -> char {
    mode.and_then(|mode| mode.word().chars().next()).unwrap_or('-')
}

pub fn link_games(text: &str) -> Result<Vec<LinkGame>, ReadError> {
    let Links { games, unsent } = saved::read(text, 1)?;
    let open = |(place, (seat, query)): (usize, (Seat, String))| {
        let letter =
            Letter::from_query(LinkRules::new::<Seated>(Variant::TicTacToe), &query).ok()?;
        Some(LinkGame { letter, seat, is_unsent: unsent.contains(&place) })
    };
    games.into_iter().enumerate().map(open).collect::<Option<_>>().ok_or(ReadError::Damaged)
}
