//! Saw as a match plays it: both people pick at once, and the computer's pick is left to chance.

use super::{Action, GameDriver, MenuItem, TABLE, View};
use crate::model::Model;
use crate::model::dice::{Dice, SeededDice};
use crate::model::game::{Game, History, Step, Turn};
use crate::model::hand::Weapon;
use crate::model::lineup::Lineup;
use crate::model::results::Finished;
use crate::model::seat::Seat;
use crate::model::tally::Outcome;

impl Game for GameDriver {
    type Move = Weapon;

    fn start(lineup: &Lineup, _: &History) -> Option<Self> {
        let (mut driver, play) = (Self::default(), Action::Choose(MenuItem::Play));
        for action in lineup.names.clone().map(Action::Seat).into_iter().chain([play]) {
            driver.apply(action).ok()?;
        }
        Some(driver)
    }

    fn waits_for(&self) -> Turn {
        if self.finished().is_some() { Turn::Nobody } else { Turn::Both }
    }

    fn play(mut self, step: Step<Weapon>) -> Option<Self> {
        let Step::Both([first, pick], seed) = step else { return None };
        let computer = *(&mut SeededDice::new(seed) as &mut dyn Dice).choose(TABLE.weapons)?;
        // Before the first round there is no reveal to move on from.
        let _ = self.apply(Action::NextRound);
        self.apply(Action::FirstPick(first)).ok()?;
        self.apply(Action::SecondPick { pick, computer }).ok()?;
        Some(self)
    }

    fn results(&self) -> Vec<Finished> {
        self.finished().into_iter().flatten().collect()
    }

    fn allows(&self, &pick: &Weapon) -> bool {
        TABLE.allows(&[pick])
    }

    fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        let View::Play(_, game) = self.view() else { return Vec::new() };
        game.rounds.iter().map(|round| round.outcome(seat)).collect()
    }
}
