//! One rack between computers.

use std::error::Error;
use std::time::Duration;

use cpu_time::ThreadTime;
use parlour::model::games::billiards::player::{Chance, ShownAim, Thinker};
use parlour::model::games::billiards::rules::{Action, Rack, Stage, Verdict};
use parlour::model::work::Task;
use parlour::model::{Chair, Dice, PerChair, SeededDice};
use parlour::words::Words;

use crate::request::Request;

/// A rack that takes more decisions than this is reported as stuck.
const MOST_DECISIONS: usize = 5000;

pub struct Decision {
    pub chair: Chair,
    pub stage: Stage,
    /// Unlike the clock, this leaves out other programs' turns.
    pub cpu_time: Duration,
    /// Of a shot.
    pub verdict: Option<Verdict>,
    pub has_won: bool,
    /// What the coach would have told someone who aims so, and whether the shot worked.
    pub chance: Option<(u8, bool)>,
}

/// Plays a rack to its end.
pub fn play(
    request: &Request,
    breaker: Chair,
    seed: u64,
) -> Result<(Rack, Vec<Decision>), Box<dyn Error + Send + Sync>> {
    let (mut game, mut dice) = (Rack::new(request.ruleset, breaker, seed), SeededDice::new(seed));
    let (mut decisions, mut aims) = (Vec::new(), PerChair::<ShownAim>::default());
    while game.ranking().is_none() {
        if decisions.len() == MOST_DECISIONS {
            return Err(format!("it had not ended after {MOST_DECISIONS} decisions").into());
        }
        let (chair, stage, started) =
            (game.player(), game.position().stage, ThreadTime::try_now()?);
        let thinker = Thinker::alone(&game, request.computer(chair), dice.below(u32::MAX).into());
        let cpu_time = started.try_elapsed()?;
        let told = thinker.advice().filter(|_| request.checks_chances).and_then(|advice| {
            Some((Chance::of_player(&game, &advice, aims[chair])?.run(), advice))
        });
        let mut verdict = None;
        for action in thinker.decide() {
            let before = game.clone();
            game.apply(action).map_err(|refusal| Words::english().tell(&refusal).text())?;
            if let Action::Shoot { stroke, call } = action {
                aims[chair].note(&before, stroke, call);
                verdict = game.last_outcome().map(|outcome| outcome.verdict);
            }
        }
        let has_won = game.ranking().is_some_and(|it| it.is_first(chair));
        let chance = told.map(|(percent, advice)| (percent, advice.has_worked(&game)));
        decisions.push(Decision { chair, stage, cpu_time, verdict, has_won, chance });
    }
    Ok((game, decisions))
}
