//! Killer: one shot a turn at any ball, and a life for each that pockets nothing.

use crate::model::games::billiards::physics::{Ball, Layout, Table};
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::racked;
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::spotting::give_in_hand;
use crate::model::games::billiards::rules::{
    Area, Company, Kind, Next, Penalty, Play, Ruleset, Stage, Verdict,
};
use crate::model::{Dice, Seat};

/// Good players miss less often than the black comes round, and would otherwise never finish.
const MOST_REVIVALS: u8 = 3;

pub struct Killer;

impl Rules for Killer {
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        Kind::EightBall.rules().rack(table, dice)
    }

    fn calling(&self, ruleset: Ruleset, state: &State) -> Calling {
        ruleset.house_calling(state, Calling::Pot)
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let Referee { ruleset, table, shot, .. } = *referee;
        let (verdict, mut after) = (verdict(referee), referee.as_it_lies());
        let (turns, player) = (&mut after.ledger.turns, referee.player());
        match verdict {
            Verdict::Legal(_, Next::Same) => return (verdict, after),
            Verdict::Legal(_, Next::Spared) => {}
            Verdict::Legal(_, Next::LifeBack) => {
                turns.lives[player] += 1;
                turns.revivals[player] += 1;
            }
            _ => turns.lives[player] = turns.lives[player].saturating_sub(1),
        }
        if turns.lives[player] == 0 {
            turns.put_out(player);
        }
        if after.move_on(ruleset.company) || leave_to_computers(ruleset.company, &mut after) {
            return (verdict, after);
        }
        if after.position.layout.object_balls().next().is_none() {
            after.position = racked(ruleset, table, Seat::First, shot.fingerprint()).position;
        } else if after.position.layout.cue().is_none() {
            give_in_hand(&mut after, Area::BehindHeadString, ruleset, table);
        }
        (verdict, after)
    }

    fn allows(&self, State { position, ledger }: &State) -> bool {
        matches!(position.stage, Stage::Break | Stage::Play | Stage::Won(_))
            && (position.winner().is_some() || position.layout.object_balls().next().is_some())
            && ledger.offer.is_none()
    }
}

/// If only computers are left, the one with the most lives has won. Says whether that is so.
fn leave_to_computers(company: Company, State { position, ledger }: &mut State) -> bool {
    let turns = &mut ledger.turns;
    let left = company.chairs().filter(|&chair| turns.out[chair].is_none());
    let is_over = left.clone().all(|chair| company.computers[chair]);
    if let Some(leader) = left.max_by_key(|&chair| turns.lives[chair]).filter(|_| is_over) {
        (turns.up, position.stage) = (leader, Stage::Won(Seat::First));
    }
    is_over
}

fn verdict(referee: &Referee) -> Verdict {
    if let Some(foul) = referee.foul_or(|_| None) {
        return Verdict::Illegal(foul, Penalty::Life);
    }
    let (ruleset, player) = (referee.ruleset, referee.player());
    let turns = referee.before.ledger.turns;
    let may_revive = turns.lives[player] < ruleset.kind.lives() + ruleset.start_of(player)
        && turns.revivals[player] < MOST_REVIVALS;
    match referee.scored().max_by_key(|&ball| ball == Ball::EIGHT) {
        Some(Ball::EIGHT) if may_revive => {
            Verdict::Legal(Play::Potted(Ball::EIGHT), Next::LifeBack)
        }
        Some(ball) => Verdict::Legal(Play::Potted(ball), Next::Spared),
        None if referee.is_break() => Verdict::Legal(Play::Missed, Next::Same),
        None if referee.shot.potted().next().is_some() => {
            Verdict::Legal(Play::NotAsCalled, Next::LifeLost)
        }
        None => Verdict::Legal(Play::Missed, Next::LifeLost),
    }
}
