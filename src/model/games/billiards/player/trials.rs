//! A few plans to be tried on a copy of the game: the search's unit of work.

use serde::{Deserialize, Serialize};

use super::ideas::Idea;
use super::level::Computer;
use super::rehearsal::Rehearsal;
use super::slip::Slip;
use crate::model::games::billiards::rules::Rack;
use crate::model::work::Task;

/// An idea, and how it has done.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub idea: Idea,
    /// With geometry judging where the balls stop.
    seen: Mean,
    /// How much better than that a real next shot found it.
    surprise: Mean,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Mean {
    total: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.total += value;
        self.count += 1;
    }

    fn value(self) -> f64 {
        self.total / f64::from(self.count.max(1))
    }
}

impl Candidate {
    pub fn new(idea: Idea) -> Self {
        Self { idea, seen: Mean::default(), surprise: Mean::default() }
    }

    /// A shot much like this one, which is expected to leave much the same.
    pub fn varied(&self, by: Slip) -> Self {
        let idea = Idea { plan: self.idea.plan.with_slip(by), ..self.idea };
        Self { surprise: Mean { total: self.surprise.value(), count: 1 }, ..Self::new(idea) }
    }

    pub fn worth(&self) -> f64 {
        self.seen.value() + self.surprise.value()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Test {
    /// Put the aim right, and play it perfectly.
    First,
    /// Play it with each of these. Every plan meets the same, so that none draws kinder ones.
    Slips(Vec<Slip>),
    /// The same, and each time search for the shot that would follow.
    Further(Vec<Slip>),
}

impl Test {
    /// So many plans make a task of some milliseconds.
    pub fn plans_in_a_task(&self) -> usize {
        match self {
            Self::First => 32,
            Self::Slips(slips) => (128 / slips.len().max(1)).max(1),
            Self::Further(_) => 1,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Trials {
    pub(super) game: Rack,
    pub(super) computer: Computer,
    pub(super) candidates: Vec<Candidate>,
    pub(super) test: Test,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Tried {
    pub(super) candidates: Vec<Candidate>,
    pub(super) shots: usize,
}

impl Task for Trials {
    const NAME: &str = "billiards trials";
    type Answer = Tried;

    fn run(self) -> Tried {
        let Self { game, computer, mut candidates, test } = self;
        let mut rehearsal = Rehearsal::new(&game, computer);
        for Candidate { idea, seen, surprise } in &mut candidates {
            match &test {
                Test::First => {
                    idea.plan = rehearsal.refine(*idea);
                    seen.add(rehearsal.judge(idea.plan));
                }
                Test::Slips(slips) => {
                    for &slip in slips {
                        seen.add(rehearsal.judge(idea.plan.with_slip(slip)));
                    }
                }
                Test::Further(slips) => {
                    for &slip in slips {
                        surprise.add(rehearsal.look_further(idea.plan.with_slip(slip)));
                    }
                }
            }
        }
        Tried { candidates, shots: rehearsal.shots }
    }
}
