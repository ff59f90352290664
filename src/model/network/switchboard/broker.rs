//! The switchboard's dealings with the broker.

use super::channel::Channel;
use super::registration::{Purpose, Registration, State};
use super::signal::{Call, Signal, Step};
use super::{NetworkEvent, Switchboard};
use crate::model::network::limits::{CALLS, SLOW_BROKER};
use crate::model::network::{Event, Failure, Key, Millis, RateLimiter};

impl Switchboard {
    /// Takes calls from now on. The broker gives the name back only to the same `secret`.
    pub fn listen(&mut self, secret: &Key, is_known: bool) {
        let purpose = Purpose::Listening(RateLimiter::default());
        self.register(&self.address.name(), secret, purpose, is_known);
    }

    /// Calls once, under an `alias` that has not been used before.
    pub fn call(&mut self, alias: &Key) {
        self.register(&format!("parlour-{}", alias.word()), alias, Purpose::Calling, false);
    }

    pub fn leave_broker(&mut self) {
        if let Some(mut registration) = self.registration.take() {
            registration.set(State::Down, &mut self.out);
        }
    }

    pub fn is_listed(&self) -> bool {
        self.registration.as_ref().is_some_and(|it| matches!(it.state, State::Ready(_)))
    }

    /// How long the broker has been asked, while it has not answered.
    pub fn broker_wait(&self) -> Option<Millis> {
        self.registration.as_ref()?.wait(&self.out)
    }

    pub fn is_broker_slow(&self) -> bool {
        self.broker_wait().is_some_and(|wait| wait >= SLOW_BROKER)
    }

    fn register(&mut self, name: &str, secret: &Key, purpose: Purpose, is_known: bool) {
        let socket =
            self.address.servers.broker.socket_address(name, &secret.sign(&"token").word());
        self.registration = Some(Registration::open(socket, purpose, is_known, &mut self.out));
    }

    pub(super) fn on_socket_event(&mut self, event: Event) -> Option<NetworkEvent> {
        let registration = self.registration.as_mut()?;
        registration.heard = self.out.now;
        let failure = match event {
            Event::Opened(_) if registration.is_known => return self.on_listed(),
            Event::Closed(_) => Failure::Unreachable,
            Event::Text(_, text) => match Signal::read(&text)? {
                Signal::Open => return self.on_listed(),
                Signal::Refused => Failure::TurnedAway,
                Signal::Expired if matches!(registration.purpose, Purpose::Calling) => {
                    Failure::UnknownRoom
                }
                Signal::Expired => return None,
                Signal::Relayed(call, step) => {
                    self.on_relayed(call, step);
                    return None;
                }
            },
            _ => return None,
        };
        registration.set(State::Down, &mut self.out);
        Some(NetworkEvent::Unlisted(failure))
    }

    fn on_listed(&mut self) -> Option<NetworkEvent> {
        let registration = self.registration.as_mut()?;
        let State::Opening(socket) = registration.state else { return None };
        registration.set(State::Ready(socket), &mut self.out);
        registration.is_known = true;
        if matches!(registration.purpose, Purpose::Calling) {
            let call =
                Call { peer: self.address.name(), connection: format!("dc_parlour{}", socket.0) };
            self.channels.push(Channel::start(call, None, &mut self.out));
        }
        Some(NetworkEvent::Listed)
    }

    fn on_relayed(&mut self, call: Call, step: Step) {
        if let Some(channel) = self.channels.iter_mut().find(|channel| channel.call == call) {
            channel.negotiate(step, &mut self.out);
        } else if let Step::Offer(offer) = step
            && let Some(Registration { purpose: Purpose::Listening(calls), .. }) =
                &mut self.registration
            && calls.admits(CALLS, self.out.now)
        {
            self.channels.push(Channel::start(call, Some(offer), &mut self.out));
        }
    }
}
