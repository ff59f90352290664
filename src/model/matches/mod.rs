//! A match of any game: who plays, and what each seat has done. See `docs/network.md`.
//!
//! Each device checks every entry against the rules, and works the game out for itself.

mod record;
mod seal;

use std::rc::Rc;

pub use record::{Entry, Record};
pub use seal::{Seal, Secret};

use self::seal::mix;
use super::game::{AnyGame, History, Step, Turn};
use super::lineup::Lineup;
use super::results::{Finished, Side};
use super::seat::Seat;
use super::tally::Tally;
use super::{Model, games};

#[derive(Clone, Debug)]
pub struct Match {
    pub lineup: Lineup,
    pub record: Record,
    pub game: Rc<dyn AnyGame>,
    pub seals: [Option<Seal>; 2],
    pub opened: [Option<Secret>; 2],
    /// Who has opened something other than what they sealed. The game then goes no further.
    pub has_cheated: [bool; 2],
    pub wants_again: [bool; 2],
    first_chance: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AgainstRules,
    /// Another record has this seat do other than this one has, or more than it can have done.
    Differs(Seat),
}

impl Match {
    pub fn new(lineup: &Lineup, history: History) -> Option<Self> {
        Some(Self {
            lineup: lineup.clone(),
            game: games::start(lineup, &history)?,
            first_chance: history.first_chance,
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
        let Some(snapshot) = is_due.then(|| self.game.snapshot()).flatten() else { return false };
        self.record.skipped = self.record.counts().map(|it| it.try_into().unwrap_or(u32::MAX));
        (self.record.history.snapshot, self.record.entries) = (Some(snapshot), Vec::new());
        true
    }

    /// What a rematch starts from. The `seed` matters only to a game that has a snapshot.
    pub fn next_history(&self, seed: u64) -> History {
        History {
            games: self.record.history.games.wrapping_add(1),
            score: self.score(),
            first_chance: self.first_chance,
            snapshot: self.game.sequel(None, seed),
        }
    }

    /// Tells it from every other match, and is the same on every device.
    pub fn id(&self) -> u64 {
        mix(&(self.record.lineup, self.record.history.games))
    }

    /// Each has an id that is the same on every device, so it cannot count twice.
    pub fn results(&self) -> Vec<(u64, Finished)> {
        let id = |index: u8| self.game.result_id().unwrap_or_else(|| mix(&(self.id(), index)));
        (0..).zip(self.game.results()).map(|(index, finished)| (id(index), finished)).collect()
    }

    /// The first seat's games against the second, with this one if it is over.
    pub fn score(&self) -> Tally {
        let mut score = self.record.history.score;
        if let [finished] = &self.game.results()[..] {
            let is_first = finished.sides[0] == Side::Named(self.lineup.names[0].clone());
            let side = if is_first { Seat::First } else { Seat::Second };
            score.record(finished.score.seen_from(side).balance());
        }
        score
    }

    pub fn seal(&self, seat: Seat, secret: &Secret) -> Seal {
        let round = self.game.rounds(seat).len();
        secret.seal(&(self.record.lineup, self.record.history.games, round, seat))
    }

    pub fn allows(&self, secret: &Secret) -> bool {
        match (self.game.waits_for(), &secret.pick) {
            (Turn::Both, Some(pick)) => self.game.allows(pick),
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
        let picks = first.pick.as_ref().zip(second.pick.as_ref());
        self.game =
            self.game.after(picks.map_or(Step::Chance(seed), |it| Step::Both(it.into(), seed)))?;
        (self.seals, self.opened) = ([None; 2], [None, None]);
        self.first_chance.get_or_insert(seed);
        Some(())
    }

    fn carry_out(&mut self, seat: Seat, entry: &Entry) -> Option<()> {
        match (entry, self.game.waits_for()) {
            (Entry::Move(step), Turn::Seat(due)) if due == seat => {
                self.game = self.game.after(Step::One(step))?;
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

impl Model for Match {
    type Action = (Seat, Entry);
    type Refusal = Refusal;

    fn apply(&mut self, (seat, entry): (Seat, Entry)) -> Result<(), Refusal> {
        self.carry_out(seat, &entry).ok_or(Refusal::AgainstRules)?;
        self.record.entries.push((seat, entry));
        Ok(())
    }
}
