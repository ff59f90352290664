//! Weapons and the Mind Reader.

use fluent_bundle::FluentValue;

use super::{Fact, Message, Words};
use crate::model::Outcome;
use crate::model::hand::{Ruleset, Weapon};
use crate::model::learner::{Habit, Move, Read, Reason, Situation, Step};

selectors!(Weapon);

impl Fact for Weapon {
    fn told(&self, words: &Words) -> Message {
        words.get("weapon-label").with("weapon", *self)
    }
}

impl Fact for Read {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::TooSoon => words.get("reader-too-soon"),
            Self::Outguessed => words.get("reader-outguessed"),
            Self::Expected { weapon, percent } => {
                words.get("reader-expected").with("weapon", weapon).with("percent", percent)
            }
        }
    }
}

impl Fact for Reason {
    fn told(&self, words: &Words) -> Message {
        let (sentence, count, total) = match *self {
            Self::Favourite { count, total } => (words.get("reason-favourite"), count, total),
            Self::Sequel { picks, count, total } => {
                (words.get("reason-sequel").with("picks", picks), count, total)
            }
            Self::Moment { count, total } => (words.get("reason-moment"), count, total),
            Self::Step { step, count, total } => match step {
                Step::Stay => (words.get("reason-stay"), count, total),
                Step::ToStronger => (words.get("reason-stronger"), count, total),
                Step::ToWeaker => (words.get("reason-weaker"), count, total),
            },
            Self::Answer => return words.get("reason-answer"),
            Self::Mixed => return words.get("reason-mixed"),
        };
        sentence.with("count", count).with("total", total)
    }
}

impl Fact for Habit {
    fn told(&self, words: &Words) -> Message {
        let sentence = match self.usual {
            Move::Pick(weapon) => words.get("habit-pick").with("weapon", weapon),
            Move::Stay => words.get("habit-stay"),
            Move::SwitchTo(weapon) => words.get("habit-switch").with("weapon", weapon),
        };
        let after: FluentValue = match self.situation {
            Situation::Overall => "anything".into(),
            Situation::AfterOutcome(outcome) => outcome.into(),
            Situation::AfterWeapon(weapon) => weapon.into(),
        };
        sentence.with("after", after).with("tenths", self.tenths())
    }
}

impl Words {
    /// Why one of two picks wins, by a `reason` that takes `$winner` and `$loser`.
    pub fn reason(&self, ruleset: &Ruleset, reason: Message, [one, other]: [Weapon; 2]) -> Message {
        let words = self;
        match ruleset.judge(one, other) {
            Outcome::Won => reason.with("winner", one).with("loser", other),
            Outcome::Lost => reason.with("winner", other).with("loser", one),
            Outcome::Tied => words.get("both-chose").with("weapon", one),
        }
    }
}
