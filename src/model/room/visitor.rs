//! A guest or an observer: a tab that calls the host, and calls again when the link is lost.

use super::limits::{ATTEMPT, FIRST_ATTEMPT, RETRY};
use super::message::{GuestStatus, Hello, Message};
use super::replica::{Fault, Replica};
use super::secrets::Token;
use super::state::Room;
use super::switchboard::NetworkEvent;
use super::{Command, Ending, Failure, Id, Millis, Phase, Role};
use crate::model::seat::Seat;

#[derive(Debug)]
pub(super) struct Visitor {
    /// Why the last try failed, until one succeeds.
    pub failure: Option<Failure>,
    name: String,
    link: Link,
}

#[derive(Clone, Copy, Debug)]
enum Link {
    Calling(Millis),
    In(Id),
    Lost(Millis),
}

impl Visitor {
    /// Starts calling the host. The `name` matters only to a guest who has no seat yet.
    pub fn new(room: &mut Room, name: String) -> Self {
        Self { failure: None, name, link: call(room) }
    }

    pub fn is_in(&self) -> bool {
        matches!(self.link, Link::In(_))
    }

    pub fn hear(&mut self, room: &mut Room, news: NetworkEvent) {
        match news {
            NetworkEvent::Listed => self.link = Link::Calling(room.board.out.now),
            NetworkEvent::Connected(channel) => {
                room.board.leave_broker();
                let hello = Hello { role: room.role, token: room.token, name: self.name.clone() };
                room.board.send(channel, &Message::Hello(hello));
            }
            NetworkEvent::Unlisted(why)
            | NetworkEvent::Lost(_, why)
            | NetworkEvent::Heard(_, Message::Refused(why)) => self.lose(room, why),
            NetworkEvent::Heard(channel, message) => match self.hear_host(room, channel, message) {
                Err(Fault::Nonsense) => self.lose(room, Failure::BrokenOff),
                Err(Fault::Superseded) => room.end(Ending::Replaced),
                Ok(()) if self.is_in() && room.phase.is_live() => {
                    let has_guest = room.presence.guest != GuestStatus::Awaited;
                    room.phase = if has_guest { Phase::Playing } else { Phase::Waiting };
                    room.hear_from(Seat::First);
                }
                Ok(()) => {}
            },
        }
    }

    pub fn tick(&mut self, room: &mut Room) {
        let (role, now) = (room.role, room.board.out.now);
        if let Some(message) = room.table.as_mut().and_then(|table| table.tick(role, now)) {
            self.tell(room, &message);
        }
        let limit = if self.has_second_try(room) { FIRST_ATTEMPT } else { ATTEMPT };
        let out = &room.board.out;
        match self.link {
            Link::In(_) => {}
            _ if room.phase != Phase::Connecting && room.wait_left() == 0 => {
                room.end(Ending::Gone(Seat::First));
            }
            Link::Calling(since)
                if out.since(since) >= limit && room.board.broker_wait().is_none() =>
            {
                self.lose(room, room.board.failure());
            }
            Link::Lost(since) if out.since(since) >= RETRY => self.link = call(room),
            Link::Calling(_) | Link::Lost(_) => {}
        }
    }

    pub fn command(&self, room: &mut Room, command: Command) {
        if room.role == Role::Guest {
            self.tell(room, &Message::Command(command));
        }
    }

    pub fn tell(&self, room: &mut Room, message: &Message) {
        if let Link::In(channel) = self.link {
            room.board.send(channel, message);
        }
    }

    fn hear_host(&mut self, room: &mut Room, channel: Id, message: Message) -> Result<(), Fault> {
        match message {
            Message::Ping => {}
            Message::Presence(presence) => room.presence = presence,
            Message::Lineup(lineup) => {
                if room.lineup.as_ref() != Some(&lineup) {
                    (room.lineup, room.table) = (Some(lineup), None);
                }
                self.enter(room, channel);
            }
            _ if !self.is_in() => return Err(Fault::Nonsense),
            Message::Bulletin(bulletin) => room.bulletin = bulletin,
            Message::Record(record) => {
                let table = match (&mut room.table, &room.lineup) {
                    (Some(table), _) => table,
                    (none, Some(lineup)) => none.insert(Replica::awaiting(lineup, &record)?),
                    (None, None) => return Err(Fault::Nonsense),
                };
                if table.take_in(&record, room.role, 0)? {
                    let answer = table.announcement();
                    self.tell(room, &answer);
                }
            }
            Message::Preview(length, step) => {
                // The host sends a guest's own back too, by when the guest has a newer one.
                let others = Seat::BOTH.into_iter().filter(|&seat| Some(seat) != room.role.seat());
                if let Some(table) = &mut room.table {
                    others.for_each(|seat| table.show(seat, length, step.clone()));
                }
            }
            Message::End(ending) => room.end(ending),
            _ => return Err(Fault::Nonsense),
        }
        Ok(())
    }

    fn enter(&mut self, room: &mut Room, channel: Id) {
        let was_in = self.is_in();
        (self.link, self.failure) = (Link::In(channel), None);
        room.board.admit(channel);
        if room.is_aside && !was_in {
            self.command(room, Command::Aside(true));
        }
    }

    fn has_second_try(&self, room: &Room) -> bool {
        room.phase == Phase::Connecting && self.failure.is_none()
    }

    fn lose(&mut self, room: &mut Room, why: Failure) {
        if room.phase == Phase::Connecting && (why.is_refusal() || !self.has_second_try(room)) {
            return room.finish(Phase::Failed(why));
        }
        room.board.close_all();
        (self.link, self.failure) = (Link::Lost(room.board.out.now), Some(why));
    }
}

fn call(room: &mut Room) -> Link {
    let has_seat = room.role == Role::Guest && room.phase != Phase::Connecting;
    let name = if has_seat { room.token.broker_name() } else { room.code.broker_name() };
    let alias = Token(room.draw());
    room.board.call(name, alias);
    Link::Calling(room.board.out.now)
}
