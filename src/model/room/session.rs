//! One tab's part in a room, from the first call to the end.

use super::host::Host;
use super::limits::{PING, SLOW_BROKER};
use super::message::{GuestStatus, Message};
use super::replica::Replica;
use super::secrets::Token;
use super::state::{Room, patience};
use super::switchboard::{NetworkEvent, Switchboard};
use super::visitor::Visitor;
use super::{
    Absence, Command, Effect, Ending, Event, Lineup, MatchView, Millis, Move, Phase, Role,
    RoomCode, Server, View,
};
use crate::model::name::Name;
use crate::model::seat::Seat;

#[derive(Debug)]
pub struct Session {
    pub(super) room: Room,
    pub(super) side: Side,
    /// What the last [`Effect::Save`] covered, and when it was.
    saved: Option<(Milestone, Millis)>,
}

#[derive(Debug)]
pub(super) enum Side {
    Host(Host),
    Visitor(Visitor),
}

/// What must be saved before anyone is told of it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Milestone {
    phase: Phase,
    lineup: Option<u64>,
    progress: Option<(u32, u64)>,
    is_patient: bool,
}

impl Session {
    /// Opens a room, with the `snapshot` of any game whose house rules have been chosen already.
    ///
    /// `entropy` makes its code, its token and the host's own chance.
    pub fn host(
        server: Server,
        lineup: Lineup,
        snapshot: Option<String>,
        allows_observers: bool,
        entropy: [u64; 3],
        now: Millis,
    ) -> Self {
        let [code, token, seed] = entropy;
        let (code, token) = (RoomCode::from_bits(code), Token(token));
        let mut room = Room::new(Switchboard::new(server, now), Role::Host, code, token, seed);
        room.board.listen(&code.broker_name(), token, false);
        room.lineup = Some(lineup);
        room.lay_table(snapshot);
        Self::new(room, Side::Host(Host::new(allows_observers, None)))
    }

    /// Enters a room: to play under `name`, or without one to watch.
    ///
    /// `entropy` makes a token and aliases. Give each try the same token, so that a seat which was
    /// granted just as a try failed can still be had.
    pub fn visit(
        server: Server,
        code: RoomCode,
        name: Option<&Name>,
        entropy: [u64; 2],
        now: Millis,
    ) -> Self {
        let role = if name.is_some() { Role::Guest } else { Role::Observer };
        let [token, seed] = entropy;
        let mut room = Room::new(Switchboard::new(server, now), role, code, Token(token), seed);
        let visitor = Visitor::new(&mut room, name.map_or("", Name::as_str).to_owned());
        Self::new(room, Side::Visitor(visitor))
    }

    pub(super) fn new(room: Room, side: Side) -> Self {
        Self { room, side, saved: None }
    }

