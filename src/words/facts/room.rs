//! Why a room cannot be opened or entered, what is said in one, and what a link turned out to be.

use super::{Fact, Message, Words};
use crate::model::by_link::{Delivery, LetterError};
use crate::model::network::{CodeError, Failure, ServerError};
use crate::model::room::Reaction;
use crate::model::room::limits::{OBSERVERS, PLAYERS};

impl Fact for Failure {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Unreachable => words.get("room-unreachable"),
            Self::TurnedAway => words.get("room-turned-away"),
            Self::UnknownRoom => words.get("room-unknown"),
            Self::Blocked => words.get("room-blocked"),
            Self::Full => words.get("room-full").with("most", PLAYERS),
            Self::NoObservers => words.get("room-no-observers"),
            Self::Crowded => words.get("room-crowded").with("most", OBSERVERS),
            Self::NameTaken => words.get("room-name-taken"),
            Self::SeatKept => words.get("room-seat-kept"),
            Self::OtherIsOlder => words.get("room-other-is-older"),
            Self::ThisIsOlder => words.get("room-this-is-older"),
            Self::Unproven => words.get("room-unproven"),
            Self::BrokenOff => words.get("room-broken-off"),
        }
    }
}

impl Fact for ServerError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Malformed => words.get("room-server-malformed"),
            Self::Insecure => words.get("room-server-insecure"),
            Self::MalformedRelay => words.get("relay-malformed"),
            Self::NoAccount => words.get("relay-no-account"),
        }
    }
}

impl Fact for CodeError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Length(length) => words.get("room-code-length").with("length", length),
            Self::Character => words.get("room-code-character"),
        }
    }
}

impl Fact for Reaction {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Hello => words.get("reaction-hello"),
            Self::WellPlayed => words.get("reaction-well-played"),
            Self::Wow => words.get("reaction-wow"),
            Self::Oops => words.get("reaction-oops"),
            Self::OneMoment => words.get("reaction-one-moment"),
            Self::Thanks => words.get("reaction-thanks"),
        }
    }
}

impl Fact for Delivery {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Next => words.get("post-your-move"),
            Self::Unchecked => words.get("post-unchecked"),
            Self::Ahead => words.get("post-ahead"),
            Self::Own => words.get("post-own"),
            Self::Repeated => words.get("post-repeated"),
            Self::Stale => words.get("post-stale"),
            Self::Altered => words.get("post-altered"),
        }
    }
}

impl Fact for LetterError {
    fn told(&self, words: &Words) -> Message {
        match self {
            Self::Damaged => words.get("post-damaged"),
            Self::Newer => words.get("post-newer"),
        }
    }
}
