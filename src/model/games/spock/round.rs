//! The rules, and one round played by them.

use super::Refusal;
use crate::model::games::Variant;
use crate::model::hand::{self, Ruleset, Weapon};
use crate::model::results::{Finished, Side};
use crate::model::{Game, History, Lineup, Outcome, Step, Turn};

pub const TABLE: Ruleset = hand::WITH_LIZARD_AND_SPOCK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// A random number, which tells it from the round before.
    pub id: u32,
    pub pick: Weapon,
    pub computer: Weapon,
}

impl Round {
    pub fn outcome(self) -> Outcome {
        TABLE.judge(self.pick, self.computer)
    }
}

/// The game has no end, so each round is a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    sides: [Side; 2],
    pub(super) picks: Option<[Weapon; 2]>,
}

impl Game for Throw {
    type Options = ();
    type Move = Weapon;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, (): &(), _: &History) -> Option<Self> {
        Some(Self { sides: lineup.sides().pair(), picks: None })
    }

    fn waits_for(&self) -> Turn {
        if self.picks.is_none() { Turn::of_both() } else { Turn::Nobody }
    }

    fn play(&mut self, step: Step<Weapon>) -> Result<(), Refusal> {
        match (step, self.picks) {
            (Step::Picks(picks), None) if TABLE.allows(&picks) => {
                self.picks = Some(picks.try_into().map_err(|_| Refusal)?);
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        let Some([pick, computer]) = self.picks else { return Vec::new() };
        let note =
            (0..).zip(TABLE.weapons).find_map(|(place, &weapon)| (weapon == pick).then_some(place));
        let winner = TABLE.judge(pick, computer).winner();
        vec![Finished { note, ..Finished::won_by(winner, Variant::Spock, self.sides.clone()) }]
    }
}
