//! What a finger or mouse on the table does: aiming, moving a ball, calling a pocket, skipping.

use crate::model::games::billiards::flow::{Declaration, Move};
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, RADIUS, Stroke};
use crate::model::games::billiards::rules::{self, Area};
use crate::model::games::billiards::scene::View;
use crate::screens::games::billiards::gestures::Phase;
use crate::screens::games::billiards::table_view::Touch;
use crate::store::Action;
use crate::store::games::billiards::{AtTable, ViewingAction};

/// In pixels: how near a finger must be to take hold, and how far it moves before it is dragging.
const REACH: f64 = 26.0;
const SLOP: f64 = 6.0;
/// From behind the cue.
const DEGREES_PER_PIXEL: f64 = 0.15;
/// In metres.
const CUE_LENGTH: f64 = 1.45;

/// What the finger has hold of.
#[derive(Clone, Copy)]
pub enum Grip {
    Nothing,
    /// Down at this pixel, and not yet a drag.
    Tap(DVec2),
    /// A ball, whose centre is this far from the finger.
    Ball(Ball, DVec2),
    /// The line of aim, which runs through the finger.
    Line,
    /// The cue, last at this offset from the cue ball.
    Cue(DVec2),
    /// The view from behind the cue, last at this pixel.
    Camera(DVec2),
}

/// What the finger has hold of after `touch`, and what that does.
pub fn follow(table: &AtTable, grip: Grip, touch: Touch) -> (Grip, Option<Action>) {
    if let Some(played) = table.playing().filter(|_| touch.phase == Phase::Down) {
        return (Grip::Nothing, Some(ViewingAction::Seen(played.turn).into()));
    }
    let Some(cue) = table.position().layout.cue().filter(|_| table.can_shoot()) else {
        return (Grip::Nothing, None);
    };
    let (grip, next) = match touch.phase {
        Phase::Down => (take_hold(table, cue, touch), None),
        Phase::Move => drag(table, cue, grip, touch).unwrap_or((grip, None)),
        Phase::Up => (Grip::Nothing, touch.place.and_then(|place| let_go(table, cue, grip, place))),
        Phase::Cancel => (Grip::Nothing, None),
    };
    (grip, next.map(Into::into))
}

fn take_hold(table: &AtTable, cue: DVec2, touch: Touch) -> Grip {
    let Some(place) = touch.place else { return Grip::Tap(touch.pixel) };
    let reach = (REACH * touch.metres_per_pixel).max(RADIUS);
    let nearest = (table.position().layout.iter())
        .filter(|&(ball, centre)| table.can_move(ball) && centre.distance(place) <= reach)
        .min_by(|one, other| one.1.distance(place).total_cmp(&other.1.distance(place)));
    let backwards = -table.stroke().heading();
    let is_on_cue = (reach..CUE_LENGTH).contains(&backwards.dot(place - cue))
        && backwards.perp_dot(place - cue).abs() <= reach;
    match nearest {
        Some((ball, centre)) => Grip::Ball(ball, centre - place),
        None if is_on_cue && table.viewing.view == View::Overhead => Grip::Cue(place - cue),
        None => Grip::Tap(touch.pixel),
    }
}

fn drag(table: &AtTable, cue: DVec2, grip: Grip, touch: Touch) -> Option<(Grip, Option<Move>)> {
    Some(match grip {
        Grip::Nothing => return None,
        Grip::Tap(start) if start.distance(touch.pixel) < SLOP => return None,
        Grip::Tap(last) | Grip::Camera(last) if table.viewing.view == View::BehindCue => {
            let degrees = (touch.pixel.x - last.x) * DEGREES_PER_PIXEL;
            (Grip::Camera(touch.pixel), Some(Move::Turn(degrees.to_radians())))
        }
        Grip::Tap(_) | Grip::Camera(_) | Grip::Line => {
            (Grip::Line, point_at(table, cue, touch.place?))
        }
        Grip::Cue(last) => {
            let offset = touch.place? - cue;
            let angle = libm::atan2(last.perp_dot(offset), last.dot(offset));
            (Grip::Cue(offset), Some(Move::Turn(angle)))
        }
        Grip::Ball(ball, offset) => {
            let place = confine(table, touch.place? + offset);
            (grip, Some(Move::Play(rules::Action::Place(ball, place))))
        }
    })
}

fn let_go(table: &AtTable, cue: DVec2, grip: Grip, place: DVec2) -> Option<Move> {
    let game = table.series.game();
    let is_called = |&pocket: &Pocket| {
        let hole = game.table().hole(pocket);
        table.called_pocket().is_some() && hole.centre.distance(place) < hole.radius + RADIUS
    };
    match grip {
        Grip::Tap(_) => match Pocket::ALL.into_iter().find(is_called) {
            None => point_at(table, cue, place),
            pocket => Some(Move::Declare(Declaration { pocket, ..table.aim().declared })),
        },
        Grip::Ball(ball, offset) => {
            let is_off_table =
                confine(table, place + offset).distance(place + offset) > 3.0 * RADIUS;
            (ball != Ball::CUE && is_off_table).then_some(Move::Play(rules::Action::Remove(ball)))
        }
        _ => None,
    }
}

fn point_at(table: &AtTable, cue: DVec2, place: DVec2) -> Option<Move> {
    let direction = Stroke::aimed(cue, place, 0.0).direction;
    (cue.distance(place) > RADIUS).then_some(Move::Aim(Stroke { direction, ..table.aim().stroke }))
}

/// Lets a dragged ball slide along a cushion or a line, where it would be refused.
fn confine(table: &AtTable, place: DVec2) -> DVec2 {
    table.position().in_hand.unwrap_or(Area::Anywhere).nearest(place, table.series.game().table())
}
