//! Joining two devices' households over a channel. See `docs/network.md`.
//!
//! The joiner sends its household, once its user has said so. The opener's user sees what that would
//! change, and on accepting sends both back as one. The joiner's user sees the same of that. Neither
//! device stores anything until both have accepted.

#[cfg(test)]
#[cfg(not(target_arch = "wasm32"))]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::formats::backup::LIMIT;
use super::network::limits::{MESSAGES, Rate};
use super::network::{
    Address, Effect, Endpoint, Event, Failure, Id, Key, Millis, NetworkEvent, RateLimiter,
    Switchboard,
};

/// It fits a message even if JSON has to escape every byte of it.
const PIECE_BYTES: usize = 30_000;
/// The most pieces that are on their way at once. They fit a channel's backlog.
const WINDOW: usize = 16;
/// For the pieces of both directions together. It stays clear of what a channel takes for a flood.
const PACE: Rate = Rate { burst: MESSAGES.burst * 3 / 4, per_second: MESSAGES.per_second * 3 / 4 };

#[derive(Debug)]
pub struct Transfer {
    board: Switchboard,
    is_opener: bool,
    stage: Stage,
    channel: Option<Id>,
    outgoing: Rc<str>,
    incoming: String,
    /// Bytes so far, of the household that is on its way.
    moved: usize,
    total: usize,
    /// The pieces that have been sent, and not yet answered.
    unanswered: usize,
    pace: RateLimiter,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Connecting,
    /// The opener shows its code.
    Waiting,
    Sending,
    Receiving,
    /// The other device's household has come, as a backup.
    Deciding(Rc<str>),
    /// The other device's user is deciding.
    Awaiting,
    Accepted,
    /// By the other device's user.
    Declined,
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub address: Address,
    pub stage: Stage,
    pub progress: [usize; 2],
    pub is_server_slow: bool,
}

pub enum Request {
    /// The opener's yes, with the backup of both households as one.
    Offer(String),
    /// The joiner's yes.
    Accept,
    Decline,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Message {
    Piece { total: usize, text: String },
    More,
    Accepted,
    Declined,
}

impl Transfer {
    pub fn open(address: Address, secret: &Key, now: Millis) -> Self {
        let mut transfer = Self::new(address, None, now);
        transfer.board.listen(secret, false);
        transfer
    }

    /// Sends `backup` to the device at `address`, once that has proved the code.
    pub fn join(address: Address, backup: String, alias: &Key, now: Millis) -> Self {
        let mut transfer = Self::new(address, Some(backup), now);
        transfer.board.call(alias);
        transfer
    }

    fn new(address: Address, backup: Option<String>, now: Millis) -> Self {
        Self {
            board: Switchboard::new(address, now),
            is_opener: backup.is_none(),
            stage: Stage::Connecting,
            channel: None,
            outgoing: backup.unwrap_or_default().into(),
            incoming: String::new(),
            moved: 0,
            total: 0,
            unanswered: 0,
            pace: RateLimiter::default(),
        }
    }

    fn hear(&mut self, news: NetworkEvent) {
        let is_calling = !self.is_opener && self.channel.is_none();
        match news {
            NetworkEvent::Listed if self.is_opener && self.stage == Stage::Connecting => {
                self.stage = Stage::Waiting;
            }
            NetworkEvent::Unlisted(why) if self.stage == Stage::Connecting => {
                self.end(Stage::Failed(why));
            }
            NetworkEvent::Connected(channel) if self.channel.is_none() => {
                // A code serves once.
                self.channel = Some(channel);
                self.board.admit(channel);
                self.board.leave_broker();
                if self.is_opener { self.stage = Stage::Receiving } else { self.start_sending() }
            }
            NetworkEvent::Heard(channel, text) if self.channel == Some(channel) => {
                let heard = serde_json::from_str(&text).ok().and_then(|it| self.take_in(it));
                if heard.is_none() {
                    self.end(Stage::Failed(Failure::BrokenOff));
                }
            }
            NetworkEvent::Lost(channel, why)
                if is_calling || self.channel == Some(channel) || why.is_of_version() =>
            {
                self.end(Stage::Failed(why));
            }
            _ => {}
        }
    }

    /// `None` if no honest peer would say it now.
    fn take_in(&mut self, message: Message) -> Option<()> {
        let takes_pieces =
            self.stage == Stage::Receiving || (self.stage == Stage::Awaiting && !self.is_opener);
        match (message, &self.stage) {
            (Message::Declined, _) => self.end(Stage::Declined),
            (Message::More, _) => self.unanswered = self.unanswered.checked_sub(1)?,
            (Message::Accepted, Stage::Awaiting) if self.is_opener => self.end(Stage::Accepted),
            (Message::Piece { total, text }, _) if takes_pieces => self.receive(total, &text)?,
            _ => return None,
        }
        Some(())
    }

    fn receive(&mut self, total: usize, text: &str) -> Option<()> {
        self.pace.admits(PACE, self.board.out.now);
        self.incoming.push_str(text);
        (self.moved, self.total, self.stage) = (self.incoming.len(), total, Stage::Receiving);
        if self.moved > total || LIMIT.check(total as u64).is_err() {
            return None;
        } else if self.moved == total {
            self.stage = Stage::Deciding(std::mem::take(&mut self.incoming).into());
        } else {
            self.tell(&Message::More);
        }
        Some(())
    }

    fn start_sending(&mut self) {
        (self.stage, self.moved, self.total) = (Stage::Sending, 0, self.outgoing.len());
    }

    fn send_pieces(&mut self) {
        while self.stage == Stage::Sending
            && self.unanswered < WINDOW
            && self.pace.admits(PACE, self.board.out.now)
        {
            self.unanswered += 1;
            let end = self.outgoing.floor_char_boundary(self.moved + PIECE_BYTES);
            let text = self.outgoing[self.moved..end].to_owned();
            self.tell(&Message::Piece { total: self.total, text });
            self.moved = end;
            if end == self.total {
                self.stage = Stage::Awaiting;
            }
        }
    }

    fn tell(&mut self, message: &Message) {
        if let Some(channel) = self.channel {
            self.board.send(channel, message);
        }
    }

    fn end(&mut self, stage: Stage) {
        self.stage = stage;
        self.board.close_all();
    }
}

impl Endpoint for Transfer {
    type Request = Request;
    type View = View;

    fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.board.out.now = now;
        let news = if event == Event::Tick {
            self.board.tick(self.stage == Stage::Connecting)
        } else {
            Vec::from_iter(self.board.handle(event))
        };
        for news in news {
            self.hear(news);
        }
        self.send_pieces();
        std::mem::take(&mut self.board.out.effects)
    }

    fn request(&mut self, request: Request, now: Millis) -> Vec<Effect> {
        self.board.out.now = now;
        match (request, &self.stage) {
            (Request::Offer(backup), Stage::Deciding(_)) if self.is_opener => {
                self.outgoing = backup.into();
                self.start_sending();
            }
            (Request::Accept, Stage::Deciding(_)) if !self.is_opener => {
                self.tell(&Message::Accepted);
                self.end(Stage::Accepted);
            }
            (Request::Decline, _) => {
                self.tell(&Message::Declined);
                self.end(Stage::Declined);
            }
            (Request::Offer(_) | Request::Accept, _) => {}
        }
        std::mem::take(&mut self.board.out.effects)
    }

    fn view(&self) -> View {
        View {
            address: self.board.address.clone(),
            stage: self.stage.clone(),
            progress: [self.moved, self.total],
            is_server_slow: self.board.is_broker_slow(),
        }
    }

    fn address(&self) -> &Address {
        &self.board.address
    }
}
