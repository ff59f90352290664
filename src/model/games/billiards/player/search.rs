//! The search for the best plan.
//!
//! Each idea of a kind is first played perfectly. Round by round, ever fewer of the best are then
//! played ever more often with slips, which weeds out the shots that only work by luck.

use std::iter;
use std::pin::pin;

use super::ideas::ShotKind;
use super::level::{Computer, Round, Skill};
use super::slip::{Hand, Slip};
use super::trials::{Candidate, Test, Trials};
use crate::model::SeededDice;
use crate::model::games::billiards::rules::Rack;
use crate::model::work::{Crew, until};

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
    pub fn new(game: &Rack, computer: Computer, seed: u64) -> Self {
        let game = game.for_trials();
        Self { game, computer, dice: SeededDice::new(seed), best: None, shots: 0 }
    }

    /// Once it has a plan, the `alarm` or the computer's budget ends it with the best so far.
    pub async fn run<C: Crew>(
        &mut self,
        kinds: &[ShotKind],
        skill: &Skill,
        crew: &C,
        alarm: impl Future<Output = ()>,
    ) -> Result<(), C::Failure> {
        let mut alarm = pin!(alarm);
        for kind in kinds {
            if self.best.is_some_and(|it| it.worth() >= skill.content_with) {
                break;
            }
            let ideas = kind.ideas(&self.game, skill, &mut self.dice);
            let mut field: Vec<_> = ideas.into_iter().map(Candidate::new).collect();
            let mut leader = None;
            for round in iter::once(Round::First).chain(kind.rounds(skill).iter().copied()) {
                // A proven plan comes before this kind's leader, which may only be lucky.
                let so_far = self.best.or(leader);
                let played = match so_far {
                    None => Some(self.play_round(&field, round, crew).await),
                    Some(_) if self.shots >= self.computer.budget => None,
                    Some(_) => until(&mut alarm, self.play_round(&field, round, crew)).await,
                };
                let Some(played) = played else {
                    self.best = so_far;
                    return Ok(());
                };
                field = played?;
                leader = best(field.iter().copied());
            }
            self.best = best(self.best.into_iter().chain(leader));
        }
        Ok(())
    }

    async fn play_round<C: Crew>(
        &mut self,
        field: &[Candidate],
        round: Round,
        crew: &C,
    ) -> Result<Vec<Candidate>, C::Failure> {
        let (hand, dice) = (self.computer.hand(&self.game), &mut self.dice);
        let (plans, test) = match round {
            Round::First => return self.test(field, &Test::First, crew).await,
            Round::Try(plans, each) => (plans, Test::Slips(hand.slips(each, dice))),
            Round::LookFurther(plans, each) => (plans, Test::Further(hand.slips(each, dice))),
            Round::Vary(plans, each) => {
                let mut field = best_of(field, plans);
                let parents = field.iter().flat_map(|parent| iter::repeat_n(parent, each));
                let varied: Vec<_> = parents.map(|it| it.varied(VARIATION.slip(dice))).collect();
                field.extend(self.test(&varied, &Test::First, crew).await?);
                return Ok(field);
            }
        };
        self.test(&best_of(field, plans), &test, crew).await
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
fn best(field: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    field.min_by(|one, other| other.worth().total_cmp(&one.worth()))
}

/// In the same order. It sees thousands on the page, and so moves only those it keeps.
fn best_of(field: &[Candidate], count: usize) -> Vec<Candidate> {
    let mut ranked: Vec<_> = field.iter().map(|it| (it.worth(), it)).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().take(count).map(|(_, &it)| it).collect()
}
