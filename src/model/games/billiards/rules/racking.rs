//! Setting the balls up.

use super::book::State;
use super::spotting::{foot_spot, give_in_hand};
use super::{Area, Ledger, Position, Ruleset, Stage};
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Table};
use crate::model::{Dice, Seat, SeededDice};

/// No real rack is perfect, and its tiny gaps are why no two breaks are alike.
const GAP: f64 = 1e-4;
/// How far a ball may be from its place along each axis. Neighbours still cannot overlap.
const MOST_MICRONS_ASIDE: u32 = 30;

/// A new rack that waits for `breaker`.
pub(super) fn racked(ruleset: Ruleset, table: &Table, breaker: Seat, seed: u64) -> State {
    let layout = ruleset.kind.rules().rack(table, &mut SeededDice::new(seed));
    let (stage, area) = if ruleset.is_practice {
        (Stage::Play, Some(Area::Anywhere))
    } else {
        (Stage::Break, layout.cue().is_none().then_some(Area::BehindHeadString))
    };
    let position =
        Position { layout, shooter: breaker, stage, in_hand: None, solids: None, fouls: [0; 2] };
    let mut fresh = State { position, ledger: Ledger::default() };
    if let Some(area) = area {
        give_in_hand(&mut fresh, area, ruleset, table);
    }
    fresh
}

pub(super) fn shuffled(balls: impl Iterator<Item = Ball>, dice: &mut dyn Dice) -> Vec<Ball> {
    let mut shuffled = Vec::new();
    for (count, ball) in (1..).zip(balls) {
        shuffled.insert(dice.below(count) as usize, ball);
    }
    shuffled
}

/// A rack's shape: its rows' lengths, and which of them lies across `spot`.
pub(super) struct Shape {
    pub rows: &'static [i32],
    pub on_spot: i32,
    pub spot: DVec2,
}

impl Shape {
    pub fn triangle(table: &Table) -> Self {
        Self { rows: &[1, 2, 3, 4, 5], on_spot: 0, spot: foot_spot(table) }
    }

    pub fn places(&self, table: &Table) -> impl Iterator<Item = DVec2> {
        let step = DVec2::new(0.5, 0.75_f64.sqrt()) * (2.0 * table.radius() + GAP);
        (0..).zip(self.rows).flat_map(move |(row, &length)| {
            let place = move |seat: i32| {
                DVec2::new((2 * seat + 1 - length).into(), (row - self.on_spot).into())
            };
            (0..length).map(move |seat| self.spot + place(seat) * step)
        })
    }

    pub fn filled(
        &self,
        balls: impl IntoIterator<Item = Ball>,
        table: &Table,
        dice: &mut dyn Dice,
    ) -> Layout {
        let mut aside = || {
            (f64::from(dice.between(0, 2 * MOST_MICRONS_ASIDE)) - f64::from(MOST_MICRONS_ASIDE))
                * 1e-6
        };
        let places = self.places(table).map(|place| place + DVec2::new(aside(), aside()));
        balls.into_iter().zip(places).collect()
    }
}
