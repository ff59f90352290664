//! Who is let in.

use super::{Host, Member};
use crate::model::PerChair;
use crate::model::network::{Failure, Id, Key};
use crate::model::room::limits::{OBSERVERS, PLAYERS};
use crate::model::room::message::ToVisitor;
use crate::model::room::state::{Room, pass};
use crate::model::room::{DeviceId, Party, Role, Whereabouts};

impl Host {
    pub(super) fn answer_door(
        &mut self,
        room: &mut Room,
        channel: Id,
        role: Role,
        returning: Option<(DeviceId, Key)>,
        table: Option<u64>,
    ) {
        let (member, welcome) = match self.vet(room, channel, role, returning) {
            Ok(admitted) => admitted,
            Err(why) => {
                room.board.send(channel, &ToVisitor::Refused(why));
                return self.dismiss(room, channel);
            }
        };
        room.board.admit(channel);
        room.board.send(channel, &welcome);
        let ending = self.endings.get(&member.device);
        if let Some((id, record)) = ending.filter(|(id, _)| Some(*id) == table) {
            for batch in record.batches(*id, PerChair::default()) {
                room.board.send(channel, &ToVisitor::Entries(batch));
            }
        }
        if self.quit_at.is_some() {
            room.board.send(channel, &ToVisitor::Party(Party::clone(&room.party)));
            room.board.send(channel, &ToVisitor::Closed);
            return self.dismiss(room, channel);
        }
        self.let_in(room, member);
    }

    fn vet(
        &self,
        room: &mut Room,
        channel: Id,
        role: Role,
        returning: Option<(DeviceId, Key)>,
    ) -> Result<(Member, ToVisitor), Failure> {
        let device =
            returning.map_or_else(|| DeviceId(room.entropy.number()), |(device, _)| device);
        let pass = pass(&self.secret, device);
        let binding = |of_caller| room.board.binding(channel, of_caller);
        let welcome = match returning {
            Some((_, proof)) if pass.has_signed(&binding(true), &proof) => {
                ToVisitor::WelcomeBack(pass.sign(&binding(false)))
            }
            Some(_) => return Err(Failure::Unproven),
            None if self.quit_at.is_some() => return Err(Failure::UnknownRoom),
            None => ToVisitor::Welcome(device, pass),
        };
        let is_like = |it: &&Member| {
            it.role == role && it.device != device && !room.bulletin.plays_at(it.device)
        };
        let others = self.members.iter().filter(is_like).count();
        match role {
            Role::Host => Err(Failure::BrokenOff),
            Role::Observer if !room.bulletin.allows_observers => Err(Failure::NoObservers),
            Role::Observer if others >= OBSERVERS => Err(Failure::Crowded),
            Role::Guest if others >= PLAYERS && !room.bulletin.plays_at(device) => {
                Err(Failure::Full)
            }
            Role::Observer | Role::Guest => Ok((Member { channel, role, device }, welcome)),
        }
    }

    fn let_in(&mut self, room: &mut Room, member: Member) {
        if let Some(&earlier) = self.members.iter().find(|it| it.device == member.device) {
            self.dismiss(room, earlier.channel);
        }
        self.members.push(member);
        room.bulletin.whereabouts.insert(member.device, Whereabouts::default());
        self.take_roll(room);
        // The others are told by the next tick, and this one may then be told again.
        room.board.send(member.channel, &ToVisitor::Party(Party::clone(&room.party)));
        room.board.send(member.channel, &ToVisitor::Bulletin(room.bulletin.clone().into()));
        self.posted.players.clear();
        member.show_match(room);
    }
}
