//! One data channel, from its offer to its end.

use super::Outbox;
use super::rate_limiter::RateLimiter;
use super::signal::{Call, Step};
use crate::model::room::limits::{ATTEMPT, CANDIDATES, MESSAGES, PING, SILENCE};
use crate::model::room::message::Message;
use crate::model::room::{Effect, Failure, Id, Millis};

#[derive(Debug)]
pub struct Channel {
    pub id: Id,
    /// Which registration it was arranged on.
    pub registration: usize,
    pub call: Call,
    pub stage: Stage,
    started: Millis,
    heard: Millis,
    spoke: Millis,
    candidates: u32,
    rate_limiter: RateLimiter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Offered,
    Answered,
    Open,
    /// The peer has been let in, and may stay.
    Admitted,
}

impl Channel {
    pub fn new(registration: usize, call: Call, stage: Stage, out: &mut Outbox) -> Self {
        let (id, now, rate_limiter) = (out.new_id(), out.now, RateLimiter::default());
        Self {
            id,
            registration,
            call,
            stage,
            started: now,
            heard: now,
            spoke: now,
            candidates: 0,
            rate_limiter,
        }
    }

    pub fn negotiate(&mut self, step: Step, out: &mut Outbox) {
        match step {
            Step::Answer(sdp) if self.stage == Stage::Offered => {
                self.stage = Stage::Answered;
                out.push(Effect::Accept(self.id, sdp));
            }
            Step::Candidate(candidate) if self.candidates < CANDIDATES => {
                self.candidates += 1;
                out.push(Effect::Try(self.id, candidate));
            }
            _ => {}
        }
    }

    pub fn open(&mut self, now: Millis) {
        (self.stage, self.heard) = (self.stage.max(Stage::Open), now);
    }

    /// `None` means that the peer has forfeited the channel.
    pub fn hear(&mut self, text: &str, out: &mut Outbox) -> Option<Message> {
        self.open(out.now);
        // A hidden tab's timers are slowed, but its messages are not.
        self.ping_if_due(out);
        self.rate_limiter.admits(MESSAGES, out.now).then(|| Message::read(text))?
    }

    pub fn say(&mut self, text: String, out: &mut Outbox) {
        self.spoke = out.now;
        out.push(Effect::Send(self.id, text));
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

    fn ping_if_due(&mut self, out: &mut Outbox) {
        if self.stage == Stage::Admitted && out.since(self.spoke) >= PING {
            self.say(Message::Ping.write(), out);
        }
    }

    /// What it means if the channel gets no further.
    pub fn failure(&self) -> Failure {
        match self.stage {
            Stage::Offered => Failure::UnknownRoom,
            Stage::Answered => Failure::Blocked,
            Stage::Open | Stage::Admitted => Failure::BrokenOff,
        }
    }
}
