//! One tab's copy of the room's match, with the secret that only this tab holds.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::limits::OVERDUE;
use super::message::Message;
use super::seal::Secret;
use super::shared_match::{Refusal, SharedMatch};
use super::{Entry, Record};
use super::{MatchView, Millis, Role};
use crate::model::Model;
use crate::model::dice::Salt;
use crate::model::game::{Game, History, Turn};
use crate::model::lineup::Lineup;
use crate::model::seat::Seat;

#[derive(Clone, Debug)]
pub(super) struct Replica {
    pub current: SharedMatch,
    pub private: Private,
    has_new_preview: bool,
    /// Since when both have been locked in.
    locked_in_at: Option<Millis>,
    /// How long the record was when the host's snapshot last had to replace this tab's game.
    corrected_at: Option<u64>,
}

/// What a reload needs besides the record.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Private {
    /// What this seat sealed last.
    secret: Option<Secret>,
    /// Who has tried to change what they had done.
    #[serde(alias = "turncoat")]
    cheat: Option<Seat>,
    /// The move that is being got ready, after how many entries.
    preview: Option<(u64, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Value),
    /// Shows the others a move that is being got ready. It is never recorded.
    Preview(Value),
    /// Locks in a secret pick, or only this seat's share of the chance.
    Seal(Option<Value>, Salt),
    Again,
}

/// Why a message costs its channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// No honest peer would send it.
    Nonsense,
    /// It shows that a copy of this tab has played on in its seat.
    Superseded,
}

impl Replica {
    pub fn new(current: SharedMatch) -> Self {
        let private = Private::default();
        Self { current, private, has_new_preview: false, locked_in_at: None, corrected_at: None }
    }

    /// A visitor's copy of a lineup that is new to it, before any of the host's entries.
    pub fn awaiting(lineup: &Lineup, theirs: &Record) -> Result<Self, Fault> {
        let history = History { snapshot: theirs.history.snapshot.clone(), ..History::default() };
        SharedMatch::new(lineup, history).map(Self::new).ok_or(Fault::Nonsense)
    }

    /// The whole record, so a repeat does no harm.
    pub fn announcement(&self) -> Message {
        Message::Record(self.current.record.clone())
    }

    /// Says whether the record has grown.
    pub fn make(&mut self, next: Move, role: Role, seed: u64) -> bool {
        let Some(seat) = role.seat().filter(|_| self.private.cheat.is_none()) else { return false };
        let (entry, secret) = match next {
            Move::Play(step) => (Entry::Move(step), None),
            Move::Again => (Entry::Again, None),
            Move::Preview(step) => {
                self.show(seat, self.current.record.length(), step);
                return false;
            }
            Move::Seal(pick, salt) => {
                let secret = Secret { pick, salt };
                (Entry::Seal(self.current.seal(seat, &secret)), Some(secret))
            }
        };
        let is_made = secret.as_ref().is_none_or(|secret| self.current.allows(secret))
            && self.current.apply((seat, entry)).is_ok();
        if is_made {
            self.private.secret = secret;
            self.settle(role, seed);
        }
        is_made
    }

    /// Keeps what `seat` is getting ready, if that is its turn.
    pub fn show(&mut self, seat: Seat, length: u64, step: Value) {
        if self.current.game().waits_for() == Turn::Seat(seat)
            && length == self.current.record.length()
        {
            (self.private.preview, self.has_new_preview) = (Some((length, step)), true);
        }
    }

    pub fn preview(&self) -> Option<Message> {
        let is_current = |(length, _): &(u64, Value)| *length == self.current.record.length();
        let (length, step) = self.private.preview.clone().filter(is_current)?;
        Some(Message::Preview(length, step))
    }

    /// Takes in the other device's record. Says whether it must be answered with this tab's.
    pub fn take_in(&mut self, theirs: &Record, role: Role, seed: u64) -> Result<bool, Fault> {
        let ours = &self.current.record;
        let is_past = theirs.lineup != ours.lineup || theirs.history.games < ours.history.games;
        if is_past || self.private.cheat.is_some() {
            return Ok(false);
        }
        let before = self.progress();
        let terms = |it: &History| (it.games, it.score, it.first_chance);
        if terms(&theirs.history) != terms(&ours.history) {
            let is_agreed = self.current.wants_again[Seat::Second]
                && terms(&self.current.next_history(seed)) == terms(&theirs.history);
            let next = SharedMatch::new(self.current.lineup(), theirs.history.clone());
            *self = match role {
                Role::Host => return Err(Fault::Nonsense),
                Role::Guest if !is_agreed => return Err(Fault::Superseded),
                Role::Guest | Role::Observer => Self::new(next.ok_or(Fault::Nonsense)?),
            };
        }
        match self.current.merged(theirs, role.seat()) {
            merged if role != Role::Host && self.current.record.history.snapshot.is_some() => {
                self.follow_snapshot(theirs, merged.ok(), role.seat())?;
            }
            Ok(merged) => self.current = merged,
            Err(Refusal::Differs(seat)) if Some(seat) == role.seat() => {
                return Err(Fault::Superseded);
            }
            Err(Refusal::Differs(seat)) if self.current.game().waits_for() != Turn::Nobody => {
                self.private.cheat = Some(seat);
            }
            Err(_) => return Err(Fault::Nonsense),
        }
        self.settle(role, seed);
        Ok(match role {
            Role::Host => self.progress() != before,
            Role::Guest => self.current.record.counts()[1] > theirs.counts()[1],
            Role::Observer => false,
        })
    }

