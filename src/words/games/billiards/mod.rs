//! Billiards: its games, its equipment, and what it refuses.

mod coach;
mod referee;

use fluent_bundle::FluentValue;

use crate::model::Chair;
use crate::model::aids::{Calls, Guide};
use crate::model::games::billiards::flow::{self, Dial, LinkError, SetUp, TypingError};
use crate::model::games::billiards::physics::{Ball, Pocket, ShotError, StrokeError};
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{Choice, Kind, Refusal, Ruleset};
use crate::words::{Fact, Message, Words};

impl From<Ball> for FluentValue<'_> {
    fn from(ball: Ball) -> Self {
        ball.hue().map_or(ball.number().into(), Self::from)
    }
}

selectors!(Pocket, Level);

impl Fact for Ball {
    fn told(&self, words: &Words) -> Message {
        words.get("ball-name").with("ball", *self)
    }
}

impl Fact for Pocket {
    fn told(&self, words: &Words) -> Message {
        words.get("pocket-name").with("pocket", *self)
    }
}

impl Fact for Kind {
    fn told(&self, words: &Words) -> Message {
        words.tell(&self.logged_as())
    }
}

impl Fact for Ruleset {
    fn told(&self, words: &Words) -> Message {
        if self.is_practice { words.get("billiards-practice") } else { words.tell(&self.kind) }
    }
}

impl Words {
    /// The aids that `chair` has in this game, if any.
    pub fn aids(&self, ruleset: Ruleset, chair: Chair) -> Option<Message> {
        let (words, aids, start) = (self, ruleset.company.aids[chair], ruleset.start_of(chair));
        let unit = match ruleset.kind {
            Kind::Killer => words.get("aids-lives"),
            Kind::Cutthroat => words.get("aids-spares"),
            Kind::NineBall => words.get("aids-wild").with("number", Ball::NINE.number() - start),
            Kind::TenBall => words.get("aids-wild").with("number", Ball::TEN.number() - start),
            kind if kind.has_points() => words.get("aids-points"),
            _ => words.get("aids-balls"),
        };
        let parts = [
            (aids.guide != Guide::default())
                .then(|| words.get("aids-guide-told").with("guide", aids.guide)),
            (aids.calls != Calls::default())
                .then(|| words.get("aids-calls-told").with("calls", aids.calls)),
            (start > 0).then(|| unit.with("count", start)),
        ];
        let join = |others, next| words.get("aids-list").with("others", others).with("next", next);
        parts.into_iter().flatten().reduce(join)
    }
}

/// Setting the balls up again means something else in each family of games.
impl Fact for (Kind, Choice) {
    fn told(&self, words: &Words) -> Message {
        match self {
            (_, Choice::PlayOn) => words.get("choice-play-on"),
            (_, Choice::TakeInHand) => words.get("choice-take-in-hand"),
            (_, Choice::HandBack) => words.get("choice-hand-back"),
            (Kind::ThreeCushion, Choice::Rerack) => words.get("choice-spot"),
            (_, Choice::Rerack) => words.get("choice-rerack"),
            (Kind::Snooker | Kind::SixRed, Choice::RerackForOpponent) => {
                words.get("choice-put-back")
            }
            (_, Choice::RerackForOpponent) => words.get("choice-rerack-for-opponent"),
        }
    }
}

impl Fact for SetUp {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Draw => words.get("set-up-draw"),
            Self::Follow => words.get("set-up-follow"),
            Self::Masse => words.get("set-up-masse"),
            Self::Jump => words.get("set-up-jump"),
            Self::Rack => words.get("set-up-rack"),
        }
    }
}

impl Fact for Dial {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Direction => words.get("dial-direction"),
            Self::Power => words.get("dial-power"),
            Self::Side => words.get("dial-side"),
            Self::Height => words.get("dial-height"),
            Self::Elevation => words.get("dial-elevation"),
        }
    }
}

impl Fact for TypingError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::NotANumber => words.get("typed-not-a-number"),
            Self::Direction => words.get("typed-direction"),
            Self::NotAPlace => words.get("typed-not-a-place"),
            Self::Stroke(error) => words.tell(error),
        }
    }
}

impl Fact for StrokeError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::NotFinite => words.get("stroke-not-finite"),
            Self::Speed => words.get("stroke-speed"),
            Self::Elevation => words.get("stroke-elevation"),
            Self::Miscue => words.get("stroke-miscue"),
        }
    }
}

impl Fact for ShotError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Stroke(error) => words.tell(&error),
            Self::NoCueBall => words.get("shot-no-cue-ball"),
            Self::TooMany => words.get("shot-too-many"),
            Self::Repeated(ball) => words.get("shot-repeated").with("ball", ball),
            Self::NotFinite(ball) => words.get("shot-not-finite").with("ball", ball),
            Self::TooWild(ball) => words.get("shot-too-wild").with("ball", ball),
            Self::Outside(ball) => words.get("shot-outside").with("ball", ball),
            Self::InCushion(ball) => words.get("shot-in-cushion").with("ball", ball),
            Self::Overlap(ball, other) => {
                words.get("shot-overlap").with("ball", ball).with("other", words.tell(&other))
            }
            Self::Unsettled => words.get("shot-unsettled"),
        }
    }
}

impl Fact for Refusal {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Shot(error) => words.tell(&error),
            Self::Over => words.get("refused-over"),
            Self::MustChoose => words.get("refused-must-choose"),
            Self::NotOffered => words.get("refused-not-offered"),
            Self::NotInHand(ball) => words.get("refused-not-in-hand").with("ball", ball),
            Self::CueBallNeeded => words.get("refused-cue-ball-needed"),
            Self::OffTheCloth => words.get("refused-off-the-cloth"),
            Self::Occupied(ball) => words.get("refused-occupied").with("ball", ball),
            Self::PastHeadString => words.get("refused-past-head-string"),
            Self::OutsideTheD => words.get("refused-outside-the-d"),
            Self::MustCall => words.get("refused-must-call"),
            Self::CannotCall(ball) => words.get("refused-cannot-call").with("ball", ball),
            Self::NoSafety => words.get("refused-no-safety"),
            Self::NoPushOut => words.get("refused-no-push-out"),
            Self::Impossible => words.get("refused-impossible"),
        }
    }
}

impl Fact for flow::Refusal {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Rules(refusal) => words.tell(refusal),
            Self::Stroke(error) => words.tell(error),
            Self::Name(error) => words.tell(error),
            Self::Race => words.get("refused-race"),
            Self::Unsuited => words.get("refused-unsuited"),
            Self::OnlyInPractice => words.get("refused-only-in-practice"),
            Self::NothingToUndo => words.get("refused-nothing-to-undo"),
            Self::NotNow => words.get("refused-not-now"),
        }
    }
}

impl Fact for LinkError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Missing(part) => words.get("link-part-missing").with("part", part),
            Self::Garbled(part) => words.get("link-part-garbled").with("part", part),
            Self::Altered => words.get("link-altered"),
            Self::Unplayable(error) => words.get("link-unplayable").with("why", words.tell(&error)),
            Self::Newer => words.get("link-newer"),
        }
    }
}
