//! The computer is judged only by what the referee makes of its actions.

mod choices;
mod hurry;
#[cfg(not(target_arch = "wasm32"))]
mod racks;
#[cfg(not(target_arch = "wasm32"))]
mod skill;

use parlour::model::games::billiards::player::{Computer, Level, Thinker};
use parlour::model::games::billiards::rules::{Action, Ledger, Position, Rack, Ruleset, Verdict};
use parlour::model::work::{Crew, at_once};
use std::convert::Infallible;
use std::future::pending;

use super::rules::{EIGHT_BALL, NINE_BALL, PRACTICE, Placed, calling, game, position};

/// The 1 can be pocketed in the left head pocket, a short way off.
const EASY_POT: [Placed; 3] = [(0, 0.4, 0.4), (1, 0.15, 0.15), (9, 0.8, 1.7)];
/// A wall of balls hides the 1 from the cue ball.
const SNOOKER: [Placed; 5] =
    [(0, 0.5, 0.6), (1, 0.5, 1.4), (7, 0.44, 0.75), (8, 0.5, 0.75), (9, 0.56, 0.75)];

fn resumed(options: Ruleset, position: Position) -> Rack {
    Rack::resume(options, position, Ledger::default()).unwrap()
}

fn decide_with(
    crew: &impl Crew<Failure = Infallible>,
    budget: usize,
    game: &Rack,
    level: Level,
    seed: u64,
) -> Vec<Action> {
    let thinking = Thinker::with(crew, game, Computer { budget, ..level.into() }, seed, pending());
    at_once(async { Ok(thinking.await?.decide()) })
}

fn decide(game: &Rack, level: Level, seed: u64) -> Vec<Action> {
    Thinker::alone(game, level, seed).decide()
}

/// The game after `actions`, which must have the promised form and be accepted.
#[track_caller]
fn after(game: &Rack, actions: &[Action]) -> Rack {
    use Action::{Choose, Place, Shoot};
    assert!(
        matches!(actions, [Choose { .. } | Shoot { .. }] | [Place(..), Shoot { .. }]),
        "{actions:?}"
    );
    let mut game = game.clone();
    for &action in actions {
        assert_eq!(game.apply(action), Ok(()), "{action:?}");
    }
    game
}

fn played(game: &Rack, level: Level, seed: u64) -> Rack {
    after(game, &decide(game, level, seed))
}

fn verdict(game: &Rack) -> Verdict {
    game.last_outcome().unwrap().verdict
}
