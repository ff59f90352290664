//! What a series keeps for the coach: who allows it, how they aim, and the rack so far.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Refusal, Series};
use crate::model::games::billiards::physics::{Ball, Stroke};
use crate::model::games::billiards::player::ShownAim;
use crate::model::games::billiards::rules::{Action, Call, Rack};
use crate::model::{Chair, Chairs, PerChair};

/// The log is stored again whenever the cue moves. A review covers this much of a longer rack.
pub(super) const MOST_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Coaching {
    pub allowed_by: Chairs,
    /// In this rack.
    pub has_hinted: bool,
    /// Whether the coach has shown the shot that is due, which then says nothing of anyone's aim.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_helping: bool,
    #[serde(default, skip_serializing_if = "PerChair::is_blank")]
    pub aims: PerChair<ShownAim>,
}

/// A rack from as far back as this device has seen it. It never tells two series apart.
#[derive(Clone, Debug)]
pub(crate) struct RackLog {
    pub start: Rc<Rack>,
    pub steps: Rc<Vec<Action>>,
}

impl PartialEq for RackLog {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl RackLog {
    pub(super) fn from(start: &Rc<Rack>) -> Self {
        Self { start: start.clone(), steps: Rc::default() }
    }

    /// Of all the moves of a ball in hand, only the place that it was struck from is kept.
    pub(super) fn note(&mut self, action: Action, before: &Rack) {
        let position = before.position();
        let placed = position.in_hand.and(position.layout.cue());
        let steps = match action {
            _ if before.ruleset().is_practice || self.steps.len() + 2 > MOST_STEPS => return,
            Action::Shoot { .. } => [placed.map(|it| Action::Place(Ball::CUE, it)), Some(action)],
            Action::Choose { .. } | Action::WinLot(_) => [None, Some(action)],
            _ => return,
        };
        Rc::make_mut(&mut self.steps).extend(steps.into_iter().flatten());
    }
}

impl Series {
    pub(crate) const fn is_coach_helping(&self) -> bool {
        self.coaching.is_helping
    }

    pub fn shown_aim(&self, chair: Chair) -> ShownAim {
        self.coaching.aims[chair]
    }

    pub(super) fn watch_aim(&mut self, before: &Rack, stroke: Stroke, call: Call) {
        let was_helped = std::mem::take(&mut self.coaching.is_helping);
        if !was_helped && self.terms.computer(before.player()).is_none() {
            self.coaching.aims[before.player()].note(before, stroke, call);
        }
    }

    /// Whether another player wants the coach, and `chair` has yet to allow it.
    pub(crate) fn is_coach_asked_of(&self, chair: Chair) -> bool {
        !self.coaching.allowed_by.is_blank() && !self.coaching.allowed_by[chair]
    }

    pub(crate) fn log(&self) -> &RackLog {
        &self.log
    }

    /// Between people it takes them all.
    pub(crate) fn may_coach(&self) -> bool {
        self.terms.is_practice()
            || self.people().count() < 2
            || self.yet_to_allow_coach().count() == 0
    }

    pub(crate) fn yet_to_allow_coach(&self) -> impl Iterator<Item = Chair> {
        let out = self.game.ledger().turns.out;
        self.people().filter(move |&chair| !self.coaching.allowed_by[chair] && out[chair].is_none())
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Chair> {
        self.terms.players.chairs().filter(|&chair| self.terms.computer(chair).is_none())
    }

    pub(super) fn allow_coach(&mut self, chair: Chair) {
        self.coaching.allowed_by[chair] = true;
        self.turn = self.turn.wrapping_add(1);
    }

    pub(super) fn take_hint(&mut self) -> Result<(), Refusal> {
        self.may_coach().then_some(()).ok_or(Refusal::NotNow)?;
        (self.coaching.has_hinted, self.coaching.is_helping) = (true, true);
        self.turn = self.turn.wrapping_add(1);
        Ok(())
    }
}
