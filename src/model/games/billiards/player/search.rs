//! The search for the best plan among ideas of one kind.
//!
//! Each idea is first played perfectly. Round by round, ever fewer of the best are then played ever
//! more often with slips, which weeds out the shots that only work by luck.

use std::cmp::Ordering;
use std::{iter, slice, vec};

use super::ideas::Idea;
use super::level::{Round, Skill};
use super::plan::Plan;
use super::rehearsal::Rehearsal;
use super::sight::PotLine;
use super::slip::{Hand, Slip};
use crate::model::dice::Dice;

/// How far a variation strays from its plan. A pot is then aimed afresh.
const VARIATION: Hand = Hand::Own(Slip::new(0.002, 0.12, 0.1, 0.1));

/// A plan, and how it has done.
#[derive(Clone, Copy, Debug)]
pub(super) struct RatedPlan {
    pub plan: Plan,
    line: Option<PotLine>,
    total: f64,
    trials: u32,
}

impl RatedPlan {
    pub fn worth(&self) -> f64 {
        self.total / f64::from(self.trials)
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlanSearch {
    untried: vec::IntoIter<Idea>,
    rounds: slice::Iter<'static, Round>,
    hand: Hand,
    candidates: Vec<RatedPlan>,
    /// The trials left in this round: an index into `candidates`, and the slip to try it with.
    pending_trials: vec::IntoIter<(usize, Slip)>,
}

impl PlanSearch {
    pub fn new(ideas: Vec<Idea>, skill: &Skill, hand: Hand) -> Self {
        Self {
            untried: ideas.into_iter(),
            rounds: skill.rounds.iter(),
            hand,
            candidates: Vec::new(),
            pending_trials: vec::IntoIter::default(),
        }
    }

    /// Tries one plan once, or starts a round. Returns `false` if the search is over.
    pub fn advance(&mut self, rehearsal: &mut Rehearsal, dice: &mut dyn Dice) -> bool {
        if let Some(idea) = self.untried.next() {
            let plan = rehearsal.refine(idea);
            self.candidates.push(RatedPlan {
                plan,
                line: idea.line,
                total: rehearsal.judge(plan),
                trials: 1,
            });
        } else if let Some((index, slip)) = self.pending_trials.next() {
            let rated = &mut self.candidates[index];
            rated.total += rehearsal.judge(rated.plan.with_slip(slip));
            rated.trials += 1;
        } else if let Some(&round) = self.rounds.next() {
            self.start(round, dice);
        } else {
            return false;
        }
        true
    }

    /// The best so far. Of equals, the earlier idea leads.
    pub fn leader(&self) -> Option<RatedPlan> {
        self.candidates.iter().copied().min_by(best_first)
    }

    fn start(&mut self, round: Round, dice: &mut dyn Dice) {
        self.candidates.sort_by(best_first);
        self.candidates.truncate(round.plans);
        let parents =
            self.candidates.iter().flat_map(|rated| iter::repeat_n(rated, round.variations));
        let varied = parents.map(|&RatedPlan { plan, line, .. }| Idea {
            plan: plan.with_slip(VARIATION.slip(dice)),
            line,
        });
        self.untried = varied.collect::<Vec<_>>().into_iter();
        // Every plan meets the same slips, so that none wins by drawing kinder ones.
        let slips = (0..round.trials).map(|_| self.hand.slip(dice));
        let plans = self.candidates.len();
        let trials = slips.flat_map(|slip| (0..plans).map(move |index| (index, slip)));
        self.pending_trials = trials.collect::<Vec<_>>().into_iter();
    }
}

pub(super) fn best_first(one: &RatedPlan, other: &RatedPlan) -> Ordering {
    other.worth().total_cmp(&one.worth())
}
