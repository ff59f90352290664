//! How often a hand makes a shot do what it is for.

use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::level::Computer;
use super::plan::Plan;
use super::shown::ShownAim;
use super::slip::Hand;
use crate::model::SeededDice;
use crate::model::games::billiards::rules::Rack;
use crate::model::work::Task;

/// Its answer is out of 100 fresh tries. The search's own would flatter the shot that it chose.
#[derive(Debug, Serialize, Deserialize)]
pub struct Chance {
    game: Rack,
    plan: Plan,
    hand: Hand,
}

impl Chance {
    /// There is none until the player has shown enough.
    pub fn of_player(game: &Rack, advice: &Advice, aim: ShownAim) -> Option<Self> {
        Some(Self::new(game, advice, aim.hand()?))
    }

    pub fn of_computer(game: &Rack, advice: &Advice, computer: Computer) -> Self {
        Self::new(game, advice, computer.hand(game))
    }

    fn new(game: &Rack, &Advice { from, stroke, call, .. }: &Advice, hand: Hand) -> Self {
        Self { game: game.clone(), plan: Plan { from, stroke, call }, hand }
    }
}

impl Task for Chance {
    const NAME: &str = "billiards chance";
    type Answer = u8;

    fn run(self) -> u8 {
        let game = self.game.for_trials();
        let Some(advice) = Advice::new(&game, self.plan) else { return 0 };
        let slips = self.hand.slips(100, &mut SeededDice::new(game.position().fingerprint()));
        let tries = slips.into_iter().filter_map(|slip| self.plan.with_slip(slip).play(&game));
        tries.map(|after| u8::from(advice.has_worked(&after))).sum()
    }
}
