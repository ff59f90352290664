//! Any game, with its moves as JSON, so that rooms and links are compiled once.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::Value;

use super::games::{self, GameId, with_games};
use super::hand::Feat;
use super::results::Finished;
use super::{Chair, Game, History, Lineup, Outcome, Step, Turn};

/// Each step makes a new one, so two are compared by their addresses.
#[derive(Clone, Debug)]
pub struct AnyGame(Rc<dyn Erased>);

/// How to start one. Only the games that it can start are downloaded with it.
#[derive(Clone, Copy, Debug)]
pub struct Opener(fn(&Lineup, &History) -> Option<AnyGame>);

impl Opener {
    pub fn of<G: Game<Options: Default>>() -> Self {
        Self(|lineup, history| {
            Some(AnyGame(Rc::new(G::start(lineup, &Default::default(), history)?)))
        })
    }
}

macro_rules! openers {
    ($($game:ident in $key:ident $entry:tt)*) => {
        impl Opener {
            pub fn of_game(game: GameId) -> Self {
                match game {
                    $(GameId::$game => Self::of::<games::$key::Rules>(),)*
                }
            }
        }
    };
}
with_games!(openers);

trait Erased: Debug + Any {
    fn turn(&self) -> Turn;
    fn after(&self, step: Step<Value>) -> Option<AnyGame>;
    fn finished(&self) -> Vec<Finished>;
    fn allows_json(&self, pick: &Value) -> bool;
    fn rounds(&self, chair: Chair) -> Vec<Outcome>;
    fn last_feat(&self) -> Option<Feat>;
    fn state(&self) -> Option<String>;
    fn next_state(&self, seed: u64) -> Option<String>;
}

impl<G: Game> Erased for G {
    fn turn(&self) -> Turn {
        self.waits_for()
    }

    fn after(&self, step: Step<Value>) -> Option<AnyGame> {
        let read = |json: Value| G::Move::deserialize(&json).ok();
        let step = match step {
            Step::One(json) => Step::One(read(json)?),
            Step::Picks(picks) => Step::Picks(picks.into_iter().map(read).collect::<Option<_>>()?),
            Step::Chance(seed) => Step::Chance(seed),
        };
        let mut next = self.clone();
        next.play(step).ok()?;
        Some(AnyGame(Rc::new(next)))
    }

    fn finished(&self) -> Vec<Finished> {
        self.results()
    }

    fn allows_json(&self, pick: &Value) -> bool {
        G::Move::deserialize(pick).is_ok_and(|pick| self.allows(&pick))
    }

    fn rounds(&self, chair: Chair) -> Vec<Outcome> {
        self.outcomes(chair)
    }

    fn last_feat(&self) -> Option<Feat> {
        self.feat()
    }

    fn state(&self) -> Option<String> {
        self.snapshot()
    }

    fn next_state(&self, seed: u64) -> Option<String> {
        self.sequel(seed)
    }
}

impl AnyGame {
    pub fn get<G: Game>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyGame {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Game for AnyGame {
    type Options = Opener;
    type Move = Value;
    type Refusal = ();

    fn start(lineup: &Lineup, Opener(open): &Opener, history: &History) -> Option<Self> {
        open(lineup, history)
    }

    fn waits_for(&self) -> Turn {
        self.0.as_ref().turn()
    }

    fn play(&mut self, step: Step<Value>) -> Result<(), ()> {
        *self = self.0.as_ref().after(step).ok_or(())?;
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        self.0.as_ref().finished()
    }

    fn allows(&self, pick: &Value) -> bool {
        self.0.as_ref().allows_json(pick)
    }

    fn outcomes(&self, chair: Chair) -> Vec<Outcome> {
        self.0.as_ref().rounds(chair)
    }

    fn feat(&self) -> Option<Feat> {
        self.0.as_ref().last_feat()
    }

    fn snapshot(&self) -> Option<String> {
        self.0.as_ref().state()
    }

    fn sequel(&self, seed: u64) -> Option<String> {
        self.0.as_ref().next_state(seed)
    }
}
