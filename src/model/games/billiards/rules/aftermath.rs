//! Carrying out the verdicts and choices that the games of pool share.

use super::book::State;
use super::racking::racked;
use super::referee::Referee;
use super::spotting::{give_in_hand, spot};
use super::{
    Area, Choice, Next, Offer, Penalty, Play, Position, Question, Ruleset, Stage, Verdict,
};
use crate::model::games::billiards::physics::{Ball, Table};

/// What the next player finds. `last_ball` is spotted if it has gone, and the rack has not ended.
pub(super) fn settled(referee: &Referee, verdict: Verdict, last_ball: Ball) -> State {
    let mut after = referee.as_it_lies();
    let shooter = after.position.shooter;
    let area = match verdict {
        Verdict::Winning(_) | Verdict::Losing(_) => {
            let has_won = matches!(verdict, Verdict::Winning(_));
            after.position.stage = Stage::Won(if has_won { shooter } else { shooter.other() });
            return after;
        }
        Verdict::Legal(play, next) => {
            credit(&mut after, play, next);
            None
        }
        Verdict::Illegal(_, penalty) => penalise(&mut after, penalty),
    };
    if after.position.layout[last_ball].is_none() {
        spot(&mut after.position.layout, last_ball, referee.table);
    }
    if let Some(area) = area {
        give_in_hand(&mut after, area, referee.ruleset, referee.table);
    }
    after
}

fn credit(after: &mut State, play: Play, next: Next) {
    after.position.fouls[after.position.shooter] = 0;
    match play {
        Play::EightOnBreak => after.position.stage = Stage::Choosing(Question::EightOnBreak),
        Play::PushOut => after.position.stage = Stage::Choosing(Question::PushOut),
        _ => {}
    }
    if next == Next::Other {
        after.pass_turn();
    }
}

/// Returns where the cue ball is in hand, if it is.
fn penalise(after: &mut State, penalty: Penalty) -> Option<Area> {
    after.pass_turn();
    match penalty {
        Penalty::BehindHeadString => Some(Area::BehindHeadString),
        Penalty::Choice(question) => {
            after.position.stage = Stage::Choosing(question);
            let is_in_hand =
                question == Question::EightOnBreak || after.position.layout.cue().is_none();
            is_in_hand.then_some(Area::BehindHeadString)
        }
        _ => Some(Area::Anywhere),
    }
}

pub(super) fn usual_answer(
    ruleset: Ruleset,
    table: &Table,
    state: &mut State,
    choice: Choice,
    seed: u64,
) {
    // After a soft break, only the breaker may push out.
    let was_soft = state.ledger.offer.take() == Some(Offer::SoftBreak);
    let may_push_out = was_soft && choice == Choice::HandBack;
    state.position.stage = if may_push_out { Stage::MayPushOut } else { Stage::Play };
    let Position { shooter, fouls, .. } = state.position;
    let new_rack = |breaker| Position { fouls, ..racked(ruleset, table, breaker, seed).position };
    match choice {
        Choice::PlayOn => {}
        Choice::TakeInHand => give_in_hand(state, Area::BehindHeadString, ruleset, table),
        Choice::HandBack => state.pass_turn(),
        Choice::Rerack => state.position = new_rack(shooter),
        Choice::RerackForOpponent => state.position = new_rack(shooter.other()),
    }
}
