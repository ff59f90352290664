//! Finds peers through the broker and keeps channels to them. It knows nothing of what they say.

mod broker;
mod channel;
mod registration;
mod signal;
#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use serde::Serialize;

use self::channel::{Channel, Stage};
use self::registration::Registration;
use self::signal::Step;
use super::limits::{LONGEST_TICK, SILENCE};
use super::{Address, Effect, Event, Failure, Id, Key, Millis};
use crate::model::json;

#[derive(Debug)]
pub struct Switchboard {
    pub address: Address,
    pub out: Outbox,
    registration: Option<Registration>,
    channels: Vec<Channel>,
    ticked: Millis,
}

/// The time, and what the browser has yet to be told.
#[derive(Debug)]
pub struct Outbox {
    pub now: Millis,
    pub effects: Vec<Effect>,
    last_id: u32,
}

/// What an endpoint needs to know.
pub enum NetworkEvent {
    Listed,
    Unlisted(Failure),
    /// To a peer that has the code and this version.
    Connected(Id),
    Heard(Id, String),
    Lost(Id, Failure),
}

impl Outbox {
    /// A clock that is set back counts as time passing, so no time-out can be put off for long.
    pub fn since(&self, then: Millis) -> Millis {
        self.now.abs_diff(then)
    }

    fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    fn new_id(&mut self) -> Id {
        self.last_id = self.last_id.wrapping_add(1);
        Id(self.last_id)
    }
}

impl Switchboard {
    pub fn new(address: Address, now: Millis) -> Self {
        let out = Outbox { now, effects: Vec::new(), last_id: 0 };
        Self { address, out, registration: None, channels: Vec::new(), ticked: now }
    }

    pub fn send(&mut self, id: Id, message: &impl Serialize) {
        if let Some(channel) = self.channels.iter_mut().find(|channel| channel.id == id) {
            channel.say(&json::to_string(message), &mut self.out);
        }
    }

    /// What the caller, or else the listener, signs to prove a further secret on this channel alone.
    pub fn binding(&self, id: Id, of_caller: bool) -> Option<Key> {
        let channel = self.channels.iter().find(|channel| channel.id == id)?;
        Some(self.address.key.sign(&("binding", channel.subject(of_caller))))
    }

    /// Lets a channel outlast [`ATTEMPT`](super::limits::ATTEMPT).
    pub fn admit(&mut self, id: Id) {
        if let Some(channel) = self.channels.iter_mut().find(|channel| channel.id == id) {
            channel.stage = Stage::Admitted;
        }
    }

    pub fn hang_up(&mut self, id: Id) -> Option<NetworkEvent> {
        let channel = self.channels.remove(self.channels.iter().position(|it| it.id == id)?);
        self.out.push(Effect::Close(id));
        Some(NetworkEvent::Lost(id, channel.failure()))
    }

    pub fn close_all(&mut self) {
        self.leave_broker();
        self.out.effects.extend(self.channels.drain(..).map(|channel| Effect::Close(channel.id)));
    }

    /// How far a call has got, as the failure that it would be to stop here.
    pub fn failure(&self) -> Failure {
        self.channels.first().map_or(Failure::Unreachable, Channel::failure)
    }

    /// If it `is_patient`, the broker has as long as it takes.
    pub fn tick(&mut self, is_patient: bool) -> Vec<NetworkEvent> {
        let has_woken = self.out.since(self.ticked) >= SILENCE;
        let slept = self.out.now.saturating_sub(self.ticked).saturating_sub(LONGEST_TICK);
        self.ticked = self.out.now;
        if let Some(registration) = &mut self.registration {
            registration.tick(has_woken, is_patient, &mut self.out);
        }
        let tick = |channel: &mut Channel| channel.tick(slept, &mut self.out).then_some(channel.id);
        let late: Vec<_> = self.channels.iter_mut().filter_map(tick).collect();
        late.into_iter().filter_map(|id| self.hang_up(id)).collect()
    }

    /// Takes in anything but a tick.
    pub fn handle(&mut self, event: Event) -> Option<NetworkEvent> {
        let (Event::Opened(id)
        | Event::Text(id, _)
        | Event::Closed(id)
        | Event::Described(id, _)
        | Event::Found(id, _)) = event
        else {
            return None;
        };
        if self.registration.as_ref().and_then(Registration::socket) == Some(id) {
            return self.on_socket_event(event);
        }
        let channel = self.channels.iter_mut().find(|channel| channel.id == id)?;
        let step = match event {
            Event::Opened(_) => {
                channel.open(&self.address.key, &mut self.out);
                return None;
            }
            Event::Text(_, text) => {
                let heard = channel.hear(&text, &self.address.key, &mut self.out);
                return heard.unwrap_or_else(|why| self.give_up(id, why));
            }
            Event::Described(_, description) => channel.describe(description),
            Event::Found(_, candidate) => Step::Candidate(candidate),
            _ if channel.stage == Stage::Offered => return self.give_up(id, Failure::Blocked),
            _ => return self.hang_up(id),
        };
        self.registration.as_ref()?.send(channel.call.write(&step), &mut self.out);
        None
    }

    fn give_up(&mut self, id: Id, why: Failure) -> Option<NetworkEvent> {
        self.hang_up(id).and(Some(NetworkEvent::Lost(id, why)))
    }
}
