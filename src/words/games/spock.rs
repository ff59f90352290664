//! Lizard Spock.

use crate::model::games::spock::{Command, CommandError, RosterFull};
use crate::words::{Fact, Message, Words};

impl Fact for CommandError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Unknown => words.get("spock-typed-unknown"),
            Self::Ambiguous => words.get("spock-typed-ambiguous"),
            Self::NoAnswer => words.get("spock-typed-no-answer"),
        }
    }
}

impl Fact for RosterFull {
    fn told(&self, words: &Words) -> Message {
        words.get("spock-roster-full")
    }
}

/// The ways to type it.
impl Fact for Command {
    fn told(&self, words: &Words) -> Message {
        let spellings = words.get("spock-typed-words");
        match *self {
            Self::Pick(weapon) => spellings.with("option", weapon),
            Self::Stop => spellings.with("option", "stop"),
            Self::Yes => spellings.with("option", "yes"),
            Self::GoBack => spellings.with("option", "no"),
        }
    }
}
