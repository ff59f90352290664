//! A match between devices, which trust each other with nothing. See `docs/network.md`.
//!
//! Each device checks every entry against the rules, and works the game out for itself.

use derive_more::Deref;

use super::limits::{ENTRIES, ENTRY_BYTES};
use super::record::{Batch, Entry, Record};
use super::seal::{Seal, Secret};
use crate::model::checksum::mix;
use crate::model::{
    AnyGame, Chair, Chairs, Game, History, Lineup, Match, Opener, PerChair, Step, Turn, json,
};

#[derive(Clone, Debug, Deref)]
pub struct SharedMatch {
    #[deref]
    pub played: Match<AnyGame>,
    pub record: Record,
    pub seals: PerChair<Option<Seal>>,
    pub opened: PerChair<Option<Secret>>,
    /// Who has opened something other than what they sealed. The game then goes no further.
    pub has_cheated: Chairs,
    pub wants_again: Chairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AgainstRules,
    /// The chair has made another entry with that number.
    Differs,
}

impl SharedMatch {
    pub fn new(lineup: &Lineup, history: History) -> Option<Self> {
        Some(Self {
            played: Match::new(lineup.clone(), Opener::of_game(lineup.game_id()?), history)?,
            record: Record::default(),
            seals: PerChair::default(),
            opened: PerChair::default(),
            has_cheated: Chairs::default(),
            wants_again: Chairs::default(),
        })
    }

    /// A refused entry changes nothing.
    pub fn enter(&mut self, chair: Chair, entry: Entry) -> Result<(), Refusal> {
        let is_modest = self.length() < ENTRIES && json::to_string(&entry).len() <= ENTRY_BYTES;
        is_modest.then(|| self.carry_out(chair, &entry)).flatten().ok_or(Refusal::AgainstRules)?;
        self.record.0.push((chair, entry));
        Ok(())
    }

    /// How many entries it has.
    pub const fn length(&self) -> usize {
        self.record.0.len()
    }

    pub fn batches(&self, known: PerChair<usize>) -> Vec<Batch> {
        self.record.batches(self.id(), known)
    }

    /// Takes in another device's entry, unless it is here already.
    pub fn merge(&mut self, chair: Chair, number: usize, entry: Entry) -> Result<(), Refusal> {
        let known = self.record.of(chair).nth(number).map(|known| *known == entry);
        match known {
            Some(true) => Ok(()),
            Some(false) => Err(Refusal::Differs),
            None if number == self.record.counts()[chair] => self.enter(chair, entry),
            None => Err(Refusal::AgainstRules),
        }
    }

    /// What its rematch starts from. Any rack is left to chance, so it needs no seed.
    pub fn sequel(&self) -> History {
        self.next_history(0)
    }

    pub fn seal(&self, chair: Chair, secret: &Secret) -> Seal {
        let round = self.game().outcomes(chair).len();
        secret.seal(&(self.lineup().id, self.history().games, round, chair))
    }

    pub fn allows(&self, secret: &Secret) -> bool {
        match (self.game().waits_for(), &secret.pick) {
            (Turn::Picks(_), Some(pick)) => self.game().allows(pick),
            (turn, pick) => turn == Turn::Chance && pick.is_none(),
        }
    }

    /// Those whose seals the turn needs. Everyone has a share in chance.
    fn sealers(&self) -> Chairs {
        match self.game().waits_for() {
            Turn::Picks(pickers) => pickers,
            Turn::Chance => Chairs::of(self.lineup().names.chairs()),
            Turn::Chair(_) | Turn::Nobody => Chairs::default(),
        }
    }

    pub fn needs_seal(&self, chair: Chair) -> bool {
        self.sealers()[chair] && self.seals[chair].is_none()
    }

    pub fn is_locked_in(&self) -> bool {
        !self.seals.is_blank() && self.sealers().members().all(|chair| self.seals[chair].is_some())
    }

    /// Whether the chair has locked in something that only the device that did so can open.
    pub fn is_unopened(&self, chair: Chair) -> bool {
        self.seals[chair].is_some() && self.opened[chair].is_none()
    }

    /// Whether every person has asked for a rematch.
    pub fn is_wanted_again(&self) -> bool {
        self.is_over() && self.lineup().people().members().all(|chair| self.wants_again[chair])
    }

    fn open(&mut self, chair: Chair, secret: &Secret) -> Option<()> {
        let is_true = self.seals[chair] == Some(self.seal(chair, secret));
        self.has_cheated[chair] = !is_true || !self.allows(secret);
        self.opened[chair] = Some(secret.clone());
        let secrets: Option<Vec<_>> =
            self.sealers().members().map(|it| self.opened[it].clone()).collect();
        let Some(secrets) = secrets.filter(|_| self.has_cheated.is_blank()) else {
            return Some(());
        };
        let seed = mix(&secrets.iter().map(|secret| secret.salt).collect::<Vec<_>>());
        if let Some(picks) = secrets.into_iter().map(|secret| secret.pick).collect() {
            self.played.play(Step::Picks(picks)).ok()?;
        }
        // The salts that hid the picks serve for any chance that follows them.
        if self.game().waits_for() == Turn::Chance {
            self.played.play(Step::Chance(seed)).ok()?;
        }
        (self.seals, self.opened) = Default::default();
        Some(())
    }

    fn carry_out(&mut self, chair: Chair, entry: &Entry) -> Option<()> {
        match (entry, self.game().waits_for()) {
            (Entry::Move(step), Turn::Chair(due)) if due == chair => {
                self.played.play(Step::One(step.clone())).ok()?;
            }
            (Entry::Seal(hash), _) if self.needs_seal(chair) => self.seals[chair] = Some(*hash),
            (Entry::Open(secret), _) if self.is_locked_in() && self.is_unopened(chair) => {
                self.open(chair, secret)?;
            }
            (Entry::Again, Turn::Nobody)
                if self.lineup().people()[chair] && !self.wants_again[chair] =>
            {
                self.wants_again[chair] = true;
            }
            _ => return None,
        }
        Some(())
    }
}
