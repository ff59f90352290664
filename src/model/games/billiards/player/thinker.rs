//! One decision, from the first look at the table to the actions.

use std::future::pending;

use super::advice::Advice;
use super::ideas::ShotKind;
use super::level::{Computer, Foresight};
use super::search::Search;
use super::slip::Slip;
use super::worth::worth;
use crate::model::games::billiards::physics::Style;
use crate::model::games::billiards::rules::{Action, Rack, snooker};
use crate::model::work::{Alone, Crew, at_once};

/// It concedes a frame in which it needs more snookers than this, unless it has a partner.
const MOST_SNOOKERS: u32 = 4;

/// One decision of the player at the table.
#[derive(Clone, Debug)]
pub struct Thinker {
    seed: u64,
    /// The error in the real stroke, which the search never sees.
    slip: Slip,
    search: Search,
}

impl Thinker {
    /// Thinks with `crew` until it has done, or has a plan and hears the `alarm`.
    ///
    /// With no alarm, the same game, computer and seed give the same decision with any crew.
    pub async fn with<C: Crew>(
        crew: &C,
        game: &Rack,
        computer: Computer,
        seed: u64,
        alarm: impl Future<Output = ()>,
    ) -> Result<Self, C::Failure> {
        let mut thinker = Self::new(game, computer, seed);
        thinker.think(crew, alarm).await?;
        Ok(thinker)
    }

    /// Thinks to the end on this thread.
    pub fn alone(game: &Rack, computer: impl Into<Computer>, seed: u64) -> Self {
        let mut thinker = Self::new(game, computer.into(), seed);
        at_once(thinker.think(&Alone, pending()));
        thinker
    }

    fn new(game: &Rack, computer: Computer, seed: u64) -> Self {
        // A caller that keeps one seed still gets a new slip for each shot.
        let seed = seed ^ game.position().fingerprint();
        let mut search = Search::new(game, computer, seed);
        Self { seed, slip: computer.hand(game).slip(&mut search.dice), search }
    }

    async fn think<C: Crew>(
        &mut self,
        crew: &C,
        alarm: impl Future<Output = ()>,
    ) -> Result<(), C::Failure> {
        let Search { game, computer, .. } = &self.search;
        let (kinds, skill) = (ShotKind::suited_to(game), computer.skill(game));
        self.search.run(kinds, skill, crew, alarm).await
    }

    /// The best that it found, as the level's hand plays it: a choice, a concession, a shot, or a
    /// placing and a shot. The game accepts them in order. There are none once the rack is over.
    pub fn decide(&self) -> Vec<Action> {
        let game = &self.search.game;
        if is_hopeless(game) {
            return vec![Action::Concede];
        }
        if !game.choices().is_empty() {
            return self.answer().into_iter().collect();
        }
        let played = self.search.best.map(|best| best.idea.plan.with_slip(self.slip));
        played.into_iter().flat_map(|plan| plan.actions(game)).collect()
    }

    /// The best shot that it found, before any slip. There is none if it is not a shot that is due.
    pub fn advice(&self) -> Option<Advice> {
        Advice::new(&self.search.game, self.search.best?.idea.plan)
    }

    /// The choice that leaves the best position.
    fn answer(&self) -> Option<Action> {
        let Search { game, computer, .. } = &self.search;
        let foresight = computer.skill(game).foresight.max(Foresight::NextShot);
        let judged = game.choices().iter().filter_map(|&choice| {
            let (action, mut after) = (Action::Choose { choice, seed: self.seed }, game.clone());
            after.apply(action).ok()?;
            Some((worth(&after, game.player(), foresight), action))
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