    /// Takes in what has happened, and says what to do about it.
    pub fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.step(now, |this| match event {
            Event::Tick => this.tick(),
            Event::Move(_) | Event::Quit if this.is_lingering() => {}
            Event::Quit => this.quit(),
            Event::Move(next) => this.make(next),
            _ => {
                if let Some(news) = this.room.board.handle(event) {
                    this.hear(news);
                }
            }
        })
    }

    /// The same for what the player does outside the game.
    pub fn command(&mut self, command: Command, now: Millis) -> Vec<Effect> {
        self.step(now, |Self { room, side, .. }| {
            if let Command::Aside(is_aside) = command {
                room.is_aside = is_aside;
                room.is_patient |= is_aside;
            }
            match side {
                Side::Host(host) => {
                    host.obey(room, Seat::First, command);
                    // A page that is out of sight may get no further tick.
                    host.post_bulletin(room);
                }
                Side::Visitor(visitor) => visitor.command(room, command),
            }
        })
    }

    /// Whether it is over, but should be kept running so that the guest can be told so.
    pub const fn is_lingering(&self) -> bool {
        matches!(self.side, Side::Host(Host { is_lingering: true, .. }))
    }

    pub fn view(&self) -> View {
        let room = &self.room;
        let (host, visitor) = match &self.side {
            Side::Host(host) => (Some(host), None),
            Side::Visitor(visitor) => (None, Some(visitor)),
        };
        let presence = host.map_or(room.presence, Host::presence);
        let seconds_left = Some(room.wait_left().min(patience(room.is_patient)).div_ceil(1000));
        let absence = if visitor.is_some_and(|visitor| !visitor.is_in()) {
            Some(Absence { seat: Seat::First, seconds_left })
        } else {
            let seconds_left = host.and(seconds_left);
            (presence.guest == GuestStatus::Away)
                .then_some(Absence { seat: Seat::Second, seconds_left })
        };
        View {
            role: room.role,
            code: room.code,
            server: room.board.server.clone(),
            phase: room.phase,
            lineup: room.lineup.clone(),
            bulletin: room.bulletin.clone(),
            absence: absence.filter(|_| room.phase.is_open()),
            last_failure: visitor.and_then(|visitor| visitor.failure),
            observers: presence.observers,
            allows_observers: host.is_some_and(|host| host.allows_observers),
            is_unlisted: host.is_some() && !room.board.is_listed(),
            is_server_slow: room.board.broker_wait().is_some_and(|wait| wait >= SLOW_BROKER),
        }
    }

    pub fn match_view(&self) -> Option<MatchView> {
        Some(self.room.table.as_ref()?.view(self.room.role.seat(), self.room.board.out.now))
    }

    fn step(&mut self, now: Millis, act: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let was_live = self.room.phase.is_live();
        if was_live || self.is_lingering() {
            self.room.board.out.now = now;
            act(self);
        }
        // Saving comes first, so that a reload never forgets what a peer has been told.
        let save = if was_live { self.save_if_due() } else { None };
        save.into_iter().chain(self.room.board.out.effects.drain(..)).collect()
    }

    fn hear(&mut self, news: NetworkEvent) {
        match &mut self.side {
            Side::Host(host) => host.hear(&mut self.room, news),
            Side::Visitor(visitor) => visitor.hear(&mut self.room, news),
        }
    }

    fn tick(&mut self) {
        for news in self.room.board.tick(self.room.phase == Phase::Connecting) {
            self.hear(news);
        }
        let is_running = self.room.phase.is_live() || self.is_lingering();
        match &mut self.side {
            _ if !is_running => {}
            Side::Host(host) => host.tick(&mut self.room),
            Side::Visitor(visitor) => visitor.tick(&mut self.room),
        }
    }

    fn make(&mut self, next: Move) {
        let (seed, room) = (self.room.draw(), &mut self.room);
        let Some(table) = room.table.as_mut().filter(|_| room.phase == Phase::Playing) else {
            return;
        };
        if table.make(next, room.role, seed) {
            let record = table.announcement();
            match &self.side {
                Side::Host(host) => host.tell_all(room, &record),
                Side::Visitor(visitor) => visitor.tell(room, &record),
            }
        }
    }

    fn quit(&mut self) {
        match (&mut self.side, self.room.role) {
            (Side::Host(host), _) => return host.quit(&mut self.room),
            (Side::Visitor(visitor), Role::Guest) => {
                visitor.tell(&mut self.room, &Message::End(Ending::Quit(Seat::Second)));
            }
            (Side::Visitor(_), _) => {}
        }
        self.room.end(Ending::Left);
    }

    fn save_if_due(&mut self) -> Option<Effect> {
        let room = &self.room;
        let milestone = Milestone {
            phase: room.phase,
            lineup: room.lineup.as_ref().map(|lineup| lineup.id),
            progress: room.table.as_ref().map(Replica::progress),
            is_patient: room.is_patient,
        };
        // In between, a save keeps the aim and the time that the other side was last heard.
        let is_fresh = |(last, at)| last == milestone && room.board.out.since(at) < PING;
        if self.saved.is_some_and(is_fresh) {
            return None;
        }
        self.saved = Some((milestone, room.board.out.now));
        Some(Effect::Save(self.save()))
    }
}
