//! The stored form of a [`Series`]. The rules check each position, and the last shot is played again.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::model::games::billiards::exact::{read_numbers, write_numbers};
use crate::model::games::billiards::flow::coaching::{Coaching, MOST_STEPS, RackLog};
use crate::model::games::billiards::flow::practice::MOST_UNDOS;
use crate::model::games::billiards::flow::{Aim, Played, Score, Series, Terms};
use crate::model::games::billiards::physics::{Ball, Layout, Stroke};
use crate::model::games::billiards::rules::{Action, Choice, Ledger, Position, Rack, Ruleset};
use crate::model::saved::{self, ReadError};
use crate::model::{Chair, PerChair, json};

const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
struct Snapshot {
    version: u32,
    #[serde(flatten)]
    terms: Terms,
    series: StoredSeries,
}

#[derive(Serialize, Deserialize)]
struct StoredSeries {
    position: StoredRack,
    breaker: Chair,
    scores: PerChair<Score>,
    aim: Aim,
    turn: u32,
    last_shot: Option<StoredShot>,
    last_choice: Option<(Chair, Choice)>,
    history: Vec<(Layout, Stroke)>,
    #[serde(default)]
    coaching: Coaching,
    log: Option<StoredLog>,
}

#[derive(Serialize, Deserialize)]
struct StoredLog {
    start: StoredRack,
    steps: Vec<StoredStep>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredStep {
    Place(String),
    Shoot(Aim),
    /// With its seed.
    Choose(Choice, String),
}

#[derive(Serialize, Deserialize)]
struct StoredRack {
    #[serde(flatten)]
    position: Position,
    #[serde(default)]
    ledger: Ledger,
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    turn: u32,
    before: StoredRack,
    aim: Aim,
}

impl Series {
    /// All of it but the rack's log, which would not fit in a message.
    pub fn snapshot(&self) -> String {
        Self { log: RackLog::from(&self.game), ..self.clone() }.full_snapshot()
    }

    pub(super) fn full_snapshot(&self) -> String {
        let (terms, series) = (self.terms.clone(), StoredSeries::of(self));
        json::to_string(&Snapshot { version: VERSION, terms, series })
    }

    /// Opens a snapshot, which need not be trusted.
    pub fn from_snapshot(text: &str) -> Result<Self, ReadError> {
        let Snapshot { terms, series, .. } = saved::read(text, VERSION)?;
        terms.check().ok().and_then(|()| series.open(terms)).ok_or(ReadError::Damaged)
    }
}

impl StoredSeries {
    fn of(series: &Series) -> Self {
        Self {
            position: StoredRack::of(&series.game),
            breaker: series.breaker,
            scores: series.scores,
            aim: series.aim,
            turn: series.turn,
            last_shot: series.last_shot().map(StoredShot::of),
            last_choice: series.last_choice,
            history: series.history.clone(),
            coaching: series.coaching,
            log: (!series.log.steps.is_empty()).then(|| StoredLog::of(&series.log)),
        }
    }

    fn open(self, terms: Terms) -> Option<Series> {
        let Self { breaker, scores, aim, turn, last_choice, mut history, coaching, .. } = self;
        let (options, game) = (terms.options, self.position.open(terms.options)?);
        terms.players.at(breaker)?;
        aim.declared.check(&game).ok()?;
        history.truncate(MOST_UNDOS);
        let mut series = Series::starting_from(game, terms, breaker);
        if let Some(log) = self.log {
            series.log = log.open(options)?;
        }
        if let Some(shot) = self.last_shot {
            series.last_shot = Some(Rc::new(shot.open(options)?));
        }
        Some(Series { scores, aim, turn, last_choice, history, coaching, ..series })
    }
}

impl StoredLog {
    fn of(RackLog { start, steps }: &RackLog) -> Self {
        let stored = |step: &Action| match *step {
            Action::Place(_, place) => Some(StoredStep::Place(write_numbers(&place.to_array()))),
            Action::Shoot { stroke, call } => {
                Some(StoredStep::Shoot(Aim::announcing(stroke, call)))
            }
            Action::Choose { choice, seed } => Some(StoredStep::Choose(choice, seed.to_string())),
            _ => None,
        };
        Self { start: StoredRack::of(start), steps: steps.iter().filter_map(stored).collect() }
    }

    fn open(self, options: Ruleset) -> Option<RackLog> {
        let opened = |step| {
            Some(match step {
                StoredStep::Place(place) => Action::Place(Ball::CUE, read_numbers(&place)?.into()),
                StoredStep::Shoot(Aim { stroke, declared }) => {
                    Action::Shoot { stroke, call: declared.call().unwrap_or_default() }
                }
                StoredStep::Choose(choice, seed) => {
                    Action::Choose { choice, seed: seed.parse().ok()? }
                }
            })
        };
        let steps = self.steps.into_iter().take(MOST_STEPS).map(opened).collect::<Option<_>>()?;
        Some(RackLog { start: Rc::new(self.start.open(options)?), steps: Rc::new(steps) })
    }
}

impl StoredRack {
    fn of(game: &Rack) -> Self {
        Self { position: game.position().clone(), ledger: game.ledger().clone() }
    }

    fn open(self, options: Ruleset) -> Option<Rack> {
        Rack::resume(options, self.position, self.ledger).ok()
    }
}

impl StoredShot {
    fn of(Played { turn, before, ledger, stroke, call, .. }: &Played) -> Self {
        let before = StoredRack { position: before.clone(), ledger: ledger.clone() };
        Self { turn: *turn, before, aim: Aim::announcing(*stroke, *call) }
    }

    fn open(self, options: Ruleset) -> Option<Played> {
        let game = self.before.open(options)?;
        let (stroke, call) = (self.aim.stroke, self.aim.call(&game));
        Some(Played::new(self.turn, &game, stroke, call, game.preview(stroke, call).ok()?))
    }
}
