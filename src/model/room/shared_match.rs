//! A match between devices, which trust each other with nothing. See `docs/network.md`.
//!
//! Each device checks every entry against the rules, and works the game out for itself.

use std::ops::Deref;

use super::limits::{ENTRIES, ENTRY_BYTES};
use super::record::{Entry, Record};
use super::seal::{Seal, Secret};
use crate::model::Model;
use crate::model::any_game::{AnyGame, Opener};
use crate::model::checksum::mix;
use crate::model::game::{Game, History, Step, Turn};
use crate::model::json;
use crate::model::lineup::Lineup;
use crate::model::matches::Match;
use crate::model::seat::Seat;

#[derive(Clone, Debug)]
pub struct SharedMatch {
    pub played: Match<AnyGame>,
    pub record: Record,
    pub seals: [Option<Seal>; 2],
    pub opened: [Option<Secret>; 2],
    /// Who has opened something other than what they sealed. The game then goes no further.
    pub has_cheated: [bool; 2],
    pub wants_again: [bool; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AgainstRules,
    /// The seat has made another entry with that number.
    Differs,
}

impl SharedMatch {
    pub fn new(lineup: &Lineup, history: History) -> Option<Self> {
        Some(Self {
            played: Match::new(lineup.clone(), Opener::of_game(lineup.game_id()?), history)?,
            record: Record::default(),
            seals: [None; 2],
            opened: [None, None],
            has_cheated: [false; 2],
            wants_again: [false; 2],
        })
    }

    /// Takes in another device's entry, unless it is here already.
    pub fn merge(&mut self, seat: Seat, number: usize, entry: Entry) -> Result<(), Refusal> {
        let known = self.record.of(seat).nth(number).map(|known| *known == entry);
        match known {
            Some(true) => Ok(()),
            Some(false) => Err(Refusal::Differs),
            None if number == self.record.counts()[seat] => self.apply((seat, entry)),
            None => Err(Refusal::AgainstRules),
        }
    }

    /// What its rematch starts from. Any rack is left to chance, so it needs no seed.
    pub fn sequel(&self) -> History {
        self.next_history(0)
    }

    pub fn seal(&self, seat: Seat, secret: &Secret) -> Seal {
        let round = self.game().rounds(seat).len();
        secret.seal(&(self.lineup().id, self.history().games, round, seat))
    }

    pub fn allows(&self, secret: &Secret) -> bool {
        match (self.game().waits_for(), &secret.pick) {
            (Turn::Both, Some(pick)) => self.game().allows(pick),
            (turn, pick) => turn == Turn::Chance && pick.is_none(),
        }
    }

    pub fn is_locked_in(&self) -> bool {
        self.seals.iter().all(Option::is_some)
    }

    fn open(&mut self, seat: Seat, secret: &Secret) -> Option<()> {
        let is_true = self.seals[seat] == Some(self.seal(seat, secret));
        self.has_cheated[seat] = !is_true || !self.allows(secret);
        self.opened[seat] = Some(secret.clone());
        let ([Some(first), Some(second)], [false, false]) = (&self.opened, self.has_cheated) else {
            return Some(());
        };
        let seed = mix(&[first.salt, second.salt]);
        if let Some(picks) = first.pick.clone().zip(second.pick.clone()) {
            self.played.play(Step::Both(picks.into())).ok()?;
        }
        // The salts that hid the picks serve for any chance that follows them.
        if self.game().waits_for() == Turn::Chance {
            self.played.play(Step::Chance(seed)).ok()?;
        }
        (self.seals, self.opened) = ([None; 2], [None, None]);
        Some(())
    }

    fn carry_out(&mut self, seat: Seat, entry: &Entry) -> Option<()> {
        match (entry, self.game().waits_for()) {
            (Entry::Move(step), Turn::Seat(due)) if due == seat => {
                self.played.play(Step::One(step.clone())).ok()?;
            }
            (Entry::Seal(hash), Turn::Both | Turn::Chance) if self.seals[seat].is_none() => {
                self.seals[seat] = Some(*hash);
            }
            (Entry::Open(secret), _) if self.is_locked_in() && self.opened[seat].is_none() => {
                self.open(seat, secret)?;
            }
            (Entry::Again, Turn::Nobody) if !self.wants_again[seat] => {
                self.wants_again[seat] = true;
            }
            _ => return None,
        }
        Some(())
    }
}

impl Deref for SharedMatch {
    type Target = Match<AnyGame>;

    fn deref(&self) -> &Self::Target {
        &self.played
    }
}

impl Model for SharedMatch {
    type Action = (Seat, Entry);
    type Refusal = Refusal;

    fn apply(&mut self, (seat, entry): (Seat, Entry)) -> Result<(), Refusal> {
        let is_modest =
            self.record.0.len() < ENTRIES && json::to_string(&entry).len() <= ENTRY_BYTES;
        is_modest.then(|| self.carry_out(seat, &entry)).flatten().ok_or(Refusal::AgainstRules)?;
        self.record.0.push((seat, entry));
        Ok(())
    }
}
