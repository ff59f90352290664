//! A match between devices, which trust each other with nothing. See `docs/network.md`.
//!
//! Each device checks every entry against the rules, and works the game out for itself.

use std::ops::Deref;

use super::record::{Entry, Record};
use super::seal::{Seal, Secret};
use crate::model::Model;
use crate::model::any_game::{AnyGame, Opener};
use crate::model::checksum::mix;
use crate::model::game::{Game, History, Step, Turn};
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
    /// Another record has this seat do other than this one has, or more than it can have done.
    Differs(Seat),
}

impl SharedMatch {
    pub fn new(lineup: &Lineup, history: History) -> Option<Self> {
        Some(Self {
            played: Match::new(
                lineup.clone(),
                Opener::of_game(lineup.game_id()?),
                history.clone(),
            )?,
            record: Record::new(lineup.id, history),
            seals: [None; 2],
            opened: [None, None],
            has_cheated: [false; 2],
            wants_again: [false; 2],
        })
    }

    /// Takes `record` on trust, as far as the rules allow it.
    pub fn replay(lineup: &Lineup, record: &Record) -> Option<Self> {
        let mut start = Self::new(lineup, record.history.clone())?;
        start.record.skipped = record.skipped;
        start.merged(record, None).ok().filter(|_| record.lineup == lineup.id)
    }

    /// With what `other` adds. It cannot speak for the `own` seat, or change what was done.
    pub fn merged(&self, other: &Record, own: Option<Seat>) -> Result<Self, Refusal> {
        let (mut merged, mut numbers) = (self.clone(), other.skipped.map(u64::from));
        for &(seat, ref entry) in &other.entries {
            let (number, made) = (numbers[seat], merged.record.counts()[seat]);
            numbers[seat] += 1;
            let known = self.record.entries_of(seat).find(|&(other, _)| other == number);
            if known.is_some_and(|(_, known)| known != entry) {
                return Err(Refusal::Differs(seat));
            } else if number == made && Some(seat) != own {
                merged.apply((seat, entry.clone()))?;
            } else if number >= made {
                return Err(Refusal::Differs(seat));
            }
        }
        Ok(merged)
    }

    /// Puts a snapshot in place of the moves, if the game has one. Says whether it did.
    pub fn shorten(&mut self) -> bool {
        let entries = &self.record.entries;
        let is_due = !entries.is_empty() && entries.iter().all(|it| matches!(it.1, Entry::Move(_)));
        let Some(snapshot) = is_due.then(|| self.game().snapshot()).flatten() else { return false };
        self.record.skipped = self.record.counts().map(|it| it.try_into().unwrap_or(u32::MAX));
        (self.record.history.snapshot, self.record.entries) = (Some(snapshot), Vec::new());
        true
    }

    pub fn seal(&self, seat: Seat, secret: &Secret) -> Seal {
        let round = self.game().rounds(seat).len();
        secret.seal(&(self.record.lineup, self.record.history.games, round, seat))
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
        self.carry_out(seat, &entry).ok_or(Refusal::AgainstRules)?;
        self.record.entries.push((seat, entry));
        Ok(())
    }
}
