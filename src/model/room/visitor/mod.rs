//! A guest or an observer: a tab that calls the host, and calls again when the link is lost.

mod table;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::limits::{EAGER, KEPT, NOTICE, SLOW_RETRY};
use super::message::{ToHost, ToVisitor};
use super::state::Room;
use super::{Bulletin, Command, DeviceId, Ending, Phase, Role, Whereabouts};
use crate::model::network::limits::{ATTEMPT, FIRST_ATTEMPT, RETRY};
use crate::model::network::{Failure, Id, Key, Millis, NetworkEvent};
use crate::model::people::People;
use crate::model::{Name, PerChair};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Visitor {
    /// What the host gave it when it first came.
    pub pass: Option<(DeviceId, Key)>,
    /// The lineup that it has agreed to play, and whose match it will check from the start.
    pub agreed: Option<u64>,
    /// Whose seats it may take over in the middle of a match. Any other it holds from the start.
    #[serde(default)]
    pub claimed: Vec<Name>,
    /// Why the last try or claim failed, until another is made.
    #[serde(skip)]
    pub failure: Option<Failure>,
    #[serde(skip)]
    refused_at: Millis,
    /// Whom it came to play as, until that is granted.
    #[serde(skip)]
    wish: Option<Name>,
    #[serde(skip)]
    whereabouts: Whereabouts,
    #[serde(skip)]
    link: Link,
    /// How many entries the host has or has been sent, once this tab has caught up with it.
    #[serde(skip)]
    sent: Option<PerChair<usize>>,
}

#[derive(Clone, Copy, Debug, Default)]
enum Link {
    #[default]
    None,
    Calling(Millis),
    /// The host has proved who it is, and has yet to say what is on.
    Welcomed,
    In(Id),
    Lost(Millis),
}

impl Visitor {
    pub fn new(wish: Option<Name>) -> Self {
        Self { wish, ..Self::default() }
    }

    pub fn device(&self) -> DeviceId {
        self.pass.map_or(DeviceId::NONE, |(device, _)| device)
    }

    pub const fn is_in(&self) -> bool {
        matches!(self.link, Link::In(_))
    }

    pub fn call(&mut self, room: &mut Room) {
        room.board.call(&room.entropy.key());
        self.link = Link::Calling(room.board.out.now);
    }

    pub fn hear(&mut self, room: &mut Room, news: NetworkEvent) {
        match news {
            NetworkEvent::Listed => self.link = Link::Calling(room.board.out.now),
            NetworkEvent::Connected(channel) => {
                room.board.leave_broker();
                let binding = room.board.binding(channel, true);
                let returning = self.pass.map(|(device, pass)| (device, pass.sign(&binding)));
                let table = room.table.as_ref().map(|table| table.current.id());
                room.board.send(channel, &ToHost::Enter { role: room.role, returning, table });
            }
            NetworkEvent::Unlisted(why) | NetworkEvent::Lost(_, why) => self.lose(room, why),
            NetworkEvent::Heard(channel, text) => {
                let message = serde_json::from_str(&text).map_err(|_| Failure::BrokenOff);
                if let Err(why) = message.and_then(|message| self.hear_host(room, channel, message))
                {
                    self.lose(room, why);
                }
            }
        }
    }

    pub fn tick(&mut self, room: &mut Room) {
        self.send_preview(room);
        let (out, is_first) = (&room.board.out, self.has_second_try(room));
        let (away, is_at_broker) = (out.since(room.seen), room.board.broker_wait().is_some());
        let limit = if is_first { FIRST_ATTEMPT } else { ATTEMPT };
        let pause =
            if away < EAGER || room.phase == Phase::Connecting { RETRY } else { SLOW_RETRY };
        match self.link {
            Link::In(_) => {
                room.seen = out.now;
                // A device that has a player anyway has other news to show.
                if room.bulletin.plays_at(self.device()) && out.since(self.refused_at) >= NOTICE {
                    self.failure = None;
                }
            }
            _ if room.phase.is_open() && away >= KEPT => room.finish(Phase::Over(Ending::Gone)),
            Link::Calling(since) if out.since(since) >= limit && !is_at_broker => {
                self.lose(room, room.board.failure());
            }
            Link::Lost(since) if out.since(since) >= pause => self.call(room),
            Link::None | Link::Calling(_) | Link::Welcomed | Link::Lost(_) => {}
        }
    }

