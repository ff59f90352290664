//! A [`Visit`] together with how its person likes to look at things. A tab keeps both.

mod stored;

use serde::{Deserialize, Serialize};

use super::class::Scope;
use super::{Action, Filter, Link, MenuItem, Refusal, Visit};
use crate::model::Model;
use crate::model::seat::Seat;

/// What the analysis shows for each move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Statistic {
    #[default]
    Frequency,
    Mean,
    Median,
    Mode,
}

impl Statistic {
    pub const ALL: [Self; 4] = [Self::Frequency, Self::Mean, Self::Median, Self::Mode];
}

/// Choices that change what is shown, and never a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub shows_hint: bool,
    pub statistic: Statistic,
    pub filter: Filter,
    pub scope: Scope,
    /// How far down the record's list has been opened.
    pub games_listed: usize,
}

impl Default for Preferences {
    fn default() -> Self {
        let (statistic, filter) = (Statistic::default(), Filter::all(Seat::First));
        Self { shows_hint: false, statistic, filter, scope: Scope::default(), games_listed: 10 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub visit: Visit,
    pub preferences: Preferences,
    /// The link that began the visit, without its email.
    link_query: String,
}

impl Model for Session {
    type Action = Action;
    type Refusal = Refusal;

    fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        let is_next_person = matches!(action, Action::Open(_) | Action::Choose(MenuItem::Exit));
        self.visit.apply(action)?;
        if is_next_person {
            self.preferences = Preferences::default();
            self.link_query.clear();
        }
        Ok(())
    }
}

impl Session {
    /// Starts afresh from a link, unless it is the one that began this visit, as after a reload.
    ///
    /// Returns the query that may stay in the address bar.
    pub fn follow_link(&mut self, query: &str) -> &str {
        if query != self.link_query {
            let (link, link_query) = Link::parse(query);
            let visit = Visit { link, ..Visit::default() };
            *self = Self { visit, link_query, ..Self::default() };
        }
        &self.link_query
    }
}

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;
