//! Where to play from. Unless the cue ball is in hand, that is where it lies.

use super::sight::{PotLine, can_see, targets};
use crate::model::games::billiards::physics::{Ball, DVec2, Style};
use crate::model::games::billiards::rules::{Action, Area, D_RADIUS, Rack, Stage, head_spot};

/// How far from a ball to put the cue ball, in metres: at ease, or squeezed in.
const DISTANCES: [f64; 2] = [0.22, 0.08];
/// The tangents of the cuts to line up. An angle lets the cue ball travel to the next shot.
const CUTS: [f64; 3] = [0.0, 0.4, -0.4];

/// Places from which to try the pot along `line`.
pub(super) fn for_pot(game: &Rack, line: &PotLine) -> Vec<DVec2> {
    let lined_up = CUTS.into_iter().filter_map(|cut| {
        let back = -(line.heading + line.heading.perp() * cut).normalize();
        let places = DISTANCES.map(|distance| line.ghost() + back * distance);
        let is_open = |&from: &DVec2| line.ease(&game.position().layout, from).is_some();
        places.into_iter().filter(is_open).find(|&from| is_allowed(game, from))
    });
    match in_hand(game) {
        None => lying(game).collect(),
        Some(Area::Anywhere) => lined_up.collect(),
        Some(Area::BehindHeadString) => lined_up.chain(along_head_string(game)).collect(),
    }
}

/// A place from which to hit a legal ball, when no pot is on.
pub(super) fn for_contact(game: &Rack) -> Option<DVec2> {
    if in_hand(game).is_none() {
        return lying(game).next();
    }
    if game.position().stage == Stage::Break {
        return along_head_string(game).last().or_else(|| lying(game).next());
    }
    let sides = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    let beside = targets(game).flat_map(|(_, place)| sides.map(|side| place + side * DISTANCES[0]));
    let has_view = |from| targets(game).any(|target| can_see(game, from, target));
    (beside.chain(along_head_string(game)))
        .filter(|&from| has_view(from) && is_allowed(game, from))
        .chain(lying(game))
        .next()
}

/// A place to break from, `aside` from the middle by that share of the table's width.
pub(super) fn for_break(game: &Rack, aside: f64) -> Option<DVec2> {
    let from = on_head_string(game, 0.5 + aside);
    if is_allowed(game, from) { Some(from) } else { lying(game).next() }
}

/// Practice lets any ball be moved, but its advice is for the cue ball where it lies.
pub(super) fn in_hand(game: &Rack) -> Option<Area> {
    game.position().in_hand.filter(|_| !game.ruleset().is_practice)
}

fn lying(game: &Rack) -> impl Iterator<Item = DVec2> {
    game.position().layout.cue().into_iter()
}

fn along_head_string(game: &Rack) -> impl Iterator<Item = DVec2> {
    let places = [0.5, 0.3, 0.7, 0.1, 0.9].map(|across| on_head_string(game, across));
    places.into_iter().filter(|&from| is_allowed(game, from))
}

fn on_head_string(game: &Rack, across: f64) -> DVec2 {
    let table = game.table();
    let width = if table.style() == Style::Snooker { 2.0 * D_RADIUS } else { table.size().x };
    head_spot(table) + DVec2::new(width * (across - 0.5), -table.radius())
}

fn is_allowed(game: &Rack, from: DVec2) -> bool {
    game.clone().apply(Action::Place(Ball::CUE, from)).is_ok()
}
