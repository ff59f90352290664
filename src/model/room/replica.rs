//! One tab's copy of the room's match, with the secrets that only this tab holds.

use serde::{Deserialize, Serialize};

use super::limits::{ENTRY_BYTES, OVERDUE};
use super::message::Preview;
use super::record::Entry;
use super::seal::Secret;
use super::shared_match::SharedMatch;
use super::{Culprit, MatchView, Move};
use crate::model::game::{Game, Turn};
use crate::model::network::{Entropy, Millis};
use crate::model::seat::Seat;
use crate::model::{Model, json};

#[derive(Clone, Debug)]
pub(super) struct Replica {
    pub current: SharedMatch,
    pub private: Private,
    has_new_preview: bool,
    /// Since when both have been locked in.
    locked_in_at: Option<Millis>,
}

/// What a reload needs besides the record.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Private {
    /// The seats whose entries are made here, and nowhere else.
    pub own: [bool; 2],
    /// Whether it had one while the match was still open, and so can vouch for the result.
    pub has_played: bool,
    /// Whether it is over, and the host has all that decided it.
    pub is_settled: bool,
    /// Who has tried to change what was done.
    pub cheat: Option<Culprit>,
    /// What each of those seats sealed last.
    secrets: [Option<Secret>; 2],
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

    pub fn hold(&mut self, own: [bool; 2]) {
        self.private.own = own;
        self.private.has_played |= own.contains(&true) && !self.current.is_over();
    }

    pub fn cheat(&self) -> Option<Culprit> {
        let liar = Seat::BOTH.into_iter().find(|&seat| self.current.has_cheated[seat]);
        self.private.cheat.or(liar.map(Culprit::Seat))
    }

    pub fn is_under_way(&self) -> bool {
        !self.current.is_over() && self.cheat().is_none()
    }

    /// Whether the seat has locked in something that only the device that did so can open.
    pub fn is_tied_to_device(&self, seat: Seat) -> bool {
        self.current.seals[seat].is_some() && self.current.opened[seat].is_none()
    }

    pub fn make(&mut self, next: Move, entropy: &mut Entropy) {
        let Some(seat) = self.seat().filter(|_| self.cheat().is_none()) else { return };
        match next {
            Move::Play(step) => self.enter(seat, Entry::Move(step)),
            Move::Preview(step) => {
                self.show(Preview(self.current.record.0.len(), step), self.private.own);
            }
            Move::Pick(pick) => self.seal(seat, Secret { pick: Some(pick), salt: entropy.salt() }),
            Move::Again => self.own_seats().for_each(|seat| self.enter(seat, Entry::Again)),
        }
    }

    /// Does what needs no tap: it adds this device's share to any chance, and opens its seals.
    pub fn settle(&mut self, entropy: &mut Entropy, now: Millis) {
        while self.cheat().is_none() {
            let before = self.current.record.0.len();
            for seat in self.own_seats() {
                if self.current.game().waits_for() == Turn::Chance
                    && self.current.seals[seat].is_none()
                {
                    self.seal(seat, Secret { pick: None, salt: entropy.salt() });
                } else if self.current.is_locked_in()
                    && let Some(secret) = self.private.secrets[seat].take()
                {
                    self.enter(seat, Entry::Open(secret));
                }
            }
            if self.current.record.0.len() == before {
                break;
            }
        }
        self.locked_in_at = self.current.is_locked_in().then(|| self.locked_in_at.unwrap_or(now));
    }

    /// Keeps a preview, if it is the turn of one of these `seats`.
    pub fn show(&mut self, preview: Preview, seats: [bool; 2]) {
        let is_due = self.is_turn_of(seats) && preview.0 == self.current.record.0.len();
        if is_due && json::to_string(&preview.1).len() <= ENTRY_BYTES {
            (self.private.preview, self.has_new_preview) = (Some(preview), true);
        }
    }

    pub fn preview(&self) -> Option<Preview> {
        self.private.preview.clone().filter(|preview| preview.0 == self.current.record.0.len())
    }

    /// The same, if it has changed since this was last asked.
    pub fn new_preview(&mut self) -> Option<Preview> {
        std::mem::take(&mut self.has_new_preview).then(|| self.preview())?
    }

    pub fn is_turn_of(&self, seats: [bool; 2]) -> bool {
        matches!(self.current.game().waits_for(), Turn::Seat(seat) if seats[seat])
    }

    /// A screen that others can see `is_shared`, and is not told its own pick.
    pub fn view(&self, is_shared: bool, now: Millis) -> MatchView {
        let (Self { current, private, .. }, seat) = (self, self.seat());
        let is_alone = !is_shared && private.own != [true; 2];
        let secret = seat.filter(|_| is_alone).and_then(|seat| private.secrets[seat].as_ref());
        MatchView {
            id: current.id(),
            seat,
            own: private.own,
            game: current.game().clone(),
            score: current.score(),
            is_sealed: current.seals.map(|seal| seal.is_some()),
            own_pick: secret.and_then(|secret| secret.pick.clone()),
            preview: self.preview().map(|preview| preview.1),
            withholder: Seat::BOTH
                .into_iter()
                .find(|&it| current.is_locked_in() && self.is_tied_to_device(it)),
            is_overdue: self.locked_in_at.is_some_and(|since| now.abs_diff(since) >= OVERDUE),
            cheat: self.cheat(),
            wants_again: current.wants_again,
            results: current.results(),
            counts_here: private.is_settled && private.has_played,
        }
    }

    /// Of this device's seats, the one that the game waits for if there is one.
    fn seat(&self) -> Option<Seat> {
        let is_due = |&seat: &Seat| match self.current.game().waits_for() {
            Turn::Seat(due) => due == seat,
            Turn::Both | Turn::Chance | Turn::Nobody => self.current.seals[seat].is_none(),
        };
        self.own_seats().find(is_due).or_else(|| self.own_seats().next())
    }

    fn own_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let own = self.private.own;
        Seat::BOTH.into_iter().filter(move |&seat| own[seat])
    }

    fn seal(&mut self, seat: Seat, secret: Secret) {
        let entry = Entry::Seal(self.current.seal(seat, &secret));
        if self.current.allows(&secret) && self.current.apply((seat, entry)).is_ok() {
            self.private.secrets[seat] = Some(secret);
        }
    }

    /// A tap can come too late, and then does nothing.
    fn enter(&mut self, seat: Seat, entry: Entry) {
        let _ = self.current.apply((seat, entry));
    }
}
