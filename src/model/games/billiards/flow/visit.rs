//! The steps from New Game to goodbye.

use super::{Action, Refusal, Series, Terms};
use crate::model::Model;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// They outlast a series, so that the next one starts with the same players.
    pub(super) terms: Terms,
    pub(super) step: Step,
    pub(super) hides_guide: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Step {
    /// New Game asks for the type of game.
    #[default]
    Type,
    /// New Game asks for the options.
    Options,
    Playing(Box<Series>),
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
        if let Step::Playing(series) = &self.step { Some(series) } else { None }
    }

    pub fn shows_guide(&self) -> bool {
        !self.hides_guide
    }
}

impl Model for Visit {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match (action, &mut self.step) {
            (Action::NewGame, step) => *step = Step::Type,
            (Action::Select(options), Step::Type) => {
                let terms = Terms { options, ..self.terms.clone() };
                terms.check()?;
                (self.terms, self.step) = (terms, Step::Options);
            }
            (Action::Agree(terms), Step::Options) => {
                terms.check()?;
                self.terms = terms;
            }
            (Action::Start(seed), step @ Step::Options) => {
                *step = Step::Playing(Box::new(Series::new(self.terms.clone(), seed)?));
            }
            (Action::Move(next), Step::Playing(series)) => series.apply(next)?,
            (Action::ShowGuide(shows), _) => self.hides_guide = !shows,
            (Action::Quit, _) => *self = Self { step: Step::Goodbye, ..Self::default() },
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
