//! The shot of the day. It is made from the date alone, and so is the same on every device.

use std::f64::consts::{PI, TAU};

use super::{Drill, Goal};
use crate::model::games::billiards::physics::{Ball, DVec2, Equipment, Layout, Stroke, Table};
use crate::model::games::billiards::player::Manner;
use crate::model::games::billiards::rules::{Kind, Ruleset};
use crate::model::{Dice, SeededDice};

const MANNERS: [Manner; 3] = [Manner::Bank, Manner::Kick, Manner::Combination];
/// Most layouts have an answer, so this many is as good as certain.
const LAYOUTS: u32 = 100;
/// The days before this one keep the table that they had, so that their links show the same shot.
const FIRST_TRACKED_DAY: u32 = 20_823;
const BALLS: usize = 5;
const STROKES: u32 = 600;
/// An answer must still work this many radians to either side, so that a hand can find it.
const LEEWAY: f64 = 0.002;

impl Drill {
    /// `day` counts from the start of 1970.
    pub fn of_the_day(day: u32) -> Option<Self> {
        let dice: &mut dyn Dice = &mut SeededDice::new(day.into());
        let goal = Goal::Pot(MANNERS[day as usize % MANNERS.len()]);
        let mut ruleset = Ruleset::new(Kind::EightBall);
        if day < FIRST_TRACKED_DAY {
            ruleset.equipment = Equipment::Measured(ruleset.equipment.style());
        }
        let table = Table::new(ruleset.equipment);
        (0..LAYOUTS).find_map(|_| {
            let drill = Self {
                id: "daily",
                ruleset,
                layout: scattered(&table, dice),
                goal,
                answer: Stroke::level(0.0, 1.0),
            };
            let start = drill.table().filter(|_| drill.layout.iter().count() == BALLS)?;
            let works =
                |stroke| Self::after(&start, stroke).is_some_and(|series| drill.is_met(&series));
            // Only a kick sets off away from the first ball.
            let sight = drill.first_ball()?.1 - drill.layout.cue()?;
            let (middle, spread) = match goal {
                Goal::Pot(Manner::Kick) => (PI, TAU),
                _ => (libm::atan2(sight.y, sight.x), 4.0 * table.radius() / sight.length()),
            };
            let mut strokes = (0..STROKES).map(|_| {
                Stroke::level(middle - 0.5 * spread + spread * share(dice), 1.0 + share(dice))
            });
            let answer = strokes.find(|&it| {
                [0.0, LEEWAY, -LEEWAY]
                    .into_iter()
                    .all(|off| works(Stroke { direction: it.direction + off, ..it }))
            })?;
            Some(Self { answer, ..drill })
        })
    }
}

fn scattered(table: &Table, dice: &mut dyn Dice) -> Layout {
    let mut layout = Layout::default();
    for ball in Ball::all().take(BALLS) {
        let place = DVec2::new(share(dice), share(dice)) * (table.size() - 0.14) + 0.07;
        layout[ball] = layout.within(0.1, ball, place).is_none().then_some(place);
    }
    layout
}

fn share(dice: &mut dyn Dice) -> f64 {
    f64::from(dice.below(10_000)) / 10_000.0
}
