//! One data channel, from its offer to its end.
//!
//! Each end first says `hello VERSION PROOF`, the caller first. That form never changes. Every later
//! message has a number, and one with nothing else is a ping.

use super::signal::{Call, Step};
use super::{NetworkEvent, Outbox};
use crate::model::network::limits::{
    ATTEMPT, CANDIDATES, MESSAGE_BYTES, MESSAGES, PING, SILENCE, VERSION,
};
use crate::model::network::{Effect, Failure, Id, Key, Millis, RateLimiter};

#[derive(Debug)]
pub struct Channel {
    pub id: Id,
    pub call: Call,
    pub stage: Stage,
    is_caller: bool,
    /// They hold both ends' certificates, so a proof over them is of no use on another channel.
    offer: String,
    answer: String,
    started: Millis,
    heard: Millis,
    spoke: Millis,
    /// How many messages have gone each way.
    sent: u64,
    received: u64,
    candidates: u32,
    rate_limiter: RateLimiter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Offered,
    Answered,
    Open,
    /// The peer has shown that it has the code.
    Proven,
    /// It has been let in, and may stay.
    Admitted,
}

impl Channel {
    /// Answers `offer`, or without one makes an offer.
    pub fn start(call: Call, offer: Option<String>, out: &mut Outbox) -> Self {
        let (id, now, is_caller) = (out.new_id(), out.now, offer.is_none());
        out.push(offer.clone().map_or(Effect::Offer(id), |offer| Effect::Answer(id, offer)));
        Self {
            id,
            call,
            stage: if is_caller { Stage::Offered } else { Stage::Answered },
            is_caller,
            offer: offer.unwrap_or_default(),
            answer: String::new(),
            started: now,
            heard: now,
            spoke: now,
            sent: 0,
            received: 0,
            candidates: 0,
            rate_limiter: RateLimiter::default(),
        }
    }

    /// What the peer is to be told of this end's `description`.
    pub fn describe(&mut self, description: String) -> Step {
        if self.is_caller {
            self.offer.clone_from(&description);
            Step::Offer(description)
        } else {
            self.answer.clone_from(&description);
            Step::Answer(description)
        }
    }

    pub fn negotiate(&mut self, step: Step, out: &mut Outbox) {
        match step {
            Step::Answer(answer) if self.stage == Stage::Offered => {
                (self.stage, self.answer) = (Stage::Answered, answer.clone());
                out.push(Effect::Accept(self.id, answer));
            }
            Step::Candidate(candidate) if self.candidates < CANDIDATES => {
                self.candidates += 1;
                out.push(Effect::Try(self.id, candidate));
            }
            _ => {}
        }
    }

    pub fn open(&mut self, key: &Key, out: &mut Outbox) {
        if self.is_caller && self.stage < Stage::Open {
            self.greet(Some(key), out);
        }
        (self.stage, self.heard) = (self.stage.max(Stage::Open), out.now);
    }

    /// What the caller's or the listener's proofs on this channel must cover.
    pub fn subject(&self, of_caller: bool) -> (bool, &str, &str) {
        (of_caller, &self.offer, &self.answer)
    }

    /// An error means that the peer has forfeited the channel.
    pub fn hear(
        &mut self,
        text: &str,
        key: &Key,
        out: &mut Outbox,
    ) -> Result<Option<NetworkEvent>, Failure> {
        self.open(key, out);
        // A hidden tab's timers are slowed, but its messages are not.
        self.ping_if_due(out);
        let is_modest = text.len() <= MESSAGE_BYTES && self.rate_limiter.admits(MESSAGES, out.now);
        let (first, rest) = text.split_once(' ').filter(|_| is_modest).ok_or(Failure::BrokenOff)?;
        match (first, first.parse::<u64>(), self.stage >= Stage::Proven) {
            ("hello", _, false) => self.hear_greeting(rest, key, out).map(Some),
            ("hello", _, true) => Ok(None),
            (_, Ok(number), true) if number < self.received => Ok(None),
            (_, Ok(number), true) if number == self.received => {
                self.received += 1;
                Ok((!rest.is_empty()).then(|| NetworkEvent::Heard(self.id, rest.to_owned())))
            }
            _ => Err(Failure::BrokenOff),
        }
    }

    pub fn say(&mut self, text: &str, out: &mut Outbox) {
        out.push(Effect::Send(self.id, format!("{} {text}", self.sent)));
        (self.spoke, self.sent) = (out.now, self.sent + 1);
    }

    /// Keeps the channel alive. Says whether the peer has now taken too long.
    ///
    /// The time that this tab has `slept` is no silence of the peer's.
    pub fn tick(&mut self, slept: Millis, out: &mut Outbox) -> bool {
        if self.stage != Stage::Admitted {
            return out.since(self.started) >= ATTEMPT;
        }
        if slept > 0 {
            self.heard = out.now.min(self.heard + slept);
        }
        self.ping_if_due(out);
        out.since(self.heard) >= SILENCE
    }

    /// What it means if the channel gets no further.
    pub fn failure(&self) -> Failure {
        match self.stage {
            Stage::Offered => Failure::UnknownRoom,
            Stage::Answered => Failure::Blocked,
            Stage::Open | Stage::Proven | Stage::Admitted => Failure::BrokenOff,
        }
    }

    fn hear_greeting(
        &mut self,
        words: &str,
        key: &Key,
        out: &mut Outbox,
    ) -> Result<NetworkEvent, Failure> {
        let (version, proof) = words.split_once(' ').unwrap_or((words, ""));
        let mismatch = Failure::of_version(version.parse().map_err(|_| Failure::BrokenOff)?);
        let is_proven = hex::FromHex::from_hex(proof)
            .is_ok_and(|proof| key.has_signed(&self.subject(!self.is_caller), &Key(proof)));
        let failure = mismatch.or((!is_proven).then_some(Failure::Unproven));
        if !self.is_caller {
            self.greet(failure.is_none().then_some(key), out);
        }
        self.stage = Stage::Proven;
        failure.map_or(Ok(NetworkEvent::Connected(self.id)), Err)
    }

    /// A stranger is told the version, and given no proof.
    fn greet(&self, key: Option<&Key>, out: &mut Outbox) {
        let proof = key.map(|key| hex::encode(key.sign(&self.subject(self.is_caller)).0));
        out.push(Effect::Send(self.id, format!("hello {VERSION} {}", proof.unwrap_or_default())));
    }

    fn ping_if_due(&mut self, out: &mut Outbox) {
        if self.stage == Stage::Admitted && out.since(self.spoke) >= PING {
            self.say("", out);
        }
    }
}
