//! One decision, from the first look at the table to the actions.

use std::slice;

use super::advice::Advice;
use super::ideas::ShotKind;
use super::level::{Computer, Foresight, Level, Skill};
use super::plan::Plan;
use super::rehearsal::Rehearsal;
use super::search::{PlanSearch, RatedPlan, best_first};
use super::slip::{Hand, Slip};
use super::worth::worth;
use crate::model::Model;
use crate::model::dice::SeededDice;
use crate::model::games::billiards::physics::Style;
use crate::model::games::billiards::rules::{Action, Rack, snooker};

/// About a millisecond, in the engine's events.
const WORK_PER_STEP: usize = 2000;

/// It concedes a frame in which it needs more snookers than this, unless it has a partner.
const MOST_SNOOKERS: u32 = 4;

/// One decision of the player at the table, made a little at a time.
#[derive(Clone, Debug)]
pub struct Thinker {
    skill: &'static Skill,
    hand: Hand,
    seed: u64,
    dice: SeededDice,
    /// The error in the real stroke, which the search never sees.
    slip: Slip,
    rehearsal: Rehearsal,
    kinds: slice::Iter<'static, ShotKind>,
    search: Option<PlanSearch>,
    /// The best plan of the finished searches.
    best: Option<RatedPlan>,
}

impl Thinker {
    /// Starts to think for the shooter. The same game, level and seed give the same decision.
    pub fn new(game: &Rack, level: Level, seed: u64) -> Self {
        Self::of(game, level.into(), seed)
    }

    /// The same, with any errors.
    pub fn of(game: &Rack, computer: Computer, seed: u64) -> Self {
        let (skill, hand) = (computer.skill(game), computer.hand(game));
        // A caller that keeps one seed still gets a new slip for each shot.
        let seed = seed ^ game.position().fingerprint();
        let mut dice = SeededDice::new(seed);
        Self {
            skill,
            hand,
            seed,
            slip: hand.slip(&mut dice),
            dice,
            rehearsal: Rehearsal::new(game, skill.foresight),
            kinds: ShotKind::suited_to(game).iter(),
            search: None,
            best: None,
        }
    }

    /// Does about a millisecond of work. Returns `false` once there is no more to do.
    pub fn step(&mut self) -> bool {
        let until = self.rehearsal.work + WORK_PER_STEP;
        while self.rehearsal.work < until {
            self.search = self.search.take().or_else(|| self.next_search());
            let Some(search) = &mut self.search else { return false };
            if !search.advance(&mut self.rehearsal, &mut self.dice) {
                self.best = self.best.into_iter().chain(search.leader()).min_by(best_first);
                self.search = None;
            }
        }
        true
    }

    /// The best found so far, as the level's hand plays it: a choice, a concession, a shot, or a placing and a
    /// shot. The game accepts them in order. There are none once the rack is over.
    ///
    /// It may be called at any time. If no step has been taken, it takes one.
    pub fn decide(mut self) -> Vec<Action> {
        if self.rehearsal.work == 0 {
            self.step();
        }
        let game = &self.rehearsal.game;
        if is_hopeless(game) {
            return vec![Action::Concede];
        }
        if !game.choices().is_empty() {
            return self.answer().into_iter().collect();
        }
        let played = self.best_plan().map(|plan| plan.with_slip(self.slip));
        played.into_iter().flat_map(|plan| plan.actions(game)).collect()
    }

    /// The best shot found so far, before any slip. There is none if it is not a shot that is due.
    pub fn advice(&self) -> Option<Advice> {
        Advice::new(self.best_plan()?, self.rehearsal.clone(), self.hand, &mut self.dice.clone())
    }

    fn next_search(&mut self) -> Option<PlanSearch> {
        let is_content = self.best.is_some_and(|rated| rated.worth() >= self.skill.content_with);
        let kind = self.kinds.next().filter(|_| !is_content)?;
        let game = &self.rehearsal.game;
        let ideas = kind.ideas(game, self.skill, &mut self.dice);
        Some(PlanSearch::new(ideas, self.skill, self.hand))
    }

    /// A proven plan comes before the leader of an unfinished search, which may only be lucky.
    fn best_plan(&self) -> Option<Plan> {
        self.best.or_else(|| self.search.as_ref()?.leader()).map(|rated| rated.plan)
    }

    /// The choice that leaves the best position.
    fn answer(&self) -> Option<Action> {
        let game = &self.rehearsal.game;
        let judged = game.choices().iter().filter_map(|&choice| {
            let (action, mut after) = (Action::Choose { choice, seed: self.seed }, game.clone());
            after.apply(action).ok()?;
            Some((
                worth(&after, game.player(), self.skill.foresight.max(Foresight::NextShot)),
                action,
            ))
        });
        judged.max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, action)| action)
    }
}

fn is_hopeless(game: &Rack) -> bool {
    let position = game.position();
    game.table().style() == Style::Snooker
        && game.can_concede()
        && !game.ruleset().company.has_partners()
        && snooker::snookers_needed(&position.layout, game.ledger(), position.shooter)
            > MOST_SNOOKERS
}
