//! Nine-ball and ten-ball: hit the lowest ball first, and pocket the highest.

use crate::model::Dice;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Table};
use crate::model::games::billiards::rules::aftermath::settled;
use crate::model::games::billiards::rules::book::{Calling, Rules, State};
use crate::model::games::billiards::rules::racking::{Shape, shuffled};
use crate::model::games::billiards::rules::referee::Referee;
use crate::model::games::billiards::rules::{
    Call, Loss, Next, Offer, Penalty, Play, Question, Ruleset, Stage, Verdict, facts, foot_spot,
    head_string,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rotation {
    NineBall,
    /// Every shot is called, and the 10 must go last.
    TenBall,
}

impl Rules for Rotation {
    /// The 1 in front, and the last ball in the centre.
    fn rack(&self, table: &Table, dice: &mut dyn Dice) -> Layout {
        const CENTRE: usize = 4;
        let mut balls = Vec::from_iter(Ball::new(1));
        balls.extend(shuffled((2..self.last_ball().number()).filter_map(Ball::new), dice));
        balls.insert(CENTRE, self.last_ball());
        let shape = match self {
            Self::NineBall => Shape { rows: &[1, 2, 3, 2, 1], on_spot: 2, spot: foot_spot(table) },
            Self::TenBall => Shape { rows: &[1, 2, 3, 4], on_spot: 0, spot: foot_spot(table) },
        };
        shape.filled(balls, table, dice)
    }

    fn is_target(&self, state: &State, ball: Ball) -> bool {
        state.position.layout.object_balls().next().is_some_and(|(lowest, _)| lowest == ball)
    }

    fn is_callable(&self, _: &State, _: Ball) -> bool {
        true
    }

    fn calling(&self, ruleset: Ruleset, state: &State) -> Calling {
        match self {
            Self::NineBall => ruleset.house_calling(state, Calling::PotOrSafety),
            Self::TenBall if state.position.stage == Stage::Break => Calling::Nothing,
            Self::TenBall => Calling::Pot,
        }
    }

    fn judge(&self, referee: &Referee) -> (Verdict, State) {
        let shooter = referee.before.position.shooter;
        let verdict = match (referee.foul(), referee.before.position.fouls[shooter]) {
            (Some(foul), 0) => Verdict::Illegal(foul, Penalty::BallInHand),
            (Some(foul), 1) => Verdict::Illegal(foul, Penalty::LastWarning),
            (Some(foul), _) => Verdict::Losing(Loss::ThirdFoul(foul)),
            (None, _) => self.legal_verdict(referee),
        };
        let mut after = settled(referee, verdict, self.last_ball());
        match verdict {
            Verdict::Illegal(..) => after.position.fouls[shooter] += 1,
            Verdict::Legal(Play::SoftBreak, _) => after.ledger.offer = Some(Offer::SoftBreak),
            Verdict::Legal(..) if referee.is_break() => after.position.stage = Stage::MayPushOut,
            Verdict::Legal(Play::NotAsCalled, _) if *self == Self::TenBall => {
                after.ledger.offer = Some(Offer::UncalledPot);
            }
            _ => {}
        }
        (verdict, after)
    }

    fn allows(&self, state: &State) -> bool {
        let State { position, ledger } = state;
        let offer = if *self == Self::NineBall { Offer::SoftBreak } else { Offer::UncalledPot };
        state.still_has(self.last_ball())
            && !matches!(position.stage, Stage::Choosing(question) if question != Question::PushOut)
            && position.fouls.iter().all(|&fouls| fouls <= 2)
            && position.solids.is_none()
            && ledger.offer.is_none_or(|it| it == offer)
    }
}

impl Rotation {
    const fn last_ball(self) -> Ball {
        match self {
            Self::NineBall => Ball::NINE,
            Self::TenBall => Ball::TEN,
        }
    }

    fn legal_verdict(self, referee: &Referee) -> Verdict {
        let last_ball = self.last_ball();
        let may_win = self == Self::NineBall || self.is_target(referee.before, last_ball);
        if referee.call == Call::PushOut {
            Verdict::Legal(Play::PushOut, Next::Other)
        } else if let Some(ball) = wild_ball(referee, last_ball) {
            Verdict::Winning(ball)
        } else if self == Self::NineBall && is_soft_break(referee) {
            Verdict::Legal(Play::SoftBreak, Next::Other)
        } else if may_win && referee.scored().any(|ball| ball == last_ball) {
            Verdict::Winning(last_ball)
        } else if let Some(ball) = referee.scored().next() {
            Verdict::Legal(Play::Potted(ball), Next::Same)
        } else {
            referee.turn_passes()
        }
    }
}

/// A ball that has dropped, and wins by the side's start.
fn wild_ball(referee: &Referee, last_ball: Ball) -> Option<Ball> {
    let start = referee.ruleset.company.steps_of(referee.before.position.shooter);
    let wild = last_ball.number() - start..last_ball.number();
    referee.scored().find(|ball| wild.contains(&ball.number())).filter(|_| !referee.is_break())
}

fn is_soft_break(referee: &Referee) -> bool {
    let has_gone = |&(ball, _): &(Ball, DVec2)| {
        let nearest = -facts::furthest(referee.shot, ball, DVec2::NEG_Y, f64::INFINITY);
        referee.pocket_of(ball).is_some() || nearest < head_string(referee.table)
    };
    referee.ruleset.three_ball_break
        && referee.is_break()
        && referee.before.position.layout.object_balls().filter(has_gone).count() < 3
}
