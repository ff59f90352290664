//! What the billiards referee says.

use crate::model::games::billiards::flow::Played;
use crate::model::games::billiards::rules::{
    Foul, Group, Loss, Next, Offer, Penalty, Play, Question, Verdict,
};
use crate::words::{Fact, Message, Words};

selectors!(Foul, Group);

/// The verdict names one ball at most, so when several drop they are listed before it.
impl Fact for Played {
    fn told(&self, words: &Words) -> Message {
        // The score, and not this shot, says who has won a game of points.
        if let (Verdict::Legal(play, next), true) = (self.verdict, self.was_last)
            && next != Next::LifeLost
        {
            return words.tell(&play);
        }
        let Some(what) = words.several_pocketed(self) else { return words.tell(&self.verdict) };
        let then = match self.verdict {
            Verdict::Legal(play @ Play::Potted(_), next) => what_follows(words, play, next),
            verdict => words.tell(&verdict),
        };
        words.get("ruling").with("what", what).with("then", then)
    }
}

impl Words {
    /// Names every object ball that dropped, if more than one ball of any kind did.
    pub fn several_pocketed(&self, played: &Played) -> Option<Message> {
        let words = self;
        let mut balls: Vec<_> = played.shot.potted().collect();
        let last = balls.pop().filter(|_| played.shot.pocketed().count() > 1)?;
        let listed = balls.iter().map(|ball| words.tell(ball));
        let others = listed.reduce(|others, next| {
            words.get("ball-list").with("others", others).with("next", next)
        });
        let sentence = others.map_or(words.get("play-potted"), |it| {
            words.get("play-potted-several").with("others", it)
        });
        Some(sentence.with("ball", last))
    }
}

impl Fact for Verdict {
    fn told(&self, words: &Words) -> Message {
        let (what, then) = match *self {
            Self::Legal(play, next) => (words.tell(&play), what_follows(words, play, next)),
            Self::Illegal(foul, penalty) => (words.tell(&foul), words.tell(&penalty)),
            Self::Winning(ball) => return words.get("rack-won").with("ball", ball),
            Self::Losing(loss) => return words.tell(&loss),
        };
        words.get("ruling").with("what", what).with("then", then)
    }
}

fn what_follows(words: &Words, play: Play, next: Next) -> Message {
    match (play, next) {
        (Play::EightOnBreak, _) => words.tell(&Question::EightOnBreak),
        (Play::PushOut, _) => words.tell(&Question::PushOut),
        (_, Next::Same) => words.get("turn-goes-on"),
        (_, Next::Other) => words.get("turn-passes"),
        (_, Next::LastInning) => words.get("turn-last-inning"),
        (_, Next::OneMorePoint) => words.get("turn-one-more-point"),
        (_, Next::Spared) => words.get("turn-spared"),
        (_, Next::LifeBack) => words.get("turn-life-back"),
        (_, Next::LifeLost) => words.get("penalty-life"),
    }
}

impl Fact for Play {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Potted(ball) => words.get("play-potted").with("ball", ball),
            Self::TookGroup(group) => words.get("play-took-group").with("group", group),
            Self::Missed => words.get("play-missed"),
            Self::OpponentsBall => words.get("play-opponents-ball"),
            Self::NotAsCalled => words.get("play-not-as-called"),
            Self::Safety => words.get("play-safety"),
            Self::PushOut => words.get("play-push-out"),
            Self::EightOnBreak => words.get("play-eight-on-break"),
            Self::Scored(points) => words.get("play-scored").with("points", points),
            Self::SoftBreak => words.get("play-soft-break"),
            Self::NoCarom => words.get("play-no-carom"),
            Self::TooFewCushions(count) => words.get("play-too-few-cushions").with("count", count),
        }
    }
}

impl Fact for Foul {
    fn told(&self, words: &Words) -> Message {
        naming(*self, words.get("foul"))
    }
}

impl Fact for Penalty {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::BallInHand => words.get("penalty-in-hand"),
            Self::LastWarning => words.get("penalty-last-warning"),
            Self::BehindHeadString => words.get("penalty-behind-head-string"),
            Self::Choice(question) => words.tell(question),
            Self::Points(points) => words.get("penalty-points").with("points", *points),
            Self::Miss(points) => words.get("penalty-miss").with("points", *points),
            Self::Deduction(points) => words.get("penalty-deduction").with("points", *points),
            Self::TurnEnds => words.get("turn-passes"),
            Self::Life => words.get("penalty-life"),
            Self::BallsBack => words.get("penalty-balls-back"),
        }
    }
}

impl Fact for Offer {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::SoftBreak | Self::UncalledPot | Self::Foul => words.get("offer-hand-back"),
            Self::BadOpening => words.get("offer-bad-opening"),
            Self::Miss => words.get("offer-miss"),
            Self::RespottedBlack => words.get("offer-respotted-black"),
            Self::Frozen => words.get("offer-frozen"),
        }
    }
}

impl Fact for Question {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::IllegalBreak => words.get("question-illegal-break"),
            Self::EightOnBreak => words.get("question-eight-on-break"),
            Self::FoulOnBreak => words.get("question-foul-on-break"),
            Self::PushOut => words.get("question-push-out"),
        }
    }
}

impl Fact for Loss {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::EarlyEight => words.get("loss-early-eight"),
            Self::EightOnFoul(foul) => naming(foul, words.get("loss-eight-on-foul")),
            Self::UncalledEight(pocket) => words.get("loss-uncalled-eight").with("pocket", pocket),
            Self::EightOffTable => words.get("loss-eight-off-table"),
            Self::ThirdFoul(foul) => naming(foul, words.get("loss-third-foul")),
            Self::ThirdMiss => words.get("loss-third-miss"),
        }
    }
}

/// Fills in `$foul`, and `$ball` if the foul has one.
fn naming(foul: Foul, message: Message) -> Message {
    let message = message.with("foul", foul);
    match foul {
        Foul::OffTable(ball)
        | Foul::WrongBall(ball)
        | Foul::WrongPot(ball)
        | Foul::TwoAtOnce(ball)
        | Foul::Push(ball) => message.with("ball", ball),
        _ => message,
    }
}
