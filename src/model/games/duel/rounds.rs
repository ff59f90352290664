//! The rules: both sides pick at once, three times.

use super::Refusal;
use crate::model::game::{Game, History, Step, Turn};
use crate::model::games::Variant;
use crate::model::hand::Feat;
use crate::model::hand::{self, ROUNDS, Ruleset, Weapon};
use crate::model::learner::Opponent;
use crate::model::lineup::Lineup;
use crate::model::results::{Finished, Side};
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    pub variant: Variant,
    pub sides: [Side; 2],
    revealed: Vec<[Weapon; 2]>,
}

impl Rounds {
    pub fn ruleset(&self) -> &'static Ruleset {
        Self::ruleset_of(self.variant)
    }

    pub fn ruleset_of(variant: Variant) -> &'static Ruleset {
        if variant == Variant::Spock { &hand::WITH_LIZARD_AND_SPOCK } else { &hand::WITH_SAW }
    }

    pub fn revealed(&self) -> &[[Weapon; 2]] {
        &self.revealed
    }

    /// Who picks for the computer, if it plays.
    pub fn opponent(&self) -> Option<Opponent> {
        let Side::Computer(level) = self.sides[Seat::Second] else { return None };
        Some(level.into())
    }
}

impl Game for Rounds {
    type Options = ();
    type Move = Weapon;
    type Refusal = Refusal;

    fn start(lineup: &Lineup, (): &(), _: &History) -> Option<Self> {
        let (variant, sides) = (lineup.game?, lineup.sides());
        matches!((variant, &sides), (Variant::Saw | Variant::Spock, [Side::Named(_), _]))
            .then_some(Self { variant, sides, revealed: Vec::new() })
    }

    fn waits_for(&self) -> Turn {
        if self.revealed.len() < ROUNDS { Turn::Both } else { Turn::Nobody }
    }

    fn play(&mut self, step: Step<Weapon>) -> Result<(), Refusal> {
        match (step, self.waits_for()) {
            (Step::Both(picks), Turn::Both) if self.ruleset().allows(&picks) => {
                self.revealed.push(picks);
            }
            _ => return Err(Refusal),
        }
        Ok(())
    }

    fn results(&self) -> Vec<Finished> {
        let score = Tally::from_iter(self.rounds(Seat::First));
        let finished = || Finished::new(self.variant, self.sides.clone(), score);
        Vec::from_iter((self.waits_for() == Turn::Nobody).then(finished))
    }

    fn allows(&self, &pick: &Weapon) -> bool {
        self.ruleset().allows(&[pick])
    }

    fn feat(&self) -> Option<Feat> {
        self.ruleset().feat(*self.revealed.last()?)
    }

    fn rounds(&self, seat: Seat) -> Vec<Outcome> {
        let judge = |picks: &[Weapon; 2]| self.ruleset().judge(picks[seat], picks[seat.other()]);
        self.revealed.iter().map(judge).collect()
    }
}
