//! The tab that lets the others in, and through which everything passes.

mod admission;
mod commands;
mod parting;

use super::Record;
use super::bulletin::Bulletin;
use super::limits::REACTION;
use super::message::{GuestStatus, Message, Presence};
use super::replica::Replica;
use super::secrets::Token;
use super::state::Room;
use super::switchboard::NetworkEvent;
use super::{Ending, Id, Millis, Phase, Role};
use crate::model::seat::Seat;

#[derive(Debug, Default)]
pub(super) struct Host {
    pub allows_observers: bool,
    /// The token of whoever took the second seat. It is never given to another.
    pub guest: Option<Token>,
    /// Whether it has quit, and still takes the guest's calls in order to say so.
    pub is_lingering: bool,
    members: Vec<Member>,
    posted: Bulletin,
    reacted_at: Millis,
}

/// A visitor who has been let in.
#[derive(Clone, Copy, Debug)]
struct Member {
    channel: Id,
    role: Role,
    token: Token,
}

impl Host {
    pub fn new(allows_observers: bool, guest: Option<Token>) -> Self {
        Self { allows_observers, guest, ..Self::default() }
    }

    pub fn hear(&mut self, room: &mut Room, news: NetworkEvent) {
        match (news, room.phase) {
            (news, _) if self.is_lingering => self.see_off(room, &news),
            (NetworkEvent::Listed, Phase::Connecting) => room.phase = Phase::Waiting,
            (NetworkEvent::Unlisted(why), Phase::Connecting) => room.finish(Phase::Failed(why)),
            (NetworkEvent::Lost(channel, _), _) => self.dismiss(room, channel),
            (NetworkEvent::Heard(channel, message), _) => {
                match self.members.iter().find(|member| member.channel == channel) {
                    Some(&member) => self.hear_member(room, member, message),
                    None => self.hear_stranger(room, channel, message),
                }
            }
            _ => {}
        }
    }

    pub fn tick(&mut self, room: &mut Room) {
        if self.is_lingering {
            return self.linger(room);
        }
        if self.presence().guest == GuestStatus::Away && room.wait_left() == 0 {
            return self.end(room, Ending::Gone(Seat::Second));
        }
        // Sent by the tick and not as they happen, so a busy visitor cannot make the host flood.
        let presence = self.presence();
        if std::mem::replace(&mut room.presence, presence) != presence {
            self.tell_all(room, &Message::Presence(presence));
        }
        if room.board.out.since(self.reacted_at) >= REACTION {
            room.bulletin.reaction = None;
        }
        self.post_bulletin(room);
        let now = room.board.out.now;
        if let Some(message) = room.table.as_mut().and_then(|table| table.tick(Role::Host, now)) {
            self.tell_all(room, &message);
        }
    }

    pub fn presence(&self) -> Presence {
        let observers = self.members.iter().filter(|member| member.role == Role::Observer).count();
        let guest = match self.guest {
            None => GuestStatus::Awaited,
            Some(_) if self.members.len() > observers => GuestStatus::Here,
            Some(_) => GuestStatus::Away,
        };
        Presence { guest, observers }
    }

    fn hear_member(&mut self, room: &mut Room, member: Member, message: Message) {
        match (message, member.role) {
            (Message::Ping | Message::Hello(..), _) => {}
            (Message::Record(record), Role::Guest) => self.hear_record(room, member, &record),
            (Message::Preview(length, step), Role::Guest) => {
                if let Some(table) = &mut room.table {
                    table.show(Seat::Second, length, step);
                }
            }
            (Message::Command(command), Role::Guest) => self.obey(room, Seat::Second, command),
            (Message::End(_), Role::Guest) => self.end(room, Ending::Quit(Seat::Second)),
            _ => self.dismiss(room, member.channel),
        }
        if member.role == Role::Guest {
            room.hear_from(Seat::Second);
        }
    }

    fn hear_record(&mut self, room: &mut Room, guest: Member, record: &Record) {
        let seed = room.draw();
        let Some(table) = &mut room.table else { return };
        match table
            .take_in(record, Role::Host, seed)
            .map(|is_news| is_news.then(|| table.announcement()))
        {
            Ok(Some(news)) => self.tell_all(room, &news),
            Ok(None) => {}
            Err(_) => self.dismiss(room, guest.channel),
        }
    }

    fn dismiss(&mut self, room: &mut Room, channel: Id) {
        self.members.retain(|member| member.channel != channel);
        room.board.hang_up(channel);
    }

    pub fn tell_all(&self, room: &mut Room, message: &Message) {
        for member in &self.members {
            member.tell(room, message);
        }
    }
}

impl Member {
    fn tell(&self, room: &mut Room, message: &Message) {
        room.board.send(self.channel, message);
    }

    fn show_game(&self, room: &mut Room) {
        let lineup = room.lineup.clone().map(Message::Lineup);
        let table = room.table.as_ref();
        let game = [table.map(Replica::announcement), table.and_then(Replica::preview)];
        for message in lineup.into_iter().chain(game.into_iter().flatten()) {
            self.tell(room, &message);
        }
    }
}
