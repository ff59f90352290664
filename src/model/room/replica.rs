//! One tab's copy of the room's match, with the secrets that only this tab holds.

use serde::{Deserialize, Serialize};

use super::limits::{ENTRY_BYTES, OVERDUE};
use super::message::Preview;
use super::record::Entry;
use super::seal::Secret;
use super::shared_match::SharedMatch;
use super::{Culprit, MatchView, Move};
use crate::model::network::{Entropy, Millis};
use crate::model::{Chair, Chairs, Game, PerChair, Turn, json};

#[derive(Clone, Debug)]
pub(super) struct Replica {
    pub current: SharedMatch,
    pub private: Private,
    has_new_preview: bool,
    /// Since when all have been locked in.
    locked_in_at: Option<Millis>,
}

/// What a reload needs besides the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Private {
    /// The chairs whose entries are made here, and nowhere else.
    pub own: Chairs,
    /// Whether it had one while the match was still open, and so can vouch for the result.
    pub has_played: bool,
    /// Whether it is over, and the host has all that decided it.
    pub is_settled: bool,
    /// Who has tried to change what was done.
    pub cheat: Option<Culprit>,
    /// What each of those chairs sealed last.
    secrets: PerChair<Option<Secret>>,
    preview: Option<Preview>,
}

impl Private {
    pub fn without_preview(&self) -> Self {
        Self { preview: None, ..self.clone() }
    }
}

impl Replica {
    pub const fn new(current: SharedMatch, private: Private) -> Self {
        Self { current, private, has_new_preview: false, locked_in_at: None }
    }

    pub fn hold(&mut self, own: Chairs) {
        self.private.own = own;
        self.private.has_played |= !own.is_blank() && !self.current.is_over();
    }

    pub fn cheat(&self) -> Option<Culprit> {
        let liar = self.current.has_cheated.members().next();
        self.private.cheat.or(liar.map(Culprit::Chair))
    }

    pub fn is_under_way(&self) -> bool {
        !self.current.is_over() && self.cheat().is_none()
    }

    pub fn make(&mut self, next: Move, entropy: &mut Entropy) {
        let Some(chair) = self.chair().filter(|_| self.cheat().is_none()) else { return };
        match next {
            Move::Play(step) => self.enter(chair, Entry::Move(step)),
            Move::Preview(step) => {
                self.show(Preview(self.current.length(), step), self.private.own);
            }
            Move::Pick(pick) => self.seal(chair, Secret { pick: Some(pick), salt: entropy.salt() }),
            Move::Again => self.own_chairs().for_each(|chair| self.enter(chair, Entry::Again)),
        }
    }

    /// Does what needs no tap: it adds this device's share to any chance, and opens its seals.
    pub fn settle(&mut self, entropy: &mut Entropy, now: Millis) {
        while self.cheat().is_none() {
            let before = self.current.length();
            for chair in self.own_chairs() {
                let is_chance = self.current.game().waits_for() == Turn::Chance;
                if is_chance && self.current.needs_seal(chair) {
                    self.seal(chair, Secret { pick: None, salt: entropy.salt() });
                } else if self.current.is_locked_in()
                    && let Some(secret) = self.private.secrets[chair].take()
                {
                    self.enter(chair, Entry::Open(secret));
                }
            }
            if self.current.length() == before {
                break;
            }
        }
        self.locked_in_at = self.current.is_locked_in().then(|| self.locked_in_at.unwrap_or(now));
    }

    /// Keeps a preview, if it is the turn of one of these `chairs`.
    pub fn show(&mut self, preview: Preview, chairs: Chairs) {
        let is_due = self.is_turn_of(chairs) && preview.0 == self.current.length();
        if is_due && json::to_string(&preview.1).len() <= ENTRY_BYTES {
            (self.private.preview, self.has_new_preview) = (Some(preview), true);
        }
    }

    pub fn preview(&self) -> Option<Preview> {
        self.private.preview.clone().filter(|preview| preview.0 == self.current.length())
    }

    /// The same, if it has changed since this was last asked.
    pub fn new_preview(&mut self) -> Option<Preview> {
        std::mem::take(&mut self.has_new_preview).then(|| self.preview())?
    }

    pub fn is_turn_of(&self, chairs: Chairs) -> bool {
        matches!(self.current.game().waits_for(), Turn::Chair(chair) if chairs[chair])
    }

    /// A screen that others can see `is_shared`, and is not told its own pick.
    pub fn view(&self, is_shared: bool, now: Millis) -> MatchView {
        let (Self { current, private, .. }, chair) = (self, self.chair());
        let is_alone = !is_shared && private.own.members().count() == 1;
        let secret = chair.filter(|_| is_alone).and_then(|chair| private.secrets[chair].as_ref());
        let unopened = Chair::ALL.into_iter().find(|&it| current.is_unopened(it));
        MatchView {
            id: current.id(),
            chair,
            own: private.own,
            game: current.game().clone(),
            score: current.score(),
            is_sealed: Chairs::from_fn(|it| current.seals[it].is_some()),
            own_pick: secret.and_then(|secret| secret.pick.clone()),
            preview: self.preview().map(|preview| preview.1),
            withholder: unopened.filter(|_| current.is_locked_in()),
            is_overdue: self.locked_in_at.is_some_and(|since| now.abs_diff(since) >= OVERDUE),
            cheat: self.cheat(),
            wants_again: current.wants_again,
            results: current.results(),
            counts_here: private.is_settled && private.has_played,
        }
    }

    /// Of this device's chairs, the one that the game waits for if there is one.
    fn chair(&self) -> Option<Chair> {
        let is_due = |&chair: &Chair| match self.current.game().waits_for() {
            Turn::Chair(due) => due == chair,
            Turn::Picks(_) | Turn::Chance | Turn::Nobody => self.current.needs_seal(chair),
        };
        let is_persons = |&chair: &Chair| self.current.lineup().people()[chair];
        self.own_chairs().find(is_due).or_else(|| self.own_chairs().find(is_persons))
    }

    fn own_chairs(&self) -> impl Iterator<Item = Chair> + use<> {
        self.private.own.members()
    }

    fn seal(&mut self, chair: Chair, secret: Secret) {
        let entry = Entry::Seal(self.current.seal(chair, &secret));
        if self.current.allows(&secret) && self.current.enter(chair, entry).is_ok() {
            self.private.secrets[chair] = Some(secret);
        }
    }

    /// A tap can come too late, and then does nothing.
    fn enter(&mut self, chair: Chair, entry: Entry) {
        let _ = self.current.enter(chair, entry);
    }
}
