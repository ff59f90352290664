//! The stored form of a [`Session`]. It has no field for the email. See `docs/saved-data.md`.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::{Preferences, Session, Statistic};
use crate::model::games::tictactoe::class::Scope;
use crate::model::games::tictactoe::record::RECORDED_NAME;
use crate::model::games::tictactoe::{
    BATCH, Board, Filter, Level, Link, Matchup, Mode, NAME_RULE, Phase, Side, Square, Visit,
};
use crate::model::json;
use crate::model::name::Name;
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::seat::Seat;
use crate::model::tally::Tally;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    name: Option<String>,
    guest: Option<String>,
    screen: Screen,
    levels: [Level; 2],
    played: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    watched: Option<NonZeroU32>,
    finished: Vec<StoredMatch>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<Tally>,
    link: StoredLink,
    shows_hint: bool,
    statistic: Statistic,
    filter: StoredFilter,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scope: Option<Scope>,
    games_listed: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Screen {
    Name,
    Email,
    Menu,
    Guest,
    Setup(Mode),
    Playing(StoredMatch),
    Batch,
    Analysis,
}

#[derive(Serialize, Deserialize)]
struct StoredMatch {
    sides: [StoredSide; 2],
    moves: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredSide {
    Person(String),
    Computer(Level),
}

/// With the answers that no prompt has accepted yet.
#[derive(Serialize, Deserialize)]
struct StoredLink {
    query: String,
    name: Option<String>,
    mode: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredFilter {
    is_second: bool,
    name: Option<String>,
    mode: Option<Mode>,
    skips_computers: bool,
}

impl Resumable for Session {
    fn save(&self) -> Option<String> {
        let Self { visit, preferences, link_query } = self;
        let screen = match &visit.phase {
            Phase::Goodbye => return None,
            Phase::Name if link_query.is_empty() => return None,
            Phase::Name => Screen::Name,
            Phase::Email => Screen::Email,
            Phase::Menu => Screen::Menu,
            Phase::Guest => Screen::Guest,
            Phase::Setup(mode) => Screen::Setup(*mode),
            Phase::Playing(current) => Screen::Playing(StoredMatch::of(current)),
            Phase::Batch => Screen::Batch,
            Phase::Analysis => Screen::Analysis,
        };
        let text = |name: &Option<Name>| name.as_ref().map(|name| name.as_str().to_owned());
        let Link { name, mode, .. } = visit.link.clone();
        let filter = &preferences.filter;
        Some(json::to_string(&Stored {
            version: VERSION,
            name: text(&visit.name),
            guest: text(&visit.guest),
            screen,
            levels: visit.levels,
            played: u32::try_from(visit.played).unwrap_or(u32::MAX),
            watched: NonZeroU32::new(u32::try_from(visit.watched).unwrap_or(u32::MAX)),
            finished: visit.finished.iter().map(StoredMatch::of).collect(),
            score: Some(visit.score).filter(|score| score.total() > 0),
            link: StoredLink { query: link_query.clone(), name, mode },
            shows_hint: preferences.shows_hint,
            statistic: preferences.statistic,
            filter: StoredFilter {
                is_second: filter.seat == Seat::Second,
                name: text(&filter.name),
                mode: filter.mode,
                skips_computers: filter.skips_computers,
            },
            scope: Some(preferences.scope.clone()).filter(|scope| *scope != Scope::default()),
            games_listed: preferences.games_listed,
        }))
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read::<Stored>(text, VERSION)?.open().ok_or(ReadError::Damaged)
    }
}

impl Stored {
    fn open(self) -> Option<Session> {
        let name = |text: Option<String>| {
            text.map(|text| NAME_RULE.lenient().parse(&text)).transpose().ok()
        };
        let visit = Visit {
            phase: self.screen.open()?,
            link: Link { name: self.link.name, email: None, mode: self.link.mode },
            name: name(self.name)?,
            guest: name(self.guest)?,
            email: None,
            levels: self.levels,
            played: self.played.try_into().ok()?,
            watched: self.watched.map_or(0, NonZeroU32::get).try_into().ok()?,
            finished: self.finished.into_iter().map(StoredMatch::open).collect::<Option<_>>()?,
            score: self.score.unwrap_or_default(),
        };
        let preferences = Preferences {
            shows_hint: self.shows_hint,
            statistic: self.statistic,
            filter: self.filter.open()?,
            scope: self.scope.unwrap_or_default(),
            games_listed: self.games_listed,
        };
        is_reachable(&visit).then_some(Session { visit, preferences, link_query: self.link.query })
    }
}

fn is_reachable(visit: &Visit) -> bool {
    let lacks_guest = visit.phase == Phase::Setup(Mode::TwoPlayer) && visit.guest.is_none();
    visit.name.is_some() == (visit.phase != Phase::Name)
        && !lacks_guest
        && visit.watched <= visit.played
        && visit.finished.len() == visit.played.min(BATCH)
        && visit.finished.iter().all(|finished| finished.game.ending().is_some())
}

impl Screen {
    fn open(self) -> Option<Phase> {
        Some(match self {
            Self::Name => Phase::Name,
            Self::Email => Phase::Email,
            Self::Menu => Phase::Menu,
            Self::Guest => Phase::Guest,
            Self::Setup(mode) => Phase::Setup(mode),
            Self::Playing(current) => Phase::Playing(current.open()?),
            Self::Batch => Phase::Batch,
            Self::Analysis => Phase::Analysis,
        })
    }
}

impl StoredMatch {
    fn of(Matchup { sides, game }: &Matchup) -> Self {
        let sides = sides.each_ref().map(|side| match side {
            Side::Human(name) => StoredSide::Person(name.as_str().to_owned()),
            Side::Computer(level) => StoredSide::Computer(*level),
        });
        Self { sides, moves: game.moves().map(Square::digit).collect() }
    }

    fn open(self) -> Option<Matchup> {
        let [x, o] = self.sides.map(|side| match side {
            StoredSide::Person(name) => NAME_RULE.lenient().parse(&name).ok().map(Side::Human),
            StoredSide::Computer(level) => Some(Side::Computer(level)),
        });
        Some(Matchup { sides: [x?, o?], game: Board::from_digits(&self.moves)? })
    }
}

impl StoredFilter {
    fn open(self) -> Option<Filter> {
        Some(Filter {
            seat: if self.is_second { Seat::Second } else { Seat::First },
            name: self.name.map(|name| RECORDED_NAME.parse(&name)).transpose().ok()?,
            mode: self.mode,
            skips_computers: self.skips_computers,
        })
    }
}
