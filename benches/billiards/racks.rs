//! The breaks that every benchmark plays.

use parlour::model::games::billiards::physics::{Ball, DVec2, Equipment, Stroke, TableSize};
use parlour::model::games::billiards::rules::{Action, Kind, Rack, Ruleset, foot_spot};
use parlour::model::{Model, seat::Seat};

const RACKS: u64 = 20;
/// It sends the cue ball off at 10.8 m/s.
const CUE_SPEED: f64 = 7.0;
const BREAK_OFF_SPEED: f64 = 1.9;

/// Twenty racks of `unfitted` pool, fitted `pool` or `snooker`, each with its opening stroke.
pub fn breaks(name: &str) -> Vec<(Rack, Stroke)> {
    let mut ruleset = Ruleset::new(if name == "snooker" { Kind::Snooker } else { Kind::EightBall });
    if name == "unfitted" {
        ruleset.equipment = Equipment::Unfitted(TableSize::SevenFoot);
    }
    let rack = |seed| {
        let mut game = Rack::new(ruleset, Seat::First, seed);
        let stroke = if ruleset.kind == Kind::Snooker {
            // From beside the brown, thin off the red in the back corner.
            let from = DVec2::new(1.05, 0.71);
            game.apply(Action::Place(Ball::CUE, from)).ok()?;
            let corner = game.position().layout[game.targets().last()?]?;
            Stroke::aimed(from, corner + DVec2::X * 0.035, BREAK_OFF_SPEED)
        } else {
            Stroke::aimed(game.position().layout[Ball::CUE]?, foot_spot(game.table()), CUE_SPEED)
        };
        Some((game, stroke))
    };
    (0..RACKS).filter_map(rack).collect()
}
