//! What only practice allows: ready set-ups, bringing balls back, and undoing.

use std::f64::consts::PI;

use super::{Aim, Move, Refusal, Series, Terms};
use crate::model::Seat;
use crate::model::games::billiards::physics::{Ball, DVec2, Equipment, Layout, RADIUS, Stroke};
use crate::model::games::billiards::rules::{self, Ledger, Position, Rack, Ruleset};

/// How many steps can be undone. Each is stored again whenever the cue moves.
pub(super) const MOST_UNDOS: usize = 20;
/// Along the diagonal into the left head pocket, which is in the same place on every table.
const AT_POCKET: f64 = 1.25 * PI;

/// A way to lay the balls out. All but the rack come with a stroke that pockets the 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUp {
    Draw,
    Follow,
    Masse,
    Jump,
    Rack,
}

impl SetUp {
    pub const ALL: [Self; 5] = [Self::Draw, Self::Follow, Self::Masse, Self::Jump, Self::Rack];

    /// Those that suit a table. The lessons are for pool.
    pub(crate) fn on(equipment: Equipment) -> &'static [Self] {
        if equipment.pool_size().is_some() { &Self::ALL } else { &[Self::Rack] }
    }

    /// How far the cue ball, the 1 and the 8 are from both rails, and the stroke.
    fn lesson(self, is_fitted: bool) -> Option<(&'static [f64], Stroke)> {
        let level = |speed| Stroke::level(AT_POCKET, speed);
        let raised =
            |speed, degrees: f64| Stroke { elevation: degrees.to_radians(), ..level(speed) };
        Some(match self {
            Self::Draw => (&[0.5, 0.3], Stroke { height: -0.45, ..level(1.6) }),
            Self::Follow => (&[0.75, 0.55], Stroke { height: 0.4, ..level(0.9) }),
            Self::Masse if is_fitted => (
                &[0.65, 0.08, 0.47],
                Stroke {
                    direction: 308_f64.to_radians(),
                    side: 0.35,
                    height: -0.3,
                    ..raised(2.9, 75.0)
                },
            ),
            Self::Masse => (
                &[0.7, 0.1, 0.45],
                Stroke { direction: 249_f64.to_radians(), side: 0.4, ..raised(1.7, 35.0) },
            ),
            Self::Jump if is_fitted => (
                &[0.8, 0.15, 0.62],
                Stroke { direction: 224.45_f64.to_radians(), height: -0.3, ..raised(3.2, 45.0) },
            ),
            Self::Jump => (&[0.8, 0.15, 0.62], Stroke { height: -0.3, ..raised(3.2, 45.0) }),
            Self::Rack => return None,
        })
    }
}

/// The ball that was moved last in this turn. It is not stored, so it never tells two series apart.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Dragged(Option<Ball>);

impl PartialEq for Dragged {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Series {
    /// Practice from this position, with the cue set for `stroke`.
    pub(crate) fn practising(
        ruleset: Ruleset,
        layout: Layout,
        stroke: Stroke,
    ) -> Result<Self, Refusal> {
        let mut series = Self::new(Terms::of(Ruleset { is_practice: true, ..ruleset }), 0)?;
        series.lay_out(layout, stroke)?;
        Ok(series)
    }

    /// Whether there is a shot, a set-up or a moved ball to take back.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub(super) fn set_up(&mut self, set_up: SetUp, seed: u64) -> Result<(), Refusal> {
        let before = (self.game.position().layout.clone(), self.aim.stroke);
        if let Some((distances, stroke)) = set_up.lesson(self.terms.options.equipment.is_fitted()) {
            let balls = [0, 1, 8].into_iter().filter_map(Ball::new);
            self.lay_out(balls.zip(distances.iter().copied().map(DVec2::splat)).collect(), stroke)?;
        } else {
            self.replace_game(Rack::new(self.terms.options, Seat::First, seed));
        }
        self.remember(before.0, before.1);
        Ok(())
    }

    /// Puts `ball` at the first free place on the line across the middle, or the next line up.
    pub(super) fn restore(&mut self, ball: Ball) -> Result<(), Refusal> {
        let start = DVec2::new(0.2, self.game.table().size().y / 2.0);
        let layout = &self.game.position().layout;
        let place = (0..64)
            .map(|index| start + DVec2::new((index % 8).into(), (index / 8).into()) * 3.0 * RADIUS)
            .find(|&place| self.game.table().obstacle(layout, ball, place).is_none());
        self.apply(Move::Play(rules::Action::Place(ball, place.unwrap_or(start))))
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let (layout, stroke) = self.history.last().cloned().ok_or(Refusal::NothingToUndo)?;
        self.lay_out(layout, stroke)?;
        self.history.pop();
        Ok(())
    }

    /// A drag places its ball many times, and is undone as one step.
    pub(super) fn remember_moving(&mut self, ball: Ball, before: Layout) {
        if self.dragged.0.replace(ball) != Some(ball) {
            self.remember(before, self.aim.stroke);
        }
    }

    pub(super) fn remember(&mut self, layout: Layout, stroke: Stroke) {
        if self.history.len() >= MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push((layout, stroke));
    }

    fn lay_out(&mut self, layout: Layout, stroke: Stroke) -> Result<(), Refusal> {
        let position = Position { layout, ..self.game.position().clone() };
        self.replace_game(Rack::resume(self.terms.options, position, Ledger::default())?);
        self.aim = Aim::of(stroke);
        Ok(())
    }
}
