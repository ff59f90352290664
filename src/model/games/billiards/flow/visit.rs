//! The steps from New Game to goodbye.

use super::{Action, Refusal, Series, Terms};
use crate::model::Model;

/// Everything that a tab knows about billiards.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visit {
    /// They outlast a series, so that the next one starts with the same players.
    pub(super) terms: Terms,
    pub(super) step: Step,
    pub(super) hides_guide: bool,
}

/// How far a [`Visit`] has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Step {
    /// New Game asks for the type of game.
    #[default]
    Type,
    /// New Game asks for the options.
    Options,
    /// The balls are on the table.
    Playing(Box<Series>),
    /// The players have quit.
    Goodbye,
}

impl Visit {
    /// How far it has come.
    pub fn step(&self) -> &Step {
        &self.step
    }

    /// The terms as they stand.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The series, if one is being played.
    pub fn series(&self) -> Option<&Series> {
        if let Step::Playing(series) = &self.step { Some(series) } else { None }
    }

    /// Whether the players want the aiming guide.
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
