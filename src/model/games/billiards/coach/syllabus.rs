//! The drills, easiest first. Their ids are stored with people's bests, so none may change.

use super::Drill;
use super::Goal::{self, Carom, Hide, Pot};
use crate::model::games::billiards::physics::{Ball, DVec2, Stroke};
use crate::model::games::billiards::player::Manner::{
    Bank, Combination, Direct, Jump, Kick, Masse,
};
use crate::model::games::billiards::rules::Kind::{
    self, EightBall, Snooker, StraightRail, ThreeCushion,
};
use crate::model::games::billiards::rules::Ruleset;

/// Last come each ball's number and place, and the answer: direction in degrees, speed, side,
/// height, and elevation in degrees.
struct Entry(&'static str, Kind, Goal, &'static [(u8, f64, f64)], [f64; 5]);

#[rustfmt::skip]
const SYLLABUS: &[Entry] = &[
    Entry("straight", EightBall, Pot(Direct), &[(0, 0.45, 0.45), (1, 0.2, 0.2)], [225.0, 0.5, 0.0, 0.0, 0.0]),
    Entry("side-pocket", EightBall, Pot(Direct), &[(0, 0.3, 0.99), (1, 0.72, 0.99)], [0.0, 1.2, 0.0, -0.35, 0.0]),
    Entry("stop", EightBall, Pot(Direct), &[(0, 0.55, 0.55), (1, 0.3, 0.3)], [225.0, 1.2, 0.0, -0.35, 0.0]),
    Entry("long-stop", EightBall, Pot(Direct), &[(0, 0.29, 0.78), (1, 0.7, 1.48)], [59.45, 2.0, 0.0, -0.42, 0.0]),
    Entry("follow", EightBall, Pot(Direct), &[(0, 0.8, 0.8), (1, 0.6, 0.6)], [225.0, 1.1, 0.0, 0.4, 0.0]),
    Entry("draw", EightBall, Pot(Direct), &[(0, 0.5, 0.5), (1, 0.3, 0.3)], [225.0, 1.8, 0.0, -0.45, 0.0]),
    Entry("long-draw", EightBall, Pot(Direct), &[(0, 0.7, 0.7), (1, 0.3, 0.3)], [225.0, 2.45, 0.0, -0.45, 0.0]),
    Entry("gentle-cut", EightBall, Pot(Direct), &[(0, 0.4, 0.7), (1, 0.22, 0.25)], [250.85, 0.6, 0.0, 0.0, 0.0]),
    Entry("half-ball", EightBall, Pot(Direct), &[(0, 0.45, 0.85), (1, 0.25, 0.25)], [254.25, 0.7, 0.0, 0.3, 0.0]),
    Entry("thin-cut", EightBall, Pot(Direct), &[(0, 0.3, 0.8), (1, 0.3, 0.2)], [274.98, 1.1, 0.0, 0.0, 0.0]),
    Entry("along-the-rail", EightBall, Pot(Direct), &[(0, 0.35, 0.9), (1, 0.035, 0.45)], [231.25, 0.8, 0.0, 0.0, 0.0]),
    Entry("stun", EightBall, Pot(Direct), &[(0, 0.4, 0.75), (1, 0.3, 0.3)], [262.0, 1.0, 0.0, -0.3, 0.0]),
    Entry("one-rail", EightBall, Pot(Direct), &[(0, 0.75, 1.3), (1, 0.8, 1.8)], [89.12, 0.9, 0.0, 0.3, 0.0]),
    Entry("running-side", EightBall, Pot(Direct), &[(0, 0.2, 0.7), (1, 0.22, 0.2)], [276.36, 1.0, 0.35, 0.2, 0.0]),
    Entry("check-side", EightBall, Pot(Direct), &[(0, 0.2, 0.7), (1, 0.22, 0.2)], [279.13, 1.0, -0.35, 0.2, 0.0]),
    Entry("combination", EightBall, Pot(Combination), &[(0, 0.48, 0.6), (1, 0.3, 0.3), (2, 0.13, 0.13)], [241.95, 0.9, 0.0, 0.0, 0.0]),
    Entry("cross-bank", EightBall, Pot(Bank), &[(0, 0.4, 1.35), (1, 0.78, 1.14)], [327.78, 1.3, 0.0, 0.0, 0.0]),
    Entry("long-bank", EightBall, Pot(Bank), &[(0, 0.62, 1.1), (1, 0.5, 1.65)], [102.1, 1.5, 0.0, 0.0, 0.0]),
    Entry("kick", EightBall, Pot(Kick), &[(0, 0.4, 1.1), (1, 0.07, 0.06), (8, 0.26, 0.65)], [244.73, 1.2, 0.0, 0.2, 0.0]),
    Entry("roll-behind", EightBall, Hide, &[(0, 0.5, 0.8), (1, 0.45, 1.2), (8, 0.56, 1.45), (9, 0.62, 1.45), (10, 0.68, 1.45)], [92.78, 0.6, 0.0, 0.2, 0.0]),
    Entry("stop-behind", EightBall, Hide, &[(0, 0.5, 0.45), (1, 0.6, 0.7), (8, 0.53, 0.73), (9, 0.47, 0.71)], [70.35, 1.0, 0.0, -0.35, 0.0]),
    Entry("jump", EightBall, Pot(Jump), &[(0, 0.8, 0.8), (1, 0.15, 0.15), (8, 0.62, 0.62)], [224.45, 3.2, 0.0, -0.3, 45.0]),
    Entry("masse", EightBall, Pot(Masse), &[(0, 0.65, 0.65), (1, 0.08, 0.08), (8, 0.47, 0.47)], [308.0, 2.9, 0.35, -0.3, 75.0]),
    Entry("blue", Snooker, Pot(Direct), &[(0, 0.45, 1.7), (34, 0.889, 1.7845)], [12.48, 1.0, 0.0, -0.2, 0.0]),
    Entry("black", Snooker, Pot(Direct), &[(0, 0.5, 3.0), (36, 0.889, 3.245)], [33.98, 1.1, 0.0, -0.3, 0.0]),
    Entry("long-red", Snooker, Pot(Direct), &[(0, 0.95, 1.55), (16, 1.52, 3.0)], [68.6, 2.0, 0.0, -0.35, 0.0]),
    Entry("natural-carom", StraightRail, Carom, &[(0, 0.7, 0.8), (16, 0.6, 1.3), (31, 0.85, 1.7)], [97.55, 0.6, 0.0, 0.3, 0.0]),
    Entry("opening", ThreeCushion, Carom, &[(0, 0.8925, 0.71), (16, 0.71, 2.13), (31, 0.71, 0.71)], [97.53, 2.2, 0.25, 0.2, 0.0]),
    Entry("round-the-table", ThreeCushion, Carom, &[(0, 0.5, 0.6), (16, 1.1, 1.2), (31, 1.25, 0.2)], [47.08, 2.2, 0.35, 0.2, 0.0]),
];

impl Drill {
    pub fn all() -> impl Iterator<Item = Self> {
        SYLLABUS.iter().map(|&Entry(id, kind, goal, balls, answer)| {
            let placed = |&(number, x, y)| Some((Ball::numbered(number)?, DVec2::new(x, y)));
            let layout = balls.iter().filter_map(placed).collect();
            let [direction, speed, side, height, elevation] = answer;
            let (direction, elevation) = (direction.to_radians(), elevation.to_radians());
            let answer = Stroke { direction, speed, side, height, elevation };
            Self { id, ruleset: Ruleset::new(kind), goal, layout, answer }
        })
    }
}
