//! The steps from New Game to goodbye.

use serde::{Deserialize, Serialize};

use super::{Action, Move, Refusal, Series, Terms};
use crate::model::{Lobby, Match, Seating};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    /// They outlast a series, so that the next one starts with the same players.
    pub(super) terms: Terms,
    pub(super) step: Step,
    pub(super) hides_guide: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// New Game asks for the type of game.
    #[default]
    Type,
    /// New Game asks for the options.
    Options,
    Playing(Box<Match<Series>>),
    Goodbye,
}

impl Visit {
    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn series(&self) -> Option<&Series> {
        self.current().map(Match::game)
    }

    pub fn shows_guide(&self) -> bool {
        !self.hides_guide
    }
}

impl Lobby for Visit {
    type Game = Series;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        match (action, &mut self.step) {
            (Action::NewGame, step) => *step = Step::Type,
            (Action::Select(options), Step::Type) => {
                let terms = self.terms.for_two(options);
                terms.check()?;
                (self.terms, self.step) = (terms, Step::Options);
            }
            (Action::Agree(terms), Step::Options) => {
                terms.check()?;
                self.terms = terms;
            }
            (Action::Start(seed), step @ Step::Options) => {
                let first = Series::new(self.terms.clone(), seed)?.at_one_device(id);
                *step = Step::Playing(Box::new(first.ok_or(Refusal::Unsuited)?));
            }
            (Action::Move(Move::Rematch(seed)), Step::Playing(current)) => {
                **current = current.rematch(id, seed).ok_or(Refusal::NotNow)?;
            }
            (Action::Move(next), Step::Playing(current)) => current.unrecorded().apply(next)?,
            (Action::ShowGuide(shows), _) => self.hides_guide = !shows,
            (Action::Quit, _) => *self = Self { step: Step::Goodbye, ..Self::default() },
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn seat(&mut self, seating: Seating, id: u64) {
        let terms = Terms::of(self.terms.options).for_lineup(&seating.lineup(id));
        (self.terms, self.step) = (terms.unwrap_or_default(), Step::Options);
        // Terms that are refused leave their form on show.
        let _ = self.act(Action::Start(seating.seed), id);
    }

    fn current(&self) -> Option<&Match<Series>> {
        if let Step::Playing(current) = &self.step { Some(current) } else { None }
    }

    fn checked(self) -> Option<Self> {
        self.terms.check().ok().and(Some(self))
    }

    fn is_worth_keeping(&self) -> bool {
        self.step != Step::Goodbye && *self != Self::default()
    }

    fn is_under_way(&self) -> bool {
        self.series().is_some_and(|series| !series.is_race_over())
    }

    fn has_progress(&self) -> bool {
        self.is_under_way()
    }
}
