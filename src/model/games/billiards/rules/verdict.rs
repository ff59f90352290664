//! What the referee says.

use super::{Group, Question};
use crate::model::games::billiards::physics::{Ball, Pocket};

/// The referee's ruling on one shot, from the shooter's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No rule was broken, and the rack goes on.
    Legal(Play, Next),
    /// A foul, and what it costs.
    Illegal(Foul, Penalty),
    /// The shooter won by pocketing this ball.
    Winning(Ball),
    /// The shooter lost.
    Losing(Loss),
}

/// Who is at the table after a legal shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Same,
    Other,
    /// The opponent, for a last inning, since the opener has reached carom's target.
    LastInning,
    /// The opener, since that inning has drawn level and the target has risen by one.
    OneMorePoint,
    /// In Killer it is always the next player. The shooter keeps their lives, gains one or loses one.
    Spared,
    LifeBack,
    LifeLost,
}

impl Next {
    /// Whether the shooter is the worse for the shot.
    pub const fn is_setback(self) -> bool {
        matches!(self, Self::Other | Self::LifeLost)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Potted(Ball),
    /// It pocketed the ball that gives the shooter this group.
    TookGroup(Group),
    Missed,
    /// Only the opponent's balls dropped.
    OpponentsBall,
    /// Something dropped, but not the called ball in the called pocket.
    NotAsCalled,
    Safety,
    PushOut,
    EightOnBreak,
    Scored(u8),
    /// Fewer than three balls dropped or passed the head string on a nine-ball break.
    SoftBreak,
    /// The cue ball did not hit both of the others.
    NoCarom,
    /// It hit both, but only this many cushions before the second.
    TooFewCushions(u8),
}

/// A broken rule. Of several, the referee names the first in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Foul {
    /// The cue ball dropped.
    Scratch,
    OffTable(Ball),
    NoContact,
    WrongBall(Ball),
    /// From behind the head string, the cue ball hit a ball there without first crossing it.
    BehindHeadString,
    /// The break pocketed nothing and drove fewer than four object balls to rails.
    WeakBreak,
    /// After contact, nothing dropped or reached a rail.
    NoRail,
    /// Straight pool's break made no call, and did not drive the cue ball and two others to rails.
    BadOpening,
    /// This ball dropped, and was not on.
    WrongPot(Ball),
    /// This ball was hit in the same instant as the ball on.
    TwoAtOnce(Ball),
    /// The cue ball was played into this ball, which it touched.
    Push(Ball),
    /// The cue ball jumped over a ball.
    Jump,
    /// The opponent was left snookered behind the free ball.
    BehindFreeBall,
    /// The cue ball was played into the cushion that it touched.
    IntoCushion,
    /// Carom's opening shot did not go straight to the red.
    NotRedFirst,
    /// A second stroke left both balls in a corner.
    Cornered,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    BallInHand,
    /// Ball in hand anywhere, and the shooter is warned that a third foul loses.
    LastWarning,
    BehindHeadString,
    Choice(Question),
    Points(u8),
    /// This many points, and the right to have the balls put back.
    Miss(u8),
    /// The table, and the shooter loses this many points.
    Deduction(u8),
    TurnEnds,
    Life,
    /// One of each opponent's, in Cutthroat.
    BallsBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The 8 dropped before the shooter's group was cleared.
    EarlyEight,
    EightOnFoul(Foul),
    /// The 8 dropped in this pocket, which was not called.
    UncalledEight(Pocket),
    EightOffTable,
    ThirdFoul(Foul),
    /// This was the third miss of a ball that could be hit full.
    ThirdMiss,
}
