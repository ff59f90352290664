//! What a game supplies, so that a [`Match`](super::matches::Match) can do its chores.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lineup::Lineup;
use super::results::Finished;
use super::seat::Seat;
use super::tally::{Outcome, Tally};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Seat(Seat),
    /// Picks that are made at once, in secret.
    Both,
    Chance,
    Nobody,
}

/// What a [`Turn`] waited for. A seed is drawn only when it is due, so nobody can foresee it.
#[derive(Clone, Copy, Debug)]
pub enum Step<Move> {
    One(Move),
    Both([Move; 2], u64),
    Chance(u64),
}

/// What a match keeps from those before it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub games: u32,
    /// The first seat's.
    pub score: Tally,
    /// The first seed of the first of them.
    #[serde(alias = "fighters")]
    pub first_chance: Option<u64>,
    /// Where the recorded moves begin, in a game that has a [`Game::snapshot`].
    pub snapshot: Option<String>,
}

/// The rules of one game. A secret pick never reaches it before the other's has.
pub trait Game: Clone + Debug + Any {
    type Move: Serialize + DeserializeOwned;

    fn start(lineup: &Lineup, history: &History) -> Option<Self>;

    fn waits_for(&self) -> Turn;

    /// `None` if the rules refuse it.
    fn play(self, step: Step<Self::Move>) -> Option<Self>;

    /// Empty until it is over.
    fn results(&self) -> Vec<Finished>;

    /// Whether one seat's secret pick is lawful, whatever the other's.
    fn allows(&self, _pick: &Self::Move) -> bool {
        true
    }

    /// How each pair of secret picks went for `seat`.
    fn rounds(&self, _seat: Seat) -> Vec<Outcome> {
        Vec::new()
    }

    /// The whole state, for a game that is too long to be sent and stored move by move.
    fn snapshot(&self) -> Option<String> {
        None
    }

    /// The snapshot with which such a game's rematch begins, or else another `lineup`'s game.
    fn sequel(&self, _lineup: Option<&Lineup>, _seed: u64) -> Option<String> {
        None
    }

    /// For a game whose results had ids of their own before there were matches.
    fn result_id(&self) -> Option<u64> {
        None
    }
}

/// Any [`Game`], with its moves as JSON.
pub trait AnyGame: Debug + Any {
    fn waits_for(&self) -> Turn;
    fn after(&self, step: Step<&Value>) -> Option<Rc<dyn AnyGame>>;
    fn results(&self) -> Vec<Finished>;
    fn allows(&self, pick: &Value) -> bool;
    fn rounds(&self, seat: Seat) -> Vec<Outcome>;
    fn snapshot(&self) -> Option<String>;
    fn sequel(&self, lineup: Option<&Lineup>, seed: u64) -> Option<String>;
    fn result_id(&self) -> Option<u64>;
}

#[derive(Debug)]
struct Erased<G>(G);

pub fn start<G: Game>(lineup: &Lineup, history: &History) -> Option<Rc<dyn AnyGame>> {
    Some(Rc::new(Erased(G::start(lineup, history)?)))
}

impl dyn AnyGame {
    pub fn get<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref().map(|Erased(game)| game)
    }
}

impl<G: Game> AnyGame for Erased<G> {
    fn waits_for(&self) -> Turn {
        self.0.waits_for()
    }

    fn after(&self, step: Step<&Value>) -> Option<Rc<dyn AnyGame>> {
        let read = |json| G::Move::deserialize(json).ok();
        let step = match step {
            Step::One(json) => Step::One(read(json)?),
            Step::Both([first, second], seed) => Step::Both([read(first)?, read(second)?], seed),
            Step::Chance(seed) => Step::Chance(seed),
        };
        Some(Rc::new(Self(self.0.clone().play(step)?)))
    }

    fn results(&self) -> Vec<Finished> {
        self.0.results()
    }

    fn allows(&self, pick: &Value) -> bool {
        G::Move::deserialize(pick).is_ok_and(|pick| self.0.allows(&pick))
    }

    fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        self.0.rounds(seat)
    }

    fn snapshot(&self) -> Option<String> {
        self.0.snapshot()
    }

    fn sequel(&self, lineup: Option<&Lineup>, seed: u64) -> Option<String> {
        self.0.sequel(lineup, seed)
    }

    fn result_id(&self) -> Option<u64> {
        self.0.result_id()
    }
}
