//! Eight-ball: clear a group, then pocket the 8.

use crate::model::games::billiards::physics::{Ball, Layout, Pocket, Table};
use crate::model::games::billiards::rules::aftermath::settled;
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::{Shape, shuffled};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::{
    Call, Foul, Group, Loss, Next, Penalty, Play, Position, Question, Ruleset, Stage, Verdict,
};
use crate::model::{Dice, Seat};

pub struct EightBall;

impl Rules for EightBall {
    /// The 8 in the centre, and one of each group in the back corners.
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        const CENTRE: usize = 4;
        const BACK_CORNERS: [usize; 2] = [10, 14];
        let mut balls = shuffled(Ball::all().filter(|&ball| Group::of(ball).is_some()), dice);
        balls.insert(CENTRE, Ball::EIGHT);
        let [left, right] = BACK_CORNERS;
        let matches_left = |ball| ball == Ball::EIGHT || Group::of(ball) == Group::of(balls[left]);
        let others: Vec<_> =
            (0..balls.len()).filter(|&index| !matches_left(balls[index])).collect();
        if let Some(&other) = dice.choose(&others) {
            balls.swap(right, other);
        }
        Shape::triangle(table).filled(balls, table, dice)
    }

    fn is_target(&self, State { position, .. }: &State, ball: Ball) -> bool {
        let is_cleared =
            |group| position.layout.iter().all(|(ball, _)| Group::of(ball) != Some(group));
        match position.group(position.shooter) {
            Some(group) if ball == Ball::EIGHT => is_cleared(group),
            Some(group) => Group::of(ball) == Some(group),
            None => {
                ball != Ball::EIGHT
                    || position.stage == Stage::Break
                    || is_cleared(Group::Solids)
                    || is_cleared(Group::Stripes)
            }
        }
    }

    fn calling(&self, ruleset: Ruleset, state: &State) -> Calling {
        let is_only_the_eight = |(ball, _)| self.is_target(state, ball) == (ball == Ball::EIGHT);
        match state.position.stage {
            Stage::Break => Calling::Nothing,
            _ if ruleset.call_every_shot => Calling::PotOrSafety,
            _ if state.position.layout.object_balls().all(is_only_the_eight) => Calling::Pot,
            _ => Calling::Nothing,
        }
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let (verdict, shooter) = (verdict(referee), referee.before.position.shooter);
        let mut after = settled(referee, verdict, Ball::EIGHT);
        if let Verdict::Legal(Play::TookGroup(group), _) = verdict {
            after.position.solids =
                Some(if group == Group::Solids { shooter } else { shooter.other() });
            give_starts(referee.ruleset, &mut after.position);
        }
        (verdict, after)
    }

    fn allows(&self, state: &State) -> bool {
        state.still_has(Ball::EIGHT)
            && !matches!(
                state.position.stage,
                Stage::MayPushOut | Stage::Choosing(Question::PushOut)
            )
            && state.position.fouls == [0; 2]
            && state.ledger.offer.is_none()
    }
}

/// Once the groups are known, takes each side's start off the table. It leaves one ball at least.
fn give_starts(ruleset: Ruleset, position: &mut Position) {
    for side in Seat::BOTH {
        let balls = position.layout.object_balls().map(|(ball, _)| ball);
        let own: Vec<_> = balls.filter(|&ball| Group::of(ball) == position.group(side)).collect();
        for &ball in own.iter().skip(1).rev().take(ruleset.company.steps_of(side).into()) {
            position.layout[ball] = None;
        }
    }
}

fn verdict(referee: &Referee) -> Verdict {
    if referee.is_break() {
        return on_break(referee);
    }
    if referee.shot.off_table().any(|ball| ball == Ball::EIGHT) {
        return Verdict::Losing(Loss::EightOffTable);
    }
    if let Some(pocket) = referee.pocket_of(Ball::EIGHT) {
        return on_eight_pocketed(referee, pocket);
    }
    if let Some(foul) = referee.foul() {
        return Verdict::Illegal(foul, Penalty::BallInHand);
    }
    let play = match referee.before.position.group(referee.before.position.shooter) {
        None => referee.scored().find_map(Group::of).map(Play::TookGroup),
        own => referee.scored().find(|&ball| Group::of(ball) == own).map(Play::Potted),
    };
    match (play, referee.turn_passes()) {
        (Some(play), _) => Verdict::Legal(play, Next::Same),
        // On the 8, whatever else drops is the opponent's.
        (None, Verdict::Legal(Play::NotAsCalled, next))
            if referee.ruleset.calling(referee.before) != Calling::PotOrSafety =>
        {
            Verdict::Legal(Play::OpponentsBall, next)
        }
        (None, passed) => passed,
    }
}

fn on_eight_pocketed(referee: &Referee, pocket: Pocket) -> Verdict {
    if !EightBall.is_target(referee.before, Ball::EIGHT) {
        Verdict::Losing(Loss::EarlyEight)
    } else if let Some(foul) = referee.foul() {
        Verdict::Losing(Loss::EightOnFoul(foul))
    } else if referee.call == Call::Pot(Ball::EIGHT, pocket) || referee.is_excused_from_calls() {
        Verdict::Winning(Ball::EIGHT)
    } else {
        Verdict::Losing(Loss::UncalledEight(pocket))
    }
}

fn on_break(referee: &Referee) -> Verdict {
    let has_eight = referee.pocket_of(Ball::EIGHT).is_some();
    let Some(foul) = referee.foul() else {
        return match referee.shot.potted().next() {
            _ if has_eight => Verdict::Legal(Play::EightOnBreak, Next::Same),
            Some(ball) => Verdict::Legal(Play::Potted(ball), Next::Same),
            None => referee.turn_passes(),
        };
    };
    let penalty = if has_eight {
        Penalty::Choice(Question::EightOnBreak)
    } else if referee.is_weak_break() {
        Penalty::Choice(Question::IllegalBreak)
    } else if foul == Foul::Scratch || referee.shot.off_table().any(|ball| ball == Ball::CUE) {
        Penalty::BehindHeadString
    } else {
        Penalty::Choice(Question::FoulOnBreak)
    };
    Verdict::Illegal(foul, penalty)
}
