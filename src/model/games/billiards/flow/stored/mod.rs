//! The stored form of a [`Visit`], which lets a tab resume. See `docs/billiards.md`.

mod room;
mod series;

use serde::{Deserialize, Serialize};

pub use self::room::first_room;
use self::series::StoredSeries;
use super::coaching::RackLog;
use super::{Breaks, Player, Series, Step, Terms, Visit};
use crate::model::games::billiards::physics::{Equipment, TableSize};
use crate::model::games::billiards::rules::{Kind, Ruleset};
use crate::model::json;
use crate::model::saved::{self, ReadError, Resumable};
use crate::model::seat::Seat;

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
struct Session {
    version: u32,
    /// Absent until New Game's first step is answered.
    game: Option<String>,
    /// Since version 2.
    rules: Option<Ruleset>,
    /// In version 1, these two and `game` stand for the rules.
    #[serde(skip_serializing)]
    table: Option<String>,
    #[serde(default, skip_serializing)]
    call_every_shot: bool,
    players: [Player; 2],
    breaker: Seat,
    race: u32,
    breaks: Breaks,
    guide: bool,
    series: Option<StoredSeries>,
}

impl Resumable for Visit {
    fn save(&self) -> Option<String> {
        (self.step != Step::Goodbye && *self != Self::default()).then(|| self.to_json())
    }

    fn resume(text: &str) -> Result<Self, ReadError> {
        saved::read::<Session>(text, VERSION)?.open().ok_or(ReadError::Damaged)
    }
}

impl Visit {
    fn to_json(&self) -> String {
        let Terms { options, players, breaker, race, breaks } = self.terms.clone();
        json::to_string(&Session {
            version: VERSION,
            game: (self.step != Step::Type).then(|| options.kind.token().to_owned()),
            rules: Some(options),
            table: None,
            call_every_shot: false,
            players,
            breaker,
            race,
            breaks,
            guide: self.shows_guide(),
            series: self.series().map(StoredSeries::of),
        })
    }
}

impl Series {
    /// The whole series, terms included, in the form that a tab stores.
    pub fn snapshot(&self) -> String {
        // A whole rack's log would not fit in a message.
        let series = Self { log: RackLog::from(&self.game), ..self.clone() };
        let (terms, step) = (self.terms.clone(), Step::Playing(Box::new(series)));
        Visit { terms, step, hides_guide: false }.to_json()
    }

    /// Opens a [`Series::snapshot`], which need not be trusted.
    pub fn from_snapshot(text: &str) -> Result<Self, ReadError> {
        match Visit::resume(text)?.step {
            Step::Playing(series) => Ok(*series),
            _ => Err(ReadError::Damaged),
        }
    }
}

impl Session {
    fn open(self) -> Option<Visit> {
        let options = self.rules.or_else(|| self.first_rules())?;
        let Self { players, breaker, race, breaks, .. } = self;
        let terms = Terms { options, players, breaker, race, breaks };
        terms.check().ok()?;
        let step = match (self.game, self.series) {
            (None, None) => Step::Type,
            (None, Some(_)) => return None,
            (Some(_), None) => Step::Options,
            (Some(_), Some(series)) => Step::Playing(Box::new(series.open(terms.clone())?)),
        };
        Some(Visit { terms, step, hides_guide: !self.guide })
    }

    /// Version 1 knew two games, on the unfitted tables.
    fn first_rules(&self) -> Option<Ruleset> {
        let (kind, is_practice) = match self.game.as_deref() {
            None | Some("eight-ball") => (Kind::EightBall, false),
            Some("nine-ball") => (Kind::NineBall, false),
            Some("practice") => (Kind::EightBall, true),
            Some(_) => return None,
        };
        let equipment = Equipment::Unfitted(match self.table.as_deref()? {
            "7 ft" => TableSize::SevenFoot,
            "9 ft" => TableSize::NineFoot,
            _ => return None,
        });
        let call_every_shot = self.call_every_shot;
        Some(Ruleset { is_practice, equipment, call_every_shot, ..Ruleset::new(kind) })
    }
}
