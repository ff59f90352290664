//! A [`Visit`] together with how its person likes to look at things. A tab keeps both.

use serde::{Deserialize, Serialize};

use super::class::Scope;
use super::{Action, Filter, Level, Link, MenuItem, Mode, Phase, Refusal, Seated, Visit};
use crate::model::results::Side;
use crate::model::{Lobby, Match, Seat, Seating};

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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub visit: Visit,
    pub preferences: Preferences,
    /// The link that began the visit, without its email.
    link_query: String,
}

impl Lobby for Session {
    type Game = Seated;
    type Action = Action;
    type Refusal = Refusal;

    fn act(&mut self, action: Action, id: u64) -> Result<(), Refusal> {
        let is_next_person = matches!(action, Action::Open(_) | Action::Choose(MenuItem::Exit));
        self.visit.act(action, id)?;
        if is_next_person {
            self.preferences = Preferences::default();
            self.link_query.clear();
        }
        Ok(())
    }

    fn seat(&mut self, Seating { first, second, .. }: Seating, id: u64) {
        use Action::{Address, Choose, Open, SetLevel, Start};
        let (mode, opponent) = match second {
            Side::Named(name) => (Mode::TwoPlayer, Action::Seat(name)),
            Side::Computer(level) => {
                (Mode::Single, SetLevel(Seat::Second, Level::of(level).unwrap_or_default()))
            }
        };
        let arrival = [Open(Link::default()), Action::Seat(first), Address(None)];
        let mut answers =
            arrival.into_iter().chain([Choose(MenuItem::Play(mode)), opponent, Start(Seat::First)]);
        // An answer that is refused leaves its question on show.
        let _ = answers.try_for_each(|answer| self.act(answer, id));
    }

    fn current(&self) -> Option<&Match<Seated>> {
        self.visit.current()
    }

    fn checked(self) -> Option<Self> {
        self.visit.is_reachable().then_some(self)
    }

    fn is_worth_keeping(&self) -> bool {
        match self.visit.phase() {
            Phase::Goodbye => false,
            Phase::Name => !self.link_query.is_empty(),
            _ => true,
        }
    }

    fn has_progress(&self) -> bool {
        self.visit.has_game_to_lose()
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
