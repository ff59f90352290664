//! The tab that lets the others in, and through which everything passes.

mod admission;
mod proposals;
mod seats;
mod table;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::limits::{LINGER, NOTICE};
use super::message::{ToHost, ToVisitor};
use super::record::Record;
use super::replica::Replica;
use super::state::Room;
use super::{Bulletin, Command, DeviceId, Ending, Notice, Party, Phase, Role};
use crate::model::PerChair;
use crate::model::network::{Id, Key, Millis, NetworkEvent};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Host {
    pub secret: Key,
    /// A snapshot that has them, for the game that has any.
    house_rules: Option<String>,
    /// Who has agreed to the proposal.
    #[serde(default)]
    votes: Vec<DeviceId>,
    /// The last match that each device finished, in case it was gone before it heard how.
    #[serde(default)]
    endings: BTreeMap<DeviceId, (u64, Record)>,
    /// The latest lineups. One that came again would give its result an id that is taken.
    #[serde(default)]
    past: VecDeque<u64>,
    /// Since when each device has been out of reach, as far as this tab can tell.
    #[serde(skip)]
    lost_at: BTreeMap<DeviceId, Millis>,
    #[serde(skip)]
    members: Vec<Member>,
    /// What they have been told.
    #[serde(skip)]
    posted: Bulletin,
    #[serde(skip)]
    relayed: PerChair<usize>,
    #[serde(skip)]
    noticed_at: Millis,
    /// When it quit, while it still takes calls in order to say so.
    #[serde(skip)]
    pub quit_at: Option<Millis>,
}

/// A visitor who has been let in.
#[derive(Clone, Copy, Debug)]
struct Member {
    channel: Id,
    role: Role,
    device: DeviceId,
}

impl Host {
    pub fn new(secret: Key, house_rules: Option<String>) -> Self {
        Self {
            secret,
            house_rules,
            votes: Vec::new(),
            endings: BTreeMap::new(),
            past: VecDeque::new(),
            lost_at: BTreeMap::new(),
            members: Vec::new(),
            posted: Bulletin::default(),
            relayed: PerChair::default(),
            noticed_at: 0,
            quit_at: None,
        }
    }

    pub fn hear(&mut self, room: &mut Room, news: NetworkEvent) {
        match (news, room.phase) {
            (NetworkEvent::Listed, Phase::Connecting) => room.open(),
            (NetworkEvent::Unlisted(why), Phase::Connecting) => room.finish(Phase::Failed(why)),
            (NetworkEvent::Lost(_, why), _) if why.is_of_version() => {
                self.announce(room, Notice::Mismatch(why));
            }
            (NetworkEvent::Lost(channel, _), _) => self.dismiss(room, channel),
            (NetworkEvent::Heard(channel, text), _) => {
                let member = self.members.iter().find(|member| member.channel == channel);
                match (member.copied(), serde_json::from_str(&text)) {
                    (None, Ok(ToHost::Enter { role, returning, table })) => {
                        self.answer_door(room, channel, role, returning, table);
                    }
                    (Some(member), Ok(message)) if member.role == Role::Guest => {
                        self.hear_guest(room, member, message);
                    }
                    _ => self.dismiss(room, channel),
                }
            }
            _ => {}
        }
    }

    pub fn obey(&mut self, room: &mut Room, device: DeviceId, command: Command) {
        match command {
            Command::Aside(is) => {
                room.bulletin.whereabouts.entry(device).or_default().is_aside = is;
            }
            Command::Elsewhere(is) => {
                room.bulletin.whereabouts.entry(device).or_default().is_elsewhere = is;
            }
            Command::Claim(name) => self.claim(room, device, name),
            Command::Allow(is_allowed) if device == DeviceId::HOST => {
                self.answer_claim(room, is_allowed);
            }
            Command::Allow(_) => {}
            _ if room.phase != Phase::Playing || !room.bulletin.plays_at(device) => {}
            Command::Propose(lineup) => self.propose(room, device, lineup),
            Command::Decline => self.decline(room, device),
            Command::React(reaction) => {
                if let Some(name) = room.bulletin.speaker(device, room.bulletin.lineup.as_ref()) {
                    self.announce(room, Notice::Said(name, reaction));
                }
            }
        }
    }

