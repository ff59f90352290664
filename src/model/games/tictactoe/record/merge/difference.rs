//! A game that a file and the record tell differently, and what the player can do about it.

use std::collections::HashMap;

use super::look_alike::PRECISIONS;
use crate::model::Seat;
use crate::model::games::tictactoe::csv::date;
use crate::model::games::tictactoe::record::entry::is_generated;
use crate::model::games::tictactoe::{Entry, PlayedAt};

/// A part of a game that can be corrected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Date,
    Name(Seat),
    Mode,
    Moves,
}

impl Field {
    const ALL: [Self; 5] =
        [Self::Date, Self::Name(Seat::First), Self::Name(Seat::Second), Self::Mode, Self::Moves];

    /// The fields that a file speaks of. A missing or wholly empty column erases nothing.
    pub(super) fn given_in(games: &[Entry]) -> Vec<Self> {
        Self::ALL.into_iter().filter(|field| games.iter().any(|it| field.is_in(it))).collect()
    }

    pub(super) fn agrees(self, recorded: &Entry, incoming: &Entry) -> bool {
        match self {
            Self::Date => is_respelling(&recorded.played_at, &incoming.played_at),
            Self::Name(seat) => recorded.names[seat] == incoming.names[seat],
            Self::Mode => recorded.mode == incoming.mode,
            Self::Moves => recorded.game == incoming.game,
        }
    }

    fn is_in(self, entry: &Entry) -> bool {
        match self {
            Self::Date => !matches!(&entry.played_at, PlayedAt::Written(text) if text.is_empty()),
            Self::Name(seat) => entry.names[seat].is_some(),
            Self::Mode => entry.mode.is_some(),
            Self::Moves => true,
        }
    }
}

/// Whether `incoming` is the `recorded` date, or what a spreadsheet leaves of it.
fn is_respelling(recorded: &PlayedAt, incoming: &PlayedAt) -> bool {
    let PlayedAt::Time(exact) = *recorded else { return recorded == incoming };
    let is_left = |time| {
        time == exact || PRECISIONS.iter().any(|unit| time == exact - exact.rem_euclid(*unit))
    };
    match incoming {
        PlayedAt::Time(time) => is_left(*time),
        PlayedAt::Written(text) => date::readings(text).any(is_left),
    }
}

/// A recorded game, and an incoming one with the same id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The recorded game's place in the record, from 1.
    pub number: usize,
    pub recorded: Entry,
    pub incoming: Entry,
    pub changed: Vec<Field>,
}

impl Difference {
    pub(super) fn new(number: usize, recorded: &Entry, incoming: &Entry, given: &[Field]) -> Self {
        let changed = given.iter().copied().filter(|it| !it.agrees(recorded, incoming)).collect();
        Self { number, recorded: recorded.clone(), incoming: incoming.clone(), changed }
    }

    /// Sheets made by hand all number their games from 1, so only Parlour's own ids prove a match.
    /// Under any other, one field may have been corrected, but hardly two.
    pub(super) fn looks_like_correction(&self) -> bool {
        let is_in_both = |field: &Field| field.is_in(&self.recorded) && field.is_in(&self.incoming);
        let conflicts: Vec<Field> = self.changed.iter().copied().filter(is_in_both).collect();
        is_generated(&self.recorded.id)
            || match conflicts[..] {
                // The same two people play many games.
                [Field::Moves] => is_in_both(&Field::Date),
                [] | [_] => true,
                _ => false,
            }
    }

    /// The recorded game with the changed fields, and no others, taken from the incoming one.
    pub(super) fn corrected(&self) -> Entry {
        let (mut entry, incoming) = (self.recorded.clone(), &self.incoming);
        for &field in &self.changed {
            match field {
                Field::Date => entry.played_at.clone_from(&incoming.played_at),
                Field::Name(seat) => entry.names[seat].clone_from(&incoming.names[seat]),
                Field::Mode => entry.mode = incoming.mode,
                Field::Moves => entry.game = incoming.game,
            }
        }
        entry
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The recorded game takes the file's changes.
    Update,
    /// The file's game is left out.
    Keep,
    /// They are two games, and the file's gets a new id.
    Add,
}

/// A [`Choice`] for each recorded game's id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices(HashMap<String, Choice>);

impl Choices {
    /// Where to start: `for_correction` for what looks like one game, and otherwise to add.
    pub fn suggested(differences: &[Difference], for_correction: Choice) -> Self {
        let suggest = |it: &Difference| {
            let choice = if it.looks_like_correction() { for_correction } else { Choice::Add };
            (it.recorded.id.clone(), choice)
        };
        Self(differences.iter().map(suggest).collect())
    }

    /// A difference that nobody has been asked about never overwrites a game or drops its moves.
    pub fn get(&self, difference: &Difference) -> Choice {
        self.0.get(&difference.recorded.id).copied().unwrap_or_else(|| {
            let has_same_moves = !difference.changed.contains(&Field::Moves);
            if has_same_moves && difference.looks_like_correction() {
                Choice::Keep
            } else {
                Choice::Add
            }
        })
    }

    /// The choice that all of `differences` have, if they have one.
    pub fn shared_by(&self, differences: &[Difference]) -> Option<Choice> {
        let first = self.get(differences.first()?);
        differences.iter().all(|it| self.get(it) == first).then_some(first)
    }

    /// These choices, but with `choice` for each of `differences`.
    pub fn with(&self, differences: &[Difference], choice: Choice) -> Self {
        let mut choices = self.clone();
        choices.0.extend(differences.iter().map(|it| (it.recorded.id.clone(), choice)));
        choices
    }
}
