//! One name at the broker, and the socket that holds it.

use super::Outbox;
use super::signal::HEARTBEAT;
use crate::model::network::limits::{BROKER, RETRY, SILENCE};
use crate::model::network::{Effect, Id, Millis, RateLimiter};

/// The `peerjs` client's rhythm.
const HEARTBEAT_EVERY: Millis = 5_000;

#[derive(Debug)]
pub struct Registration {
    pub purpose: Purpose,
    pub state: State,
    pub heard: Millis,
    /// Whether the broker may still hold the name for us. It then takes us back without a word.
    pub is_known: bool,
    address: String,
    since: Millis,
}

#[derive(Debug)]
pub enum Purpose {
    Listening(RateLimiter),
    Calling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Opening(Id),
    Ready(Id),
    Down,
}

impl Registration {
    pub fn open(address: String, purpose: Purpose, is_known: bool, out: &mut Outbox) -> Self {
        let mut registration =
            Self { purpose, state: State::Down, heard: 0, is_known, address, since: 0 };
        registration.reopen(out);
        registration
    }

    pub fn socket(&self) -> Option<Id> {
        match self.state {
            State::Opening(id) | State::Ready(id) => Some(id),
            State::Down => None,
        }
    }

    pub fn set(&mut self, state: State, out: &mut Outbox) {
        if let (Some(id), State::Opening(_) | State::Down) = (self.socket(), state) {
            out.push(Effect::Close(id));
        }
        (self.state, self.since, self.heard) = (state, out.now, out.now);
    }

    pub fn send(&self, text: String, out: &mut Outbox) {
        if let State::Ready(id) = self.state {
            out.push(Effect::Send(id, text));
        }
    }

    /// How long the broker has kept it waiting, if it does.
    pub fn wait(&self, out: &Outbox) -> Option<Millis> {
        matches!(self.state, State::Opening(_)).then(|| out.since(self.since))
    }

    /// Keeps the name.
    pub fn tick(&mut self, has_woken: bool, is_patient: bool, out: &mut Outbox) {
        let waited = out.since(self.since);
        match self.state {
            State::Opening(_) if waited >= BROKER && !is_patient => self.reopen(out),
            State::Down if waited >= RETRY => self.reopen(out),
            // A socket can die in a tab's sleep and never say so.
            State::Ready(_) if has_woken && out.since(self.heard) >= SILENCE => self.reopen(out),
            State::Ready(_) if waited >= HEARTBEAT_EVERY => {
                self.since = out.now;
                self.send(HEARTBEAT.to_owned(), out);
            }
            State::Opening(_) | State::Down | State::Ready(_) => {}
        }
    }

    fn reopen(&mut self, out: &mut Outbox) {
        let id = out.new_id();
        self.set(State::Opening(id), out);
        out.push(Effect::Register(id, self.address.clone()));
    }
}
