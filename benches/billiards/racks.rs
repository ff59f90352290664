//! The shots that every benchmark plays. `scripts/race` also builds this with cb24209's engine.

use parlour::model::Seat;
use parlour::model::games::billiards::physics::{Ball, DVec2, Equipment, Stroke, TableSize};
use parlour::model::games::billiards::rules::{Action, Call, Kind, Rack, Ruleset, foot_spot};

const RACKS: u64 = 20;
/// It sends the cue ball off at 10.8 m/s.
const CUE_SPEED: f64 = 7.0;
const BREAK_OFF_SPEED: f64 = 1.9;

/// The breaks of `unfitted` pool, `pool` or `snooker`, or `ordinary` shots at pool. With `-earlier`
/// after it, a name means the table of cb24209.
pub fn shots(name: &str) -> Vec<(Rack, Stroke)> {
    let breaks = breaks(name);
    if name.starts_with("ordinary") { breaks.into_iter().flat_map(after).collect() } else { breaks }
}

/// What a search tries: a firm stroke at each ball that a break has left.
fn after((mut game, stroke): (Rack, Stroke)) -> Vec<(Rack, Stroke)> {
    let played = game.apply(Action::Shoot { stroke, call: Call::Nothing });
    let layout = &game.position().layout;
    let Some(cue) = played.ok().and(layout[Ball::CUE]) else { return Vec::new() };
    layout.iter().skip(1).map(|(_, place)| (game.clone(), Stroke::aimed(cue, place, 2.0))).collect()
}

/// Twenty racks, each with its opening stroke.
fn breaks(name: &str) -> Vec<(Rack, Stroke)> {
    let mut ruleset =
        Ruleset::new(if name.starts_with("snooker") { Kind::Snooker } else { Kind::EightBall });
    if name == "unfitted" {
        ruleset.equipment = Equipment::Unfitted(TableSize::SevenFoot);
    } else if name.ends_with("-earlier") {
        ruleset.equipment = Equipment::Measured(ruleset.equipment.style());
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
