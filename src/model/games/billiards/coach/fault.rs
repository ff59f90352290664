//! What went wrong with a shot.

use crate::model::games::billiards::physics::{Ball, DVec2, Shot, Stroke};
use crate::model::games::billiards::player::{Advice, has_scored, nearest_line};
use crate::model::games::billiards::rules::{Foul, Loss, Outcome, Play, Rack, Verdict};

/// A ball that sets off further from a pocket than this, in radians, was not meant for it.
const MEANT_FOR: f64 = 0.45;
/// A speed within this factor of the better one is not what went wrong.
const SAME_SPEED: f64 = 1.25;
/// Two contacts whose cuts have sines this close are alike.
const SAME_CUT: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Foul(Foul),
    /// It lost the rack.
    Lost(Loss),
    /// In carom, where that is no foul.
    NoHit,
    /// Another was better.
    WrongBall,
    TooThin,
    TooThick,
    TooHard,
    TooSoft,
    /// The ball and the speed were right.
    Spin,
}

/// How the cue ball met its first ball. Both are unit vectors.
struct Contact {
    ball: Ball,
    approach: DVec2,
    departure: DVec2,
}

impl Fault {
    pub fn find(before: &Rack, stroke: Stroke, outcome: &Outcome, better: &Advice) -> Self {
        let hit = match (outcome.verdict, Contact::first(&outcome.shot)) {
            (Verdict::Illegal(foul, _), _) => return Self::Foul(foul),
            (Verdict::Losing(loss), _) => return Self::Lost(loss),
            (_, None) => return Self::NoHit,
            (_, Some(hit)) => hit,
        };
        let is_safety = matches!(outcome.verdict, Verdict::Legal(Play::Safety, _));
        let pocket = nearest_line(before, hit.ball, hit.departure)
            .filter(|it| it.0.distance(hit.departure) < MEANT_FOR && !is_safety);
        let (model, pace) = (Contact::first(&better.shot), stroke.speed / better.stroke.speed);
        match (pocket, model) {
            (Some((heading, margin)), _)
                if outcome.shot.rest()[hit.ball].is_some() && !has_scored(outcome) =>
            {
                if heading.distance(hit.departure) > margin {
                    hit.compared_with(hit.approach.perp_dot(heading))
                } else if outcome.shot.rebounds(hit.ball).next().is_some() {
                    Self::TooHard
                } else {
                    Self::TooSoft
                }
            }
            (_, Some(model)) if model.ball != hit.ball => Self::WrongBall,
            (_, Some(model))
                if !has_scored(outcome) && (model.cut() - hit.cut()).abs() > SAME_CUT =>
            {
                hit.compared_with(model.cut())
            }
            _ if pace > SAME_SPEED => Self::TooHard,
            _ if pace * SAME_SPEED < 1.0 => Self::TooSoft,
            _ => Self::Spin,
        }
    }
}

impl Contact {
    fn first(shot: &Shot) -> Option<Self> {
        let (time, ball) = shot.cue_ball_hits().next()?;
        let heading = |ball, time| shot.state(ball, time)?.velocity.truncate().try_normalize();
        Some(Self {
            ball,
            approach: heading(shot.cue_ball, time - 1e-6)?,
            departure: heading(ball, time)?,
        })
    }

    /// The sine of its angle, which is positive to the left.
    fn cut(&self) -> f64 {
        self.approach.perp_dot(self.departure)
    }

    /// A cut to the wrong side of a straight pot is too thin as well.
    fn compared_with(&self, wanted: f64) -> Fault {
        if self.cut().abs() > wanted.abs() { Fault::TooThin } else { Fault::TooThick }
    }
}
