//! What a player sees without striking a ball: clear lines, and how easy each pot looks.

use serde::{Deserialize, Serialize};

use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Pocket, Style};
use crate::model::games::billiards::rules::{Area, Rack, head_string};

/// A pot that forgives this much error in the aim, in radians, has an ease of a half.
const FAIR_MARGIN: f64 = 0.0025;
/// The cosine of the thinnest cut worth trying, about 80°.
const THINNEST_CUT: f64 = 0.17;
/// How many diameters of a pocket's width a ball uses up. It is less than one, as the jaws guide it in.
const WIDTH_NEEDED: f64 = 0.75;
/// Being nearer than this, in metres, makes a shot no easier.
const CLOSE: f64 = 0.2;

/// An object ball's clear way to a pocket.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PotLine {
    pub ball: Ball,
    pub pocket: Pocket,
    pub start: DVec2,
    /// A unit vector.
    pub heading: DVec2,
    /// How many radians the ball may stray to either side.
    margin: f64,
    pub diameter: f64,
}

impl PotLine {
    /// Where the cue ball must be at contact, if nothing throws the ball off line.
    pub fn ghost(&self) -> DVec2 {
        self.start - self.heading * self.diameter
    }

    /// From 0 to 1, or `None` if a cue ball at `from` cannot make the pot directly.
    pub fn ease(&self, layout: &Layout, from: DVec2) -> Option<f64> {
        let is_clear = |_: &f64| {
            layout.is_clear([from, self.ghost()], self.diameter, |ball| ball != self.ball)
        };
        self.ease_in_the_open(from).filter(is_clear)
    }

    /// The same if no ball were in the way.
    pub fn ease_in_the_open(&self, from: DVec2) -> Option<f64> {
        let (approach, distance) = (self.ghost() - from).normalize_and_length();
        let fullness = approach.dot(self.heading);
        (fullness > THINNEST_CUT).then(|| {
            let margin = self.margin * self.diameter * fullness / distance.max(CLOSE);
            (0.9 + 0.1 * fullness) * margin * margin / (margin * margin + FAIR_MARGIN * FAIR_MARGIN)
        })
    }
}

/// The way to the pocket that `ball` came nearest to heading for, and how many radians it may stray.
pub(crate) fn nearest_line(game: &Rack, ball: Ball, departure: DVec2) -> Option<(DVec2, f64)> {
    let start = game.position().layout[ball]?;
    let lines = lines_from(game, (ball, start));
    let nearest = lines
        .max_by(|one, other| one.heading.dot(departure).total_cmp(&other.heading.dot(departure)));
    nearest.map(|line| (line.heading, line.margin))
}

/// The balls that the shooter may aim straight at, and where they lie.
pub(super) fn targets(game: &Rack) -> impl Iterator<Item = (Ball, DVec2)> {
    let position = game.position();
    let is_limited =
        position.in_hand == Some(Area::BehindHeadString) && game.table().style() != Style::Snooker;
    game.targets()
        .filter_map(|ball| Some((ball, position.layout[ball]?)))
        .filter(move |(_, place)| !is_limited || place.y >= head_string(game.table()))
}

/// Every clear way from one of the shooter's balls to a pocket.
pub(super) fn pot_lines(game: &Rack) -> impl Iterator<Item = PotLine> {
    targets(game).flat_map(|target| lines_from(game, target))
}

/// The same for any one ball.
pub(super) fn lines_from(game: &Rack, ball: (Ball, DVec2)) -> impl Iterator<Item = PotLine> {
    Pocket::ALL.into_iter().filter_map(move |pocket| pot_line(game, ball, pocket))
}

fn pot_line(game: &Rack, (ball, start): (Ball, DVec2), pocket: Pocket) -> Option<PotLine> {
    let (mouth, diameter) = (game.table().mouths.get(pocket as usize)?, diameter(game));
    let [before, after] = mouth.gap();
    let middle = before.midpoint(after);
    let is_in_jaws = start.distance(middle) < diameter;
    let end = if is_in_jaws { mouth.hole.centre } else { middle };
    let (heading, length) = (end - start).normalize_and_length();
    let room = heading.perp_dot(after - before) - WIDTH_NEEDED * diameter;
    let margin = 0.5 * room / length.max(CLOSE);
    let is_open =
        room > 0.0 && game.position().layout.is_clear([start, end], diameter, |it| it != ball);
    is_open.then_some(PotLine { ball, pocket, start, heading, margin, diameter })
}

/// Whether a cue ball at `from` can hit the middle or either edge of `ball`.
pub(super) fn can_see(game: &Rack, from: DVec2, (ball, place): (Ball, DVec2)) -> bool {
    [0.0, 0.9, -0.9].into_iter().any(|cut| {
        let way = [from, contact(game, from, place, cut)];
        game.position().layout.is_clear(way, diameter(game), |it| it != ball)
    })
}

pub(crate) fn is_in_sight(game: &Rack, ball: Ball) -> bool {
    let layout = &game.position().layout;
    layout.cue().zip(layout[ball]).is_some_and(|(cue, place)| can_see(game, cue, (ball, place)))
}

/// Where a cue ball from `from` meets the ball at `place`: full for a `cut` of 0, grazing for ±1.
pub(super) fn contact(game: &Rack, from: DVec2, place: DVec2, cut: f64) -> DVec2 {
    let back = (from - place).normalize_or_zero();
    place + (back * (1.0 - cut * cut).sqrt() + back.perp() * cut) * diameter(game)
}

fn diameter(game: &Rack) -> f64 {
    2.0 * game.table().radius()
}
