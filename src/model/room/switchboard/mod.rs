//! Finds peers through the broker and keeps channels to them. It knows nothing of the game.

mod broker;
mod channel;
mod rate_limiter;
mod registration;
mod signal;

use self::channel::{Channel, Stage};
use self::registration::Registration;
use self::signal::Step;
use super::limits::{LONGEST_TICK, SILENCE};
use super::message::Message;
use super::{Effect, Event, Failure, Id, Millis, Server};

#[derive(Debug)]
pub(super) struct Switchboard {
    pub server: Server,
    pub out: Outbox,
    registrations: Vec<Registration>,
    channels: Vec<Channel>,
    ticked: Millis,
}

/// The time, and what the browser has yet to be told.
#[derive(Debug)]
pub(super) struct Outbox {
    pub now: Millis,
    pub effects: Vec<Effect>,
    last_id: u32,
}

/// What a host or visitor needs to know.
pub(super) enum NetworkEvent {
    Listed,
    Unlisted(Failure),
    Connected(Id),
    Heard(Id, Message),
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
    pub fn new(server: Server, now: Millis) -> Self {
        let out = Outbox { now, effects: Vec::new(), last_id: 0 };
        Self { server, out, registrations: Vec::new(), channels: Vec::new(), ticked: now }
    }

    pub fn send(&mut self, id: Id, message: &Message) {
        if let Some(channel) = self.channels.iter_mut().find(|channel| channel.id == id) {
            channel.say(message.write(), &mut self.out);
        }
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
        for registration in &mut self.registrations {
            registration.tick(has_woken, is_patient, &mut self.out);
        }
        let late = self
            .channels
            .iter_mut()
            .filter_map(|it| it.tick(slept, &mut self.out).then_some(it.id));
        let late: Vec<_> = late.collect();
        late.into_iter().filter_map(|id| self.hang_up(id)).collect()
    }

    pub fn handle(&mut self, event: Event) -> Option<NetworkEvent> {
        let (Event::Opened(id)
        | Event::Text(id, _)
        | Event::Closed(id)
        | Event::Described(id, _)
        | Event::Found(id, _)) = event
        else {
            return None;
        };
        if let Some(registration) =
            self.registrations.iter().position(|registration| registration.socket() == Some(id))
        {
            return self.on_socket_event(registration, event);
        }
        let channel = self.channels.iter_mut().find(|channel| channel.id == id)?;
        let step = match event {
            Event::Opened(_) => {
                channel.open(self.out.now);
                return Some(NetworkEvent::Connected(id));
            }
            Event::Text(_, text) => {
                let message = channel.hear(&text, &mut self.out);
                return message
                    .map(|message| NetworkEvent::Heard(id, message))
                    .or_else(|| self.hang_up(id));
            }
            Event::Described(_, sdp) if channel.stage == Stage::Offered => Step::Offer(sdp),
            Event::Described(_, sdp) => Step::Answer(sdp),
            Event::Found(_, candidate) => Step::Candidate(candidate),
            _ if channel.stage == Stage::Offered => {
                return self.hang_up(id).and(Some(NetworkEvent::Lost(id, Failure::Blocked)));
            }
            _ => return self.hang_up(id),
        };
        self.registrations
            .get(channel.registration)?
            .send(channel.call.write(&step), &mut self.out);
        None
    }
}