    /// What is due to be sent as time passes.
    pub fn tick(&mut self, role: Role, now: Millis) -> Option<Message> {
        if self.current.is_locked_in() {
            self.locked_in_at.get_or_insert(now);
        }
        // Later than the move, so that visitors play it themselves and then check the result.
        if role == Role::Host && self.current.shorten() {
            return Some(self.announcement());
        }
        let is_mover = role.seat().map(Turn::Seat) == Some(self.current.game().waits_for());
        let is_due = std::mem::take(&mut self.has_new_preview) && (is_mover || role == Role::Host);
        is_due.then(|| self.preview())?
    }

    /// Changes whenever something must be stored before a peer is told of it.
    pub fn progress(&self) -> (u32, u64) {
        (self.current.record.history.games, self.current.record.length())
    }

    pub fn view(&self, seat: Option<Seat>, now: Millis) -> MatchView {
        let Self { current, private, .. } = self;
        let (is_sealed, length) = (current.seals.map(|it| it.is_some()), current.record.length());
        let secret = private.secret.as_ref().filter(|_| seat.is_some_and(|it| is_sealed[it]));
        let mut seats = Seat::BOTH.into_iter();
        MatchView {
            id: current.id(),
            seat,
            game: current.game().clone(),
            score: current.score(),
            is_sealed,
            own_pick: secret.and_then(|secret| secret.pick.clone()),
            preview: private.preview.clone().filter(|it| it.0 == length).map(|it| it.1),
            withholder: seats
                .clone()
                .find(|&it| current.is_locked_in() && current.opened[it].is_none()),
            is_overdue: self.locked_in_at.is_some_and(|since| now.abs_diff(since) >= OVERDUE),
            cheat: private.cheat.or(seats.find(|&seat| current.has_cheated[seat])),
            was_corrected: self.corrected_at == Some(length),
            wants_again: current.wants_again,
            results: current.results(),
        }
    }

    /// The host has the last word on a game with a snapshot. This seat's later entries stand.
    fn follow_snapshot(
        &mut self,
        theirs: &Record,
        merged: Option<SharedMatch>,
        own: Option<Seat>,
    ) -> Result<(), Fault> {
        let (ours, counts) = (&self.current.record, theirs.counts());
        let known =
            |seat| if Some(seat) == own { ours.skipped[seat].into() } else { ours.counts()[seat] };
        if Seat::BOTH.into_iter().any(|seat| counts[seat] < known(seat)) {
            return Ok(());
        }
        let mut hosts =
            SharedMatch::replay(self.current.lineup(), theirs).ok_or(Fault::Nonsense)?;
        if let Some(seat) = own {
            for (_, entry) in ours.entries_of(seat).filter(|&(number, _)| number >= counts[seat]) {
                // One that the host's table does not allow is dropped.
                let _ = hosts.apply((seat, entry.clone()));
            }
        }
        // This tab's own game may know more than a snapshot, such as the moves that led to it.
        match merged.filter(|merged| merged.record.counts() == hosts.record.counts()) {
            Some(merged) if merged.game().snapshot() == hosts.game().snapshot() => {
                hosts.played = merged.played;
            }
            Some(_) => self.corrected_at = Some(hosts.record.length()),
            None => {}
        }
        self.current = hosts;
        Ok(())
    }

    fn settle(&mut self, role: Role, seed: u64) {
        if let (Some(seat), Some(secret), None) =
            (role.seat(), &self.private.secret, self.private.cheat)
        {
            // The match refuses this until both are locked in.
            let _ = self.current.apply((seat, Entry::Open(secret.clone())));
        }
        if !self.current.is_locked_in() {
            self.locked_in_at = None;
        }
        if role == Role::Host
            && self.current.wants_again == [true; 2]
            && let Some(next) =
                SharedMatch::new(self.current.lineup(), self.current.next_history(seed))
        {
            *self = Self::new(next);
        }
    }
}
