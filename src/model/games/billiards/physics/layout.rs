//! Balls at rest.

use std::ops::{Index, IndexMut};

use glam::DVec2;

use super::Ball;

/// Where each ball lies between shots. Indexing gives `None` for a ball that is not on the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    places: [Option<DVec2>; Ball::IN_ALL_GAMES],
    /// The ball that the next stroke hits. Only in carom is it ever another than the white.
    pub(crate) cue_ball: Ball,
}

impl Default for Layout {
    fn default() -> Self {
        Self { places: [None; Ball::IN_ALL_GAMES], cue_ball: Ball::CUE }
    }
}

impl Layout {
    /// The balls on the table, in order of number.
    pub fn iter(&self) -> impl Iterator<Item = (Ball, DVec2)> + Clone {
        Ball::of_all_games().zip(&self.places).filter_map(|(ball, &place)| Some((ball, place?)))
    }

    pub(crate) fn cue(&self) -> Option<DVec2> {
        self[self.cue_ball]
    }

    pub(crate) fn object_balls(&self) -> impl Iterator<Item = (Ball, DVec2)> + Clone {
        self.iter().filter(|&(ball, _)| ball != self.cue_ball)
    }

    /// Whether a ball can roll between two places, `reach` from each object ball that `blocks`.
    pub(crate) fn is_clear(
        &self,
        [from, to]: [DVec2; 2],
        reach: f64,
        blocks: impl Fn(Ball) -> bool,
    ) -> bool {
        !self.in_the_way([from, to], reach).any(|(ball, _)| blocks(ball))
    }

    /// The object balls that a ball would pass within `reach` of, between two places.
    pub(crate) fn in_the_way(
        &self,
        [from, to]: [DVec2; 2],
        reach: f64,
    ) -> impl Iterator<Item = (Ball, DVec2)> {
        let (heading, length) = (to - from).normalize_and_length();
        self.object_balls().filter(move |&(_, place)| {
            let along = (place - from).dot(heading);
            along > 0.0
                && place.distance_squared(from + heading * along.min(length)) < reach * reach
        })
    }

    /// A ball other than `ball` whose centre is nearer to `place` than `reach`.
    pub(crate) fn within(&self, reach: f64, ball: Ball, place: DVec2) -> Option<Ball> {
        self.iter()
            .find(|&(other, centre)| other != ball && centre.distance(place) < reach)
            .map(|(other, _)| other)
    }
}

impl Index<Ball> for Layout {
    type Output = Option<DVec2>;

    fn index(&self, ball: Ball) -> &Self::Output {
        &self.places[ball.index()]
    }
}

impl IndexMut<Ball> for Layout {
    fn index_mut(&mut self, ball: Ball) -> &mut Self::Output {
        &mut self.places[ball.index()]
    }
}

impl Extend<(Ball, DVec2)> for Layout {
    fn extend<I: IntoIterator<Item = (Ball, DVec2)>>(&mut self, balls: I) {
        for (ball, place) in balls {
            self[ball] = Some(place);
        }
    }
}

impl FromIterator<(Ball, DVec2)> for Layout {
    fn from_iter<I: IntoIterator<Item = (Ball, DVec2)>>(balls: I) -> Self {
        let mut layout = Self::default();
        layout.extend(balls);
        layout
    }
}