    pub fn share(&self, room: &mut Room, party: Party) {
        self.tell_all(room, &ToVisitor::Party(party.clone()));
        room.party = Rc::new(party);
    }

    /// Does whatever has become due, after anything has happened.
    pub fn follow_up(&mut self, room: &mut Room) {
        if room.phase.is_open() {
            room.seen = room.board.out.now;
            self.take_roll(room);
            self.keep_table(room);
            self.count_votes(room);
            room.open();
        }
    }

    /// What visitors cause is passed on by the tick, so a busy one cannot make the host flood.
    pub fn tick(&mut self, room: &mut Room) {
        if self.quit_at.take_if(|&mut at| room.board.out.since(at) >= LINGER).is_some() {
            room.board.close_all();
        }
        let is_old = room.board.out.since(self.noticed_at) >= NOTICE;
        let is_idle = !room.bulletin.has_match;
        let stays = |notice: &Notice| is_idle && matches!(notice, Notice::Quit(_));
        room.bulletin.notice.take_if(|notice| is_old && !stays(notice));
        self.post(room);
        if let Some(preview) = room.table.as_mut().and_then(Replica::new_preview) {
            self.tell_audience(room, &ToVisitor::Preview(preview));
        }
    }

    pub fn post(&mut self, room: &mut Room) {
        if self.posted != room.bulletin {
            self.posted = room.bulletin.clone();
            self.tell_all(room, &ToVisitor::Bulletin(self.posted.clone().into()));
        }
    }

    pub fn quit(&mut self, room: &mut Room) {
        self.tell_all(room, &ToVisitor::Closed);
        self.members.clear();
        room.finish(Phase::Over(Ending::Left));
        // A link can be dead for seconds before that shows.
        if room.bulletin.is_playing() {
            self.quit_at = Some(room.board.out.now);
            room.board.listen(&self.secret, true);
        }
    }

    fn hear_guest(&mut self, room: &mut Room, member: Member, message: ToHost) {
        let seats = room.bulletin.chairs_at(member.device);
        match (message, &mut room.table) {
            (ToHost::Entries(batch), Some(table)) => table::take_in(table, batch, seats),
            (ToHost::Preview(preview), Some(table)) => table.show(preview, seats),
            (ToHost::Entries(_) | ToHost::Preview(_), None) => {}
            (ToHost::Command(command), _) => self.obey(room, member.device, command),
            (ToHost::Leave, _) => {
                self.dismiss(room, member.channel);
                self.release(room, member.device);
            }
            (ToHost::Enter { .. }, _) => self.dismiss(room, member.channel),
        }
    }

    fn take_roll(&mut self, room: &mut Room) {
        let Bulletin { players, whereabouts, observers, claims, .. } = &mut room.bulletin;
        let is_linked =
            |device| device == DeviceId::HOST || self.members.iter().any(|it| it.device == device);
        *observers = self.members.iter().filter(|member| member.role == Role::Observer).count();
        claims.retain(|claim| is_linked(claim.device));
        whereabouts
            .retain(|&device, _| is_linked(device) || players.iter().any(|it| it.device == device));
        for player in players {
            whereabouts.entry(player.device).or_default().is_lost = !is_linked(player.device);
            self.lost_at.entry(player.device).or_insert(room.board.out.now);
        }
        self.lost_at.retain(|device, _| whereabouts.get(device).is_some_and(|it| it.is_lost));
    }

    fn announce(&mut self, room: &mut Room, notice: Notice) {
        (room.bulletin.notice, self.noticed_at) = (Some(notice), room.board.out.now);
    }

    fn dismiss(&mut self, room: &mut Room, channel: Id) {
        self.members.retain(|member| member.channel != channel);
        room.board.hang_up(channel);
    }

    fn tell_all(&self, room: &mut Room, message: &ToVisitor) {
        for member in &self.members {
            room.board.send(member.channel, message);
        }
    }

    fn tell_audience(&self, room: &mut Room, message: &ToVisitor) {
        for member in &self.members {
            if member.may_watch(&room.bulletin) {
                room.board.send(member.channel, message);
            }
        }
    }
}

impl Member {
    fn may_watch(&self, bulletin: &Bulletin) -> bool {
        bulletin.allows_observers || bulletin.plays_at(self.device)
    }
}
