//! Banks and jumps, for when no plain pot will do.

use super::plan::Plan;
use super::sight::{can_see, pot_lines, targets};
use crate::model::games::billiards::physics::{DVec2, Stroke, Style};
use crate::model::games::billiards::rules::Rack;

/// A cushion is no mirror, so a bank is tried this many radians to each side of the mirror's line.
const BANK_FAN: [f64; 7] = [0.0, 0.025, -0.025, 0.05, -0.05, 0.08, -0.08];
const BANK_SPEEDS: [f64; 2] = [1.4, 2.3];
/// The cosine of the thinnest cut worth banking.
const THINNEST_BANK: f64 = 0.65;
/// Each an elevation in radians, and a speed.
const JUMPS: [(f64, f64); 6] =
    [(0.5, 2.8), (0.5, 3.6), (0.7, 2.4), (0.7, 3.2), (0.9, 2.6), (0.9, 3.4)];

/// Each ball off each cushion, towards each pocket's reflection in it.
pub(super) fn banks(game: &Rack, from: DVec2) -> Vec<Plan> {
    let (table, radius) = (game.table(), game.table().radius());
    let reflections = |pocket: DVec2| {
        let (low, high) = (2.0 * radius - pocket, 2.0 * (table.size() - radius) - pocket);
        let all = [
            pocket.with_x(low.x),
            pocket.with_x(high.x),
            pocket.with_y(low.y),
            pocket.with_y(high.y),
        ];
        all.into_iter().filter(move |image| image.distance(pocket) > table.size().x)
    };
    let mut plans = Vec::new();
    for (_, place) in targets(game).filter(|&target| can_see(game, from, target)) {
        for image in table.mouths.iter().flat_map(|mouth| reflections(mouth.middle)) {
            let heading = (image - place).normalize_or_zero();
            let is_natural = heading.dot((place - from).normalize_or_zero()) > THINNEST_BANK;
            let is_within_reach = image.distance(place) < 1.2 * table.size().y;
            for turn in BANK_FAN.into_iter().filter(|_| is_natural && is_within_reach) {
                let ghost = place - (heading + heading.perp() * turn).normalize() * 2.0 * radius;
                let strokes = BANK_SPEEDS.map(|speed| Stroke::aimed(from, ghost, speed));
                plans.extend(strokes.map(|stroke| Plan::new(game, from, stroke)));
            }
        }
    }
    plans
}

/// Over whatever hides a pot or a ball. Snooker forbids it.
pub(super) fn jumps(game: &Rack, from: DVec2) -> Vec<Plan> {
    if game.table().style() == Style::Snooker {
        return Vec::new();
    }
    let layout = &game.position().layout;
    let pots = pot_lines(game)
        .filter(|line| line.ease_in_the_open(from).is_some() && line.ease(layout, from).is_none());
    let hidden = targets(game).filter(|&target| !can_see(game, from, target));
    let aims = pots.map(|line| line.ghost()).chain(hidden.map(|(_, place)| place));
    let strokes = aims.flat_map(|aim| {
        JUMPS.map(|(elevation, speed)| Stroke {
            elevation,
            height: -0.2,
            ..Stroke::aimed(from, aim, speed)
        })
    });
    strokes.map(|stroke| Plan::new(game, from, stroke)).collect()
}
