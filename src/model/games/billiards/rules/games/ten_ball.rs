//! Ten-ball: as nine-ball, but every shot is called and the 10 must go last.

use super::nine_ball::{allows_in_rotation, is_lowest, judge_in_rotation, potted_or_passes};
use crate::model::dice::Dice;
use crate::model::games::billiards::physics::{Ball, Layout, Table};
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::{Shape, in_rotation};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::{Offer, Play, Ruleset, Stage, Verdict, foot_spot};

pub struct TenBall;

impl Rules for TenBall {
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        let triangle = Shape { rows: &[1, 2, 3, 4], on_spot: 0, spot: foot_spot(table) };
        triangle.filled(in_rotation(Ball::TEN, dice), table, dice)
    }

    fn is_target(&self, state: &State, ball: Ball) -> bool {
        is_lowest(state, ball)
    }

    fn is_callable(&self, _: &State, _: Ball) -> bool {
        true
    }

    fn calling(&self, _: Ruleset, state: &State) -> Calling {
        if state.position.stage == Stage::Break { Calling::Nothing } else { Calling::Pot }
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let (verdict, mut after) = judge_in_rotation(referee, Ball::TEN, || {
            let has_won = is_lowest(referee.before, Ball::TEN) && referee.scored().next().is_some();
            if has_won { Verdict::Winning(Ball::TEN) } else { potted_or_passes(referee) }
        });
        if let Verdict::Legal(Play::NotAsCalled, _) = verdict {
            after.ledger.offer = Some(Offer::UncalledPot);
        }
        (verdict, after)
    }

    fn allows(&self, state: &State) -> bool {
        allows_in_rotation(state, Ball::TEN, Offer::UncalledPot)
    }
}
