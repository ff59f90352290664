//! A duel as a match plays it: both people pick at once.

use super::{Action, Duel};
use crate::model::Model;
use crate::model::game::{Game, History, Step, Turn};
use crate::model::hand::Weapon;
use crate::model::lineup::Lineup;
use crate::model::results::{Finished, Side};
use crate::model::seat::Seat;
use crate::model::tally::Outcome;

impl Game for Duel {
    type Move = Weapon;

    fn start(lineup: &Lineup, _: &History) -> Option<Self> {
        Self::new(lineup.game?, lineup.names.clone().map(Side::Named)).ok()
    }

    fn waits_for(&self) -> Turn {
        if self.finished().is_some() { Turn::Nobody } else { Turn::Both }
    }

    fn play(mut self, step: Step<Weapon>) -> Option<Self> {
        let Step::Both(picks, _) = step else { return None };
        // Before the first round there is no reveal to move on from.
        let _ = self.apply(Action::NextRound);
        picks.into_iter().try_for_each(|pick| self.apply(Action::Pick(pick))).ok()?;
        Some(self)
    }

    fn results(&self) -> Vec<Finished> {
        Vec::from_iter(self.finished())
    }

    fn allows(&self, &pick: &Weapon) -> bool {
        self.ruleset().allows(&[pick])
    }

    fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        self.outcomes(seat)
    }
}
