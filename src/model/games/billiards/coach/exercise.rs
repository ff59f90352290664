//! A table of its own beside the game: a drill, or a position from a review to try again.

use super::Drill;
use crate::model::games::billiards::flow::{Link, Move, Refusal, Series};
use crate::model::games::billiards::physics::{Ball, DVec2, Style};
use crate::model::games::billiards::rules::{Kind, Ruleset};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub series: Series,
    /// With its target. Without one, this is free practice.
    pub drill: Option<(Drill, DVec2)>,
    /// Of the attempt on the table.
    pub score: Option<u8>,
    /// Whether the answer has been shown, after which no score is a best.
    pub is_helped: bool,
}

impl Exercise {
    pub fn of(drill: Drill) -> Option<Self> {
        let (series, target) = (drill.table()?, drill.target()?);
        Some(Self { series, drill: Some((drill, target)), score: None, is_helped: false })
    }

    /// From before a linked shot, with the cue set for it. Practice is always played with the white.
    pub fn before(Link { equipment, mut layout, stroke }: Link) -> Option<Self> {
        let own = std::mem::take(&mut layout.cue_ball);
        (layout[own], layout[Ball::CUE]) = (layout[Ball::CUE], layout[own]);
        let kind = match equipment.style() {
            Style::Snooker => Kind::Snooker,
            Style::Carom => Kind::ThreeCushion,
            Style::Pool(_) => Kind::EightBall,
        };
        let series =
            Series::practising(Ruleset { equipment, ..Ruleset::new(kind) }, layout, stroke).ok()?;
        Some(Self { series, drill: None, score: None, is_helped: false })
    }
}

impl Exercise {
    /// In a drill, undoing starts again, and a hint sets the cue to the answer.
    pub fn apply(&mut self, next: Move) -> Result<(), Refusal> {
        let Some((drill, target)) = &self.drill else { return self.series.apply(next) };
        match (next, self.score) {
            (Move::Aim(_) | Move::Turn(_), None) => self.series.apply(next)?,
            (Move::Strike, None) => {
                self.series.apply(next)?;
                self.score = Some(drill.score(&self.series, *target));
            }
            (Move::Undo, _) => {
                self.series.apply(next)?;
                self.score = None;
            }
            (Move::TakeHint, score) => {
                if score.is_some() {
                    self.series.apply(Move::Undo)?;
                }
                self.series.apply(Move::Aim(drill.answer))?;
                (self.score, self.is_helped) = (None, true);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
