//! The referee's words. They name no player, so that a screen can put the names beside them.

use std::fmt::{Display, Formatter, Result};

use super::{Foul, Group, Loss, Next, Penalty, Play, Question, Verdict};

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Legal(play @ Play::EightOnBreak, _) => {
                write!(f, "{play}. The breaker may {}.", Question::EightOnBreak)
            }
            Self::Legal(play @ Play::PushOut, _) => {
                write!(f, "{play}. The opponent may {}.", Question::PushOut)
            }
            Self::Legal(play, Next::Same) => write!(f, "{play}. The turn goes on."),
            Self::Legal(play, _) => write!(f, "{play}. The turn passes."),
            Self::Illegal(foul, penalty) => write!(f, "Foul: {foul}. {penalty}."),
            Self::Winning(ball) => write!(f, "The rack is won: the {ball} was legally pocketed."),
            Self::Losing(loss) => write!(f, "The rack is lost: {loss}."),
        }
    }
}

impl Display for Play {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Potted(ball) => write!(f, "The {ball} was pocketed"),
            Self::TookGroup(group) => write!(f, "That pot takes the {group}"),
            Self::Missed => f.write_str("No object ball was pocketed"),
            Self::OpponentsBall => f.write_str("Only the opponent's group was pocketed"),
            Self::NotAsCalled => f.write_str("The called ball did not drop in the called pocket"),
            Self::Safety => f.write_str("That was a safety"),
            Self::PushOut => f.write_str("That was a push-out"),
            Self::EightOnBreak => f.write_str("The 8-ball dropped on the break"),
            Self::Scored(points) => write!(f, "That scores {points}"),
            Self::SoftBreak => {
                f.write_str("Fewer than three balls dropped or passed the head string")
            }
            Self::NoCarom => f.write_str("The cue ball did not hit both balls"),
            Self::TooFewCushions(count) => {
                write!(f, "Both balls were hit, but after {count} of three cushions")
            }
        }
    }
}

impl Display for Foul {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Scratch => f.write_str("the cue ball was pocketed"),
            Self::OffTable(ball) => write!(f, "the {ball} left the table"),
            Self::NoContact => f.write_str("the cue ball hit no ball"),
            Self::WrongBall(ball) => write!(f, "the {ball} was the wrong ball to hit first"),
            Self::BehindHeadString => {
                f.write_str("the cue ball hit a ball before it crossed the head string")
            }
            Self::WeakBreak => {
                f.write_str("the break neither pocketed a ball nor drove four to the rails")
            }
            Self::NoRail => f.write_str("no ball dropped or reached a rail after contact"),
            Self::BadOpening => {
                f.write_str("the break did not drive the cue ball and two others to the rails")
            }
            Self::WrongPot(ball) => write!(f, "the {ball} dropped, and was not on"),
            Self::TwoAtOnce(ball) => write!(f, "the {ball} was hit together with the ball on"),
            Self::Push(ball) => {
                write!(f, "the cue ball was played into the {ball}, which it touched")
            }
            Self::Jump => f.write_str("the cue ball jumped over a ball"),
            Self::BehindFreeBall => f.write_str("that left a snooker behind the free ball"),
            Self::IntoCushion => {
                f.write_str("the cue ball was played into the cushion that it touched")
            }
            Self::NotRedFirst => f.write_str("the opening shot did not go straight to the red"),
            Self::Cornered => f.write_str("a second stroke left both balls in the corner"),
        }
    }
}

impl Display for Penalty {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::BallInHand => f.write_str("The opponent has ball in hand"),
            Self::LastWarning => f.write_str(
                "The opponent has ball in hand. That is two fouls in a row, and a third loses",
            ),
            Self::BehindHeadString => {
                f.write_str("The opponent has ball in hand behind the head string")
            }
            Self::Choice(question) => write!(f, "The opponent may {question}"),
            Self::Points(points) => write!(f, "The opponent scores {points}"),
            Self::Miss(points) => write!(f, "It is a miss, and the opponent scores {points}"),
            Self::Deduction(points) => write!(f, "That takes {points} off the score"),
            Self::TurnEnds => f.write_str("The turn passes"),
        }
    }
}

impl Display for Question {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::IllegalBreak => "play on, or have a new rack for either player to break",
            Self::EightOnBreak => "play on with the 8-ball spotted, or break a new rack",
            Self::FoulOnBreak => "play on, or take ball in hand behind the head string",
            Self::PushOut => "shoot, or hand the shot back",
        })
    }
}

impl Display for Loss {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::EarlyEight => f.write_str("the 8-ball dropped before the group was cleared"),
            Self::EightOnFoul(foul) => write!(f, "the 8-ball dropped on a foul, as {foul}"),
            Self::UncalledEight(pocket) => {
                write!(f, "the 8-ball dropped in the {pocket}, which was not called")
            }
            Self::EightOffTable => f.write_str("the 8-ball left the table"),
            Self::ThirdFoul(foul) => write!(f, "{foul}, which is the third foul in a row"),
            Self::ThirdMiss => f.write_str("that was the third miss of a ball in full view"),
        }
    }
}

impl Display for Group {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::Solids => "solids",
            Self::Stripes => "stripes",
        })
    }
}
