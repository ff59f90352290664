//! The Arena as a match plays it: a deal, any draft, and then a fight that its seed has decided.

use super::{Action, Arena, Choice, Draft, Format};
use crate::model::Model;
use crate::model::game::{Game, History, Step, Turn};
use crate::model::lineup::Lineup;
use crate::model::name::Name;
use crate::model::results::Finished;

#[derive(Clone, Debug)]
pub enum Dealing {
    Awaited([Name; 2], Format, History),
    /// Each device watches the fight at its own pace.
    Dealt(Arena),
}

impl Dealing {
    pub const fn arena(&self) -> Option<&Arena> {
        if let Self::Dealt(arena) = self { Some(arena) } else { None }
    }

    fn draft(&self) -> Option<&Draft> {
        self.arena()?.series()?.draft.as_ref()
    }
}

impl Game for Dealing {
    /// A lot's place in a draft.
    type Move = u8;

    fn start(lineup: &Lineup, history: &History) -> Option<Self> {
        Some(Self::Awaited(lineup.names.clone(), Format::of(lineup.game?)?, history.clone()))
    }

    fn waits_for(&self) -> Turn {
        match (self, self.draft().map(Draft::turn)) {
            (_, Some(Some(seat))) => Turn::Seat(seat),
            (Self::Awaited(..), _) | (_, Some(None)) => Turn::Chance,
            (Self::Dealt(_), None) => Turn::Nobody,
        }
    }

    fn play(self, step: Step<u8>) -> Option<Self> {
        let (mut arena, choice) = match (self, step) {
            // A rematch keeps the fighters.
            (Self::Awaited(names, format, history), Step::Chance(seed)) => {
                let seeds = [history.first_chance.unwrap_or(seed), !seed];
                return Some(Self::Dealt(Arena::dealt(names, format, seeds, history.score)));
            }
            (Self::Dealt(arena), Step::One(place)) => (arena, Choice::Pick(place)),
            (Self::Dealt(arena), Step::Chance(seed)) => (arena, Choice::Fight(seed)),
            _ => return None,
        };
        arena.choose(choice).ok()?;
        Some(Self::Dealt(arena))
    }

    fn results(&self) -> Vec<Finished> {
        let fought = self.arena().cloned().and_then(|mut arena| {
            // A draw has no turns to skip.
            let _ = arena.apply(Action::Skip);
            arena.series()?.finished()
        });
        Vec::from_iter(fought)
    }
}
