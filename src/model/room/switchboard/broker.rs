//! The switchboard's dealings with the broker.

use super::channel::{Channel, Stage};
use super::rate_limiter::RateLimiter;
use super::registration::{Purpose, Registration, State};
use super::signal::{Call, Signal, Step};
use super::{NetworkEvent, Switchboard};
use crate::model::room::limits::CALLS;
use crate::model::room::secrets::Token;
use crate::model::room::{Effect, Event, Failure, Millis};

impl Switchboard {
    /// Takes calls to `name` from now on, and takes the name again whenever it is lost.
    pub fn listen(&mut self, name: &str, token: Token, is_known: bool) {
        let (address, calls) = (self.server.socket_address(name, token), RateLimiter::default());
        self.registrations.push(Registration::open(
            address,
            Purpose::Listening(calls),
            is_known,
            &mut self.out,
        ));
    }

    /// Calls `name` once, under an `alias` that has not been used before.
    pub fn call(&mut self, name: String, alias: Token) {
        let address = self.server.socket_address(&format!("parlour-caller-{alias}"), alias);
        self.registrations.push(Registration::open(
            address,
            Purpose::Calling(name),
            false,
            &mut self.out,
        ));
    }

    pub fn leave_broker(&mut self) {
        for mut registration in self.registrations.drain(..) {
            registration.set(State::Down, &mut self.out);
        }
    }

    /// Whether the first name is held.
    pub fn is_listed(&self) -> bool {
        self.registrations
            .first()
            .is_some_and(|registration| matches!(registration.state, State::Ready(_)))
    }

    /// How long the first name has been asked for, while the broker has not answered.
    pub fn broker_wait(&self) -> Option<Millis> {
        self.registrations.first()?.wait(&self.out)
    }

    pub(super) fn on_socket_event(&mut self, index: usize, event: Event) -> Option<NetworkEvent> {
        let registration = self.registrations.get_mut(index)?;
        registration.heard = self.out.now;
        let failure = match event {
            Event::Opened(_) if registration.is_known => return self.on_listed(index),
            Event::Closed(_) => Failure::Unreachable,
            Event::Text(_, text) => match Signal::read(&text)? {
                Signal::Open => return self.on_listed(index),
                Signal::Refused => Failure::TurnedAway,
                Signal::Expired if matches!(registration.purpose, Purpose::Calling(_)) => {
                    Failure::UnknownRoom
                }
                Signal::Expired => return None,
                Signal::Relayed(call, step) => {
                    self.on_relayed(index, call, step);
                    return None;
                }
            },
            _ => return None,
        };
        registration.set(State::Down, &mut self.out);
        Some(NetworkEvent::Unlisted(failure))
    }

    fn on_listed(&mut self, index: usize) -> Option<NetworkEvent> {
        let registration = self.registrations.get_mut(index)?;
        let State::Opening(socket) = registration.state else { return None };
        registration.set(State::Ready(socket), &mut self.out);
        registration.is_known = true;
        if let Purpose::Calling(name) = &registration.purpose {
            let call = Call { peer: name.clone(), connection: format!("dc_parlour{}", socket.0) };
            let channel = Channel::new(index, call, Stage::Offered, &mut self.out);
            self.out.push(Effect::Offer(channel.id));
            self.channels.push(channel);
        }
        Some(NetworkEvent::Listed)
    }

    fn on_relayed(&mut self, index: usize, call: Call, step: Step) {
        let is_meant =
            |channel: &&mut Channel| channel.registration == index && channel.call == call;
        if let Some(channel) = self.channels.iter_mut().find(is_meant) {
            channel.negotiate(step, &mut self.out);
        } else if let Step::Offer(sdp) = step
            && let Some(Registration { purpose: Purpose::Listening(calls), .. }) =
                self.registrations.get_mut(index)
            && calls.admits(CALLS, self.out.now)
        {
            let channel = Channel::new(index, call, Stage::Answered, &mut self.out);
            self.out.push(Effect::Answer(channel.id, sdp));
            self.channels.push(channel);
        }
    }
}
