//! The search for the best plan.
//!
//! Each idea of a kind is first played perfectly. Round by round, ever fewer of the best are then
//! played ever more often with slips, which weeds out the shots that only work by luck.

use std::cmp::Ordering;
use std::iter;

use super::ideas::ShotKind;
use super::level::{Computer, Round, Skill};
use super::slip::{Hand, Slip};
use super::trials::{Candidate, Test, Trials};
use crate::model::dice::SeededDice;
use crate::model::games::billiards::rules::Rack;
use crate::model::work::Crew;

/// How far a variation strays from its plan. A pot is then aimed afresh.
const VARIATION: Hand = Hand::Own(Slip::new(0.002, 0.12, 0.1, 0.1));

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub game: Rack,
    pub computer: Computer,
    pub dice: SeededDice,
    pub best: Option<Candidate>,
    /// How many it has tried.
    pub shots: usize,
}

impl Search {
    pub fn new(game: Rack, computer: Computer, seed: u64) -> Self {
        Self { game, computer, dice: SeededDice::new(seed), best: None, shots: 0 }
    }

    /// Once it has a plan, it asks `goes_on` before each round, and tells it the shots so far.
    pub async fn run<C: Crew>(
        &mut self,
        kinds: &[ShotKind],
        skill: &Skill,
        crew: &C,
        mut goes_on: impl FnMut(usize) -> bool,
    ) -> Result<(), C::Failure> {
        for kind in kinds {
            if self.best.is_some_and(|it| it.worth() >= skill.content_with || !goes_on(self.shots))
            {
                break;
            }
            let ideas = kind.ideas(&self.game, skill, &mut self.dice);
            let ideas: Vec<_> = ideas.into_iter().map(Candidate::new).collect();
            let mut field = self.test(&ideas, &Test::First, crew).await?;
            for &round in kind.rounds(skill) {
                if !field.is_empty() && !goes_on(self.shots) {
                    // A proven plan comes before this leader, which may only be lucky.
                    self.best = self.best.or(field.into_iter().min_by(best_first));
                    return Ok(());
                }
                field = self.play_round(field, round, crew).await?;
            }
            self.best = self.best.into_iter().chain(field).min_by(best_first);
        }
        Ok(())
    }

    async fn play_round<C: Crew>(
        &mut self,
        mut field: Vec<Candidate>,
        round: Round,
        crew: &C,
    ) -> Result<Vec<Candidate>, C::Failure> {
        let (Round::Try(plans, each) | Round::LookFurther(plans, each) | Round::Vary(plans, each)) =
            round;
        field.sort_by(best_first);
        field.truncate(plans);
        let (hand, dice) = (self.computer.hand(&self.game), &mut self.dice);
        let test = match round {
            Round::Try(..) => Test::Slips(hand.slips(each, dice)),
            Round::LookFurther(..) => Test::Further(hand.slips(each, dice)),
            Round::Vary(..) => {
                let parents = field.iter().flat_map(|parent| iter::repeat_n(parent, each));
                let varied: Vec<_> = parents.map(|it| it.varied(VARIATION.slip(dice))).collect();
                field.extend(self.test(&varied, &Test::First, crew).await?);
                return Ok(field);
            }
        };
        self.test(&field, &test, crew).await
    }

    async fn test<C: Crew>(
        &mut self,
        field: &[Candidate],
        test: &Test,
        crew: &C,
    ) -> Result<Vec<Candidate>, C::Failure> {
        let tasks = field.chunks(test.plans_in_a_task()).map(|candidates| Trials {
            game: self.game.clone(),
            computer: self.computer,
            candidates: candidates.to_vec(),
            test: test.clone(),
        });
        let answers = crew.share(tasks.collect()).await?;
        self.shots += answers.iter().map(|it| it.shots).sum::<usize>();
        Ok(answers.into_iter().flat_map(|it| it.candidates).collect())
    }
}

/// Of equals, the earlier idea leads.
fn best_first(one: &Candidate, other: &Candidate) -> Ordering {
    other.worth().total_cmp(&one.worth())
}
