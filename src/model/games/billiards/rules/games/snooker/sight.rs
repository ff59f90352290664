//! What the cue ball can see, and what it can reach by any way at all.

use std::f64::consts::TAU;

use super::on::On;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Table};
use crate::model::games::billiards::rules::book::State;
use crate::model::games::billiards::rules::spotting::starting_places;
use crate::model::games::billiards::rules::{Area, Position};

/// Balls whose distances from the cue ball differ by less than this many metres are as near.
const AS_NEAR: f64 = 1e-4;

/// Whether balls that are not on hide an edge of every ball that is. From hand, that is from all of the D.
pub(super) fn is_snookered(State { position, ledger }: &State, table: &Table) -> bool {
    let (layout, on) = (&position.layout, On::of(&position.layout, ledger));
    let has_view = |from| {
        places_on(layout, on).any(|place| hiders(layout, on, [from, place], table).next().is_none())
    };
    !from_some_place(position, table, has_view)
}

/// Whether `ball` is the nearest of those that hide each ball on.
pub(super) fn is_snookered_by(
    ball: Ball,
    State { position, ledger }: &State,
    table: &Table,
) -> bool {
    let (layout, on) = (&position.layout, On::of(&position.layout, ledger));
    let Some((from, own)) = layout.cue().zip(layout[ball]) else { return false };
    places_on(layout, on).all(|place| {
        let hiders = || hiders(layout, on, [from, place], table);
        hiders().any(|(hider, _)| hider == ball)
            && hiders().all(|(_, other)| other.distance(from) > own.distance(from) - AS_NEAR)
    })
}

/// False if balls that are not on, with the cushions, fence the cue ball off from every ball that is.
pub(super) fn is_hit_possible(State { position, ledger }: &State, table: &Table) -> bool {
    const SIDES: u8 = 90;
    let (layout, on) = (&position.layout, On::of(&position.layout, ledger));
    let posts: Vec<_> =
        layout.object_balls().filter(|it| !on.includes(it.0)).map(|it| it.1).collect();
    let (fence, reach) = (Fence::of(&posts, table), 2.0 * table.radius());
    let contacts = || {
        let sides = (0..SIDES).map(|side| libm::sincos(TAU * f64::from(side) / f64::from(SIDES)));
        let all = sides
            .flat_map(|side| places_on(layout, on).map(move |it| it + DVec2::from(side) * reach));
        all.filter(|&it| {
            posts.iter().all(|post| post.distance(it) >= reach) && table.has_room_at(it)
        })
    };
    ledger.has_free_ball
        || from_some_place(position, table, |from| contacts().any(|to| !fence.parts([from, to])))
}

fn places_on(layout: &Layout, on: On) -> impl Iterator<Item = DVec2> {
    layout.object_balls().filter(move |&(ball, _)| on.includes(ball)).map(|(_, place)| place)
}

/// Whether it `holds` where the cue ball lies, or anywhere that it may be put.
fn from_some_place(position: &Position, table: &Table, holds: impl Fn(DVec2) -> bool) -> bool {
    let is_free = |&place: &DVec2| {
        Area::BehindHeadString.contains(place, table)
            && table.obstacle(&position.layout, Ball::CUE, place).is_none()
    };
    match position.in_hand {
        Some(_) => starting_places(table).filter(is_free).any(holds),
        None => position.layout.cue().is_some_and(holds),
    }
}

/// The balls that are not on, and are in the way to either edge of the one at `place`.
fn hiders(
    layout: &Layout,
    on: On,
    [from, place]: [DVec2; 2],
    table: &Table,
) -> impl Iterator<Item = (Ball, DVec2)> {
    let (reach, offset) = (2.0 * table.radius(), place - from);
    let sin = (reach / offset.length()).min(1.0);
    let cos = (1.0 - sin * sin).sqrt();
    let grazing = [sin, -sin].map(|sin| from + DVec2::new(cos, sin).rotate(offset) * cos);
    let in_the_way = grazing.into_iter().flat_map(move |to| layout.in_the_way([from, to], reach));
    in_the_way.filter(move |&(ball, _)| !on.includes(ball))
}

/// The gaps that the cue ball cannot pass: each joins two balls, or a ball and the cushions.
struct Fence {
    /// The numbers of the two that it joins, where the cushions are 0, and the line across it.
    gaps: Vec<([usize; 2], [DVec2; 2])>,
    posts: usize,
}

impl Fence {
    fn of(posts: &[DVec2], table: &Table) -> Self {
        let (radius, size, mut gaps) = (table.radius(), table.size(), Vec::new());
        for (number, &post) in (1..).zip(posts) {
            let near =
                (1..number).zip(posts).filter(|(_, other)| other.distance(post) < 4.0 * radius);
            gaps.extend(near.map(|(other, &place)| ([number, other], [post, place])));
            let cushions = [
                (post.x, DVec2::NEG_X),
                (post.y, DVec2::NEG_Y),
                (size.x - post.x, DVec2::X),
                (size.y - post.y, DVec2::Y),
            ];
            let near = cushions.into_iter().filter(|&(distance, _)| distance < 3.0 * radius);
            gaps.extend(near.map(|(_, outward)| ([number, 0], [post, post + outward])));
        }
        Self { gaps, posts: posts.len() }
    }

    /// Two places are on different sides of a ring of gaps if the line between them crosses it an odd
    /// number of times. Such a ring is what keeps the posts from being sorted into two sides.
    fn parts(&self, line: [DVec2; 2]) -> bool {
        let mut marks: Vec<_> = (0..=self.posts).map(|group| (group, false)).collect();
        self.gaps.iter().any(|&([one, other], across)| {
            let ((kept, side), (joined, other_side)) = (marks[one], marks[other]);
            let is_at_odds = (side != other_side) != crosses(line, across);
            for mark in marks.iter_mut().filter(|mark| kept != joined && mark.0 == joined) {
                *mark = (kept, mark.1 != is_at_odds);
            }
            kept == joined && is_at_odds
        })
    }
}

fn crosses(one: [DVec2; 2], other: [DVec2; 2]) -> bool {
    let splits = |[from, to]: [DVec2; 2], ends: [DVec2; 2]| {
        let [first, second] = ends.map(|end| (to - from).perp_dot(end - from) > 0.0);
        first != second
    };
    splits(one, other) && splits(other, one)
}
