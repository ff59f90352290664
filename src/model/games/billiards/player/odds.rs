//! What the Expert takes a turn at the table to be worth, as a chance of winning.

use crate::model::games::billiards::rules::Rack;

pub(super) struct Odds {
    pub no_ball_in_sight: f64,
    pub no_pot: f64,
    /// What a sure first pot adds to having none, and what a sure run-out adds to that.
    pub first_pot: f64,
    pub run_out: f64,
    /// The chance of getting through a ball that has no pocket.
    pub tied_up: f64,
    /// How much each further ball to be potted lessens that risk, as it gives time to free it.
    pub respite: f64,
}

pub(super) const USUAL: Odds = Odds {
    no_ball_in_sight: 0.28,
    no_pot: 0.45,
    first_pot: 0.14,
    run_out: 0.36,
    tied_up: 0.6,
    respite: 0.0,
};

/// Fitted by least squares to how 1,500 of the Expert's own run-outs went. With a choice of balls,
/// banks and kicks, it seldom has nothing, and what stops it is a ball that it never freed.
const EIGHT_BALL: Odds = Odds {
    no_ball_in_sight: 0.42,
    no_pot: 0.56,
    first_pot: 0.02,
    run_out: 0.39,
    tied_up: 0.15,
    respite: 0.12,
};

impl Odds {
    pub fn of(game: &Rack) -> &'static Self {
        if game.ruleset().is_eight_ball() { &EIGHT_BALL } else { &USUAL }
    }
}