    pub fn command(&mut self, room: &mut Room, command: Command) {
        match &command {
            Command::Aside(is) => self.whereabouts.is_aside = *is,
            Command::Elsewhere(is) => self.whereabouts.is_elsewhere = *is,
            Command::Propose(lineup) => self.agreed = Some(lineup.id),
            Command::Claim(name) if self.is_in() => {
                self.failure = None;
                self.claimed.push(name.clone());
                // The first to come plays the game that the room was opened for.
                if !room.bulletin.is_playing() {
                    self.agreed =
                        room.bulletin.lineup.as_ref().map(|lineup| lineup.id.wrapping_add(1));
                }
            }
            Command::Claim(_) | Command::Decline | Command::React(_) | Command::Allow(_) => {}
        }
        self.tell(room, &ToHost::Command(command));
    }

    pub fn quit(&self, room: &mut Room) {
        self.tell(room, &ToHost::Leave);
        room.finish(Phase::Over(Ending::Left));
    }

    /// An observer says nothing.
    fn tell(&self, room: &mut Room, message: &ToHost) {
        if let (Link::In(channel), Role::Guest) = (self.link, room.role) {
            room.board.send(channel, message);
        }
    }

    fn hear_host(
        &mut self,
        room: &mut Room,
        channel: Id,
        message: ToVisitor,
    ) -> Result<(), Failure> {
        let is_welcome = matches!(self.link, Link::Welcomed | Link::In(_));
        match (message, self.pass) {
            (ToVisitor::Refused(why), _) if self.is_in() && room.phase.is_open() => {
                (self.failure, self.refused_at) = (Some(why), room.board.out.now);
            }
            (ToVisitor::Refused(why), _) => return Err(why),
            (ToVisitor::Welcome(device, pass), None) if device != DeviceId::HOST => {
                (self.pass, self.link) = (Some((device, pass)), Link::Welcomed);
                room.board.admit(channel);
            }
            (ToVisitor::WelcomeBack(proof), Some((_, pass)))
                if pass.has_signed(&room.board.binding(channel, false), &proof) =>
            {
                self.link = Link::Welcomed;
                room.board.admit(channel);
            }
            _ if !is_welcome => return Err(Failure::Unproven),
            (ToVisitor::Bulletin(bulletin), _) if bulletin.is_sound() => {
                self.read(room, channel, *bulletin)?;
            }
            (ToVisitor::Party(party), _) if party.is_sound() => room.party = Rc::new(party),
            (ToVisitor::Start(history), _) => {
                self.start(room, &history).ok_or(Failure::BrokenOff)?;
            }
            (ToVisitor::Entries(batch), _) => self.take_in(room, batch),
            (ToVisitor::Preview(preview), _) => {
                if let Some(table) = &mut room.table {
                    // The host sends a player's own back too, by when they have a newer one.
                    table.show(preview, PerChair::from_fn(|it| !table.private.own[it]));
                }
            }
            (ToVisitor::Closed, _) => room.finish(Phase::Over(Ending::Closed)),
            _ => return Err(Failure::BrokenOff),
        }
        Ok(())
    }

    fn read(&mut self, room: &mut Room, channel: Id, bulletin: Bulletin) -> Result<(), Failure> {
        let before = std::mem::replace(&mut room.bulletin, bulletin);
        self.follow_chairs(room, &before);
        if room.bulletin.plays_at(self.device()) {
            self.wish = None;
        }
        if !self.is_in() {
            (self.link, self.failure) = (Link::In(channel), None);
            let Whereabouts { is_aside, is_elsewhere, .. } = self.whereabouts;
            let claim = self.wish.as_ref().map(|wish| claim(&room.bulletin, wish)).transpose()?;
            let news = [
                is_aside.then_some(Command::Aside(true)),
                is_elsewhere.then_some(Command::Elsewhere(true)),
            ];
            for command in news.into_iter().chain([claim]).flatten() {
                self.command(room, command);
            }
        }
        if self.wish.is_none() {
            room.open();
        }
        Ok(())
    }

    fn has_second_try(&self, room: &Room) -> bool {
        room.phase == Phase::Connecting && self.failure.is_none()
    }

    fn lose(&mut self, room: &mut Room, why: Failure) {
        if room.phase == Phase::Connecting && !(why.is_passing() && self.has_second_try(room)) {
            return room.finish(Phase::Failed(why));
        }
        room.board.close_all();
        (self.link, self.failure, self.sent) = (Link::Lost(room.board.out.now), Some(why), None);
    }
}

/// A name that was typed is never taken to mean the host's seat, or another guest's.
fn claim(bulletin: &Bulletin, wish: &Name) -> Result<Command, Failure> {
    if People::is_stand_in(wish) {
        bulletin.free_stand_in(wish).map(Command::Claim).ok_or(Failure::Full)
    } else if bulletin.host().is_some_and(|host| host.key() == wish.key()) {
        Err(Failure::NameTaken)
    } else {
        Ok(Command::Claim(wish.clone()))
    }
}
