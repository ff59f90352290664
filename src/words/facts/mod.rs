//! From what the model reports to the message that tells it.
//!
//! A fact that is a sentence implements [`Fact`]. One that varies a sentence becomes the key of a
//! variant, such as `[blocked]`, and the catalogue chooses the words.

mod hands;
mod household;
mod room;
mod saved;

use super::{Message, Words};
use crate::model::aids::{Calls, Guide};
use crate::model::saved::ReadError;
use crate::model::{NameError, Outcome, Stock, StorageError, Way};

pub trait Fact {
    fn told(&self, words: &Words) -> Message;
}

impl Fact for NameError {
    fn told(&self, words: &Words) -> Message {
        match *self {
            Self::Empty => words.get("name-empty"),
            Self::Control => words.get("name-has-control"),
            Self::BidiOverride => words.get("name-has-override"),
            Self::Invisible => words.get("name-invisible"),
            Self::TooShort { length, min } => {
                words.get("name-too-short").with("length", length).with("min", min)
            }
            Self::TooLong { length, max } => {
                words.get("name-too-long").with("length", length).with("max", max)
            }
            Self::Taken => words.get("name-not-different"),
        }
    }
}

impl Fact for Stock {
    fn told(&self, words: &Words) -> Message {
        let name = words.get("stock-name").with("stock", self.key);
        match self.number {
            Some(number) => words.get("stock-repeated").with("name", name).with("number", number),
            None => name,
        }
    }
}

selectors!(StorageError, ReadError, Outcome, Way, Guide, Calls);
