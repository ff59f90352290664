//! How good a position is in Killer or Cutthroat, where there is no one opponent.

use crate::model::Chair;
use crate::model::games::billiards::rules::{Cutthroat, Kind, Next, Rack, Verdict};

/// What a shot in Killer is worth that costs a life, that keeps them all, and that wins one.
const LIFE_LOST: f64 = 0.1;
const SPARED: f64 = 0.6;
const LIFE_BACK: f64 = 0.75;
/// How much it counts there to leave the next player no pot.
const SPITE: f64 = 0.4;
/// In Cutthroat, each ball more than the others have on average.
const A_BALL_AHEAD: f64 = 0.06;

/// To `player`, who has just shot or is about to. `at_table` is what the table is worth to whoever has it.
pub(super) fn worth(game: &Rack, player: Chair, at_table: impl FnOnce() -> f64) -> f64 {
    if let Some(ranking) = game.ranking() {
        return f64::from(ranking.is_first(player));
    } else if game.ledger().turns.out[player].is_some() {
        return 0.0;
    }
    let turn = if game.player() == player { at_table() } else { 1.0 - at_table() };
    if game.ruleset().kind == Kind::Cutthroat {
        return (turn + A_BALL_AHEAD * balls_ahead(game, player)).clamp(0.01, 0.99);
    }
    match game.last_outcome().map(|outcome| outcome.verdict) {
        _ if game.player() == player => SPARED * turn,
        Some(Verdict::Legal(_, Next::Spared)) => SPARED + SPITE * turn,
        Some(Verdict::Legal(_, Next::LifeBack)) => LIFE_BACK + SPITE * turn,
        _ => LIFE_LOST + SPITE * turn / 2.0,
    }
}

fn balls_ahead(game: &Rack, player: Chair) -> f64 {
    let company = game.ruleset().company;
    let (rules, layout) = (Cutthroat { players: company.players }, &game.position().layout);
    let left = |chair| rules.left(layout, chair).map(|_| 1.0).sum::<f64>();
    let rivals = company.chairs().filter(|&chair| chair != player);
    left(player) - rivals.clone().map(left).sum::<f64>() / rivals.map(|_| 1.0).sum::<f64>()
}
