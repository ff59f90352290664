//! The table's marks, and putting balls back on it.

use super::book::State;
use super::{Area, Ruleset};
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Style, Table};

/// A spotted pool ball touches an object ball that is in its way, but not the cue ball.
const GAP_TO_OBJECT_BALL: f64 = 1e-8;
const GAP_TO_CUE_BALL: f64 = 1e-3;
/// From a snooker table's bottom cushion to its baulk line.
const BAULK: f64 = 0.737;
pub(crate) const D_RADIUS: f64 = 0.292;

/// Where the balls are racked and spotted. On a snooker table, it is the pink's.
pub fn foot_spot(table: &Table) -> DVec2 {
    table.size() * DVec2::new(0.5, 0.75)
}

/// The `y` of the head string, or of the baulk line. A ball whose centre is less is behind it.
pub fn head_string(table: &Table) -> f64 {
    if table.style() == Style::Snooker { BAULK } else { table.size().y * 0.25 }
}

pub(crate) fn centre_spot(table: &Table) -> DVec2 {
    table.size() * 0.5
}

pub(crate) fn head_spot(table: &Table) -> DVec2 {
    centre_spot(table).with_y(head_string(table))
}

/// Puts `ball` on the foot spot, or as close behind it as it fits, or else as close in front.
pub(super) fn spot(layout: &mut Layout, ball: Ball, table: &Table) {
    spot_near(layout, ball, foot_spot(table), table);
}

/// The same for any `spot`. In snooker a spotted ball touches no other.
pub(super) fn spot_near(layout: &mut Layout, ball: Ball, spot: DVec2, table: &Table) {
    layout[ball] = None;
    let beside_balls = layout.iter().flat_map(|(other, place)| {
        let may_touch = other != layout.cue_ball && table.style() != Style::Snooker;
        let gap = if may_touch { GAP_TO_OBJECT_BALL } else { GAP_TO_CUE_BALL };
        let (reach, aside) = (2.0 * table.radius() + gap, place.x - spot.x);
        let along = (aside.abs() < reach).then(|| (reach * reach - aside * aside).sqrt());
        along.into_iter().flat_map(move |along| [place.y + along, place.y - along])
    });
    let free = (beside_balls.chain([spot.y]))
        .map(|y| spot.with_y(y))
        .filter(|&place| table.has_room_at(place) && table.obstacle(layout, ball, place).is_none());
    let is_in_front = |place: &DVec2| place.y < spot.y;
    let distance = |place: &DVec2| (place.y - spot.y).abs();
    layout[ball] = free.min_by(|one, other| {
        is_in_front(one).cmp(&is_in_front(other)).then(distance(one).total_cmp(&distance(other)))
    });
}

/// Puts `ball` on the first of `spots` that is free. Says whether one was.
pub(super) fn spot_on_any(
    layout: &mut Layout,
    ball: Ball,
    spots: impl IntoIterator<Item = DVec2>,
    table: &Table,
) -> bool {
    let reach = 2.0 * table.radius() + GAP_TO_CUE_BALL / 2.0;
    layout[ball] = spots.into_iter().find(|&spot| layout.within(reach, ball, spot).is_none());
    layout[ball].is_some()
}

/// Gives the shooter the cue ball, lying at a legal place until it is moved.
pub(super) fn give_in_hand(state: &mut State, area: Area, ruleset: Ruleset, table: &Table) {
    state.position.in_hand = Some(area);
    if area == Area::BehindHeadString {
        state.position.layout[Ball::CUE] = None;
        if table.style() != Style::Snooker {
            free_a_target(state, ruleset, table);
        }
    }
    let layout = &mut state.position.layout;
    if layout[Ball::CUE].is_none() {
        layout[Ball::CUE] = starting_places(table).find(|&place| {
            area.contains(place, table) && table.obstacle(layout, Ball::CUE, place).is_none()
        });
    }
}

/// If every legal ball is behind the head string, spots the one nearest to it.
fn free_a_target(state: &mut State, ruleset: Ruleset, table: &Table) {
    let furthest = (state.position.layout.object_balls())
        .filter(|&(ball, _)| ruleset.rules().is_target(state, ball))
        .max_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
    if let Some((ball, _)) = furthest.filter(|(_, place)| place.y < head_string(table)) {
        spot(&mut state.position.layout, ball, table);
    }
}

/// Places behind the head string, from the middle outwards. On a pool table they are too far apart
/// for one ball to block two, and there are more of them than balls. The D needs a finer grid too.
pub(super) fn starting_places(table: &Table) -> impl Iterator<Item = DVec2> + use<> {
    let first = head_spot(table) - DVec2::Y * table.radius();
    let grid = move |spacing: f64, rows: i32, columns: i32| {
        let across = move || (1..=columns).flat_map(|column| [column, -column]);
        (0..rows).flat_map(move |row| {
            [0].into_iter()
                .chain(across())
                .map(move |column| first + DVec2::new(column.into(), (-row).into()) * spacing)
        })
    };
    grid(4.1 * table.radius(), 3, 3).chain(grid(table.radius(), 11, 11))
}
