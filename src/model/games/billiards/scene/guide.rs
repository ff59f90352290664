//! Where a stroke would send the balls.

use super::super::physics::{Ball, DVec2, DVec3, Layout, Shot, Table};
use super::{Guide, Subject};

/// The pieces that a curve or a jump is drawn in.
const PIECES: u8 = 16;
/// Balls that lean on each other can tap thousands of times. Trails stop after this many events.
const MOST_EVENTS: usize = 1500;

/// The cue ball at its first contact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub centre: DVec3,
    /// The centre of the ball that it touches, if it is not a cushion or a pocket that it meets.
    pub target: Option<DVec3>,
}

/// The path of one ball's centre.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub ball: Ball,
    /// From where it lies to where it stops or leaves.
    pub points: Vec<DVec3>,
}

/// What the aiming guide shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    pub ghost: Option<Ghost>,
    /// The simulated paths. Without them, the guide is a straight line to the ghost.
    pub trails: Vec<Trail>,
}

impl Forecast {
    /// The guide for `subject`. A stroke that cannot be simulated gets the straight line.
    pub fn new(subject: &Subject, table: &Table) -> Self {
        let Subject { layout, stroke, guide, .. } = subject;
        if *guide == Guide::Off || subject.playback.is_some() {
            return Self::default();
        }
        match (*guide == Guide::Paths).then(|| table.strike(layout, *stroke)) {
            Some(Ok(shot)) => Self { ghost: first_collision(&shot), trails: trails(&shot) },
            _ => Self { ghost: sight(table, layout, stroke.heading()), trails: Vec::new() },
        }
    }
}

/// Slides the cue ball straight along `aim` until it touches something.
pub(super) fn sight(table: &Table, layout: &Layout, aim: DVec2) -> Option<Ghost> {
    let from = layout.cue()?;
    slide(table, layout, from, aim).map(|(distance, target)| Ghost {
        centre: (from + aim * distance).extend(table.radius()),
        target: target.map(|place| place.extend(table.radius())),
    })
}

/// Where a ball that runs `along` from `start` ends, or first meets a cushion or a pocket.
pub(super) fn within_rails(table: &Table, start: DVec3, along: DVec3) -> DVec3 {
    let free =
        slide(table, &Layout::default(), start.truncate(), along.truncate().normalize_or_zero());
    start + along.clamp_length_max(free.map_or(0.0, |(distance, _)| distance))
}

/// How far a ball gets, and the place of the ball that stops it, if one does.
fn slide(table: &Table, layout: &Layout, from: DVec2, aim: DVec2) -> Option<(f64, Option<DVec2>)> {
    let to_circle = |centre: DVec2, radius: f64| {
        let (ahead, aside) = ((centre - from).dot(aim), (centre - from).perp_dot(aim));
        (ahead > 0.0 && aside.abs() < radius)
            .then(|| ahead - (radius * radius - aside * aside).sqrt())
    };
    let mut first: Option<(f64, Option<DVec2>)> = None;
    let mut meet = |distance: Option<f64>, target| {
        if let Some(distance) = distance.filter(|&it| first.is_none_or(|(least, _)| it < least)) {
            first = Some((distance, target));
        }
    };
    for (_, place) in layout.iter() {
        meet(to_circle(place, 2.0 * table.radius()), Some(place));
    }
    for (_, hole) in table.holes() {
        meet(to_circle(hole.centre, hole.radius), None);
    }
    for cushion in table.cushions() {
        let [start, end] = cushion.ends();
        let (gap, closing) = (cushion.distance_from_line(from), -aim.dot(cushion.normal()));
        let distance = (gap - table.radius()).max(0.0) / closing;
        let place = from + aim * distance;
        let is_alongside = (place - start).dot(end - start) * (place - end).dot(end - start) <= 0.0;
        meet((gap > 0.0 && closing > 1e-9 && is_alongside).then_some(distance), None);
        meet(to_circle(start, table.radius()), None);
    }
    first.map(|(distance, target)| (distance.max(0.0), target))
}

fn first_collision(shot: &Shot) -> Option<Ghost> {
    let (time, hit) = shot.cue_ball_hits().next()?;
    let centre = |ball| shot.state(ball, time).map(|state| state.position);
    Some(Ghost { centre: centre(shot.cue_ball)?, target: centre(hit) })
}

pub(crate) fn trails(shot: &Shot) -> Vec<Trail> {
    let mut trails = Vec::new();
    for (ball, start) in shot.start() {
        let (mut since, mut from) = (0.0, start.position);
        let mut points = vec![from];
        for event in shot.events().iter().take(MOST_EVENTS) {
            let Some(to) = event.state_of(ball).map(|state| state.position) else { continue };
            let at =
                |share: f64| Some(shot.state(ball, since + (event.time - since) * share)?.position);
            let bulge =
                |middle: DVec3| (middle - from).cross((to - from).normalize_or_zero()).length();
            if at(0.5).is_some_and(|middle| bulge(middle) > 2e-4) {
                points.extend(
                    (1..PIECES).filter_map(|piece| at(f64::from(piece) / f64::from(PIECES))),
                );
            }
            if to != from {
                points.push(to);
            }
            (since, from) = (event.time, to);
        }
        if points.len() > 1 {
            trails.push(Trail { ball, points });
        }
    }
    trails
}
