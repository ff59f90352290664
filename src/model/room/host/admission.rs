//! Who is let in.

use super::{Host, Member};
use crate::model::people::People;
use crate::model::room::limits::OBSERVERS;
use crate::model::room::message::{Hello, Message};
use crate::model::room::state::Room;
use crate::model::room::{Ending, Failure, Id, NAME_RULE, Phase, Role};
use crate::model::seat::Seat;

impl Host {
    pub(super) fn hear_stranger(&mut self, room: &mut Room, channel: Id, message: Message) {
        let refusal = match message {
            Message::Hello(hello) => match self.vet(room, &hello) {
                Ok(()) => {
                    let Hello { role, token, .. } = hello;
                    return self.let_in(room, Member { channel, role, token });
                }
                Err(refusal) => refusal,
            },
            Message::Foreign => Some(Failure::OtherVersion),
            _ => None,
        };
        if let Some(why) = refusal {
            room.board.send(channel, &Message::Refused(why));
        }
        self.dismiss(room, channel);
    }

    /// The error has no reason if no honest visitor could have caused it.
    fn vet(&mut self, room: &mut Room, hello: &Hello) -> Result<(), Option<Failure>> {
        let others =
            self.members.iter().filter(|it| it.role == Role::Observer && it.token != hello.token);
        match (hello.role, self.guest) {
            (Role::Host, _) => Err(None),
            (Role::Observer, _) if !self.allows_observers => Err(Some(Failure::NoObservers)),
            (Role::Observer, _) if others.count() >= OBSERVERS => Err(Some(Failure::Crowded)),
            (Role::Guest, Some(seated)) if seated != hello.token => Err(Some(Failure::Full)),
            (Role::Guest, None) => self.seat(room, hello),
            (Role::Observer | Role::Guest, _) => Ok(()),
        }
    }

    fn seat(&mut self, room: &mut Room, hello: &Hello) -> Result<(), Option<Failure>> {
        let mut lineup = room.lineup.clone().ok_or(None)?;
        let [host, guest] = &mut lineup.names;
        *guest = NAME_RULE.parse(&hello.name).map_err(|_| None)?;
        if People::is_guest(guest) {
            *guest = People::guest_name(Some(host));
        }
        if !lineup.is_sound() {
            return Err(Some(Failure::NameTaken));
        }
        lineup.id = lineup.id.wrapping_add(1);
        (self.guest, room.phase) = (Some(hello.token), Phase::Playing);
        room.board.listen(&hello.token.broker_name(), room.token, false);
        self.begin(room, lineup);
        Ok(())
    }

    fn let_in(&mut self, room: &mut Room, member: Member) {
        if let Some(&earlier) = self.members.iter().find(|earlier| earlier.token == member.token) {
            room.board.send(earlier.channel, &Message::End(Ending::Replaced));
            self.dismiss(room, earlier.channel);
        }
        if member.role == Role::Guest {
            room.bulletin.aside[Seat::Second] = false;
            room.hear_from(Seat::Second);
        }
        self.members.push(member);
        room.board.admit(member.channel);
        room.presence = self.presence();
        self.tell_all(room, &Message::Presence(room.presence));
        member.show_game(room);
        member.tell(room, &Message::Bulletin(self.posted.clone()));
    }
}
