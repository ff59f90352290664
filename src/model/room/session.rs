//! One tab's part in a room, from the first call to the end.

use serde::{Deserialize, Serialize};

use super::host::Host;
use super::message::Preview;
use super::replica::{Private, Replica};
use super::state::Room;
use super::visitor::Visitor;
use super::{Bulletin, DeviceId, Ending, Lineup, MatchView, Phase, Player, Request, Role, View};
use crate::model::network::limits::PING;
use crate::model::network::{Address, Effect, Endpoint, Event, Key, Millis, NetworkEvent};
use crate::model::{Name, Seat};

/// How often a room in which nothing happens is stored, to show that it is still in use.
const IDLE_SAVE: Millis = 60_000;

#[derive(Debug)]
pub struct Session {
    pub(super) room: Room,
    pub(super) side: Side,
    /// What the last [`Effect::Save`] covered, the aim that it had, and when it was.
    saved: Option<(Milestone, Option<Preview>, Millis)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Side {
    Host(Box<Host>),
    Visitor(Box<Visitor>),
}

/// What a room is opened for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its first name is the host's.
    pub lineup: Lineup,
    /// A snapshot of a game whose house rules have been chosen.
    pub house_rules: Option<String>,
    pub allows_observers: bool,
}

/// What must be saved before anyone is told of it.
#[derive(Debug, PartialEq)]
struct Milestone {
    phase: Phase,
    bulletin: Bulletin,
    table: Option<(u64, usize, Private)>,
    promises: Option<(Option<u64>, Vec<Name>)>,
}

impl Session {
    /// The `seed` makes every secret and salt of this tab's, so it must come from getrandom.
    pub fn host(address: Address, opening: Opening, seed: Key, now: Millis) -> Self {
        let mut room = Room::new(address, Role::Host, seed, now);
        let Opening { lineup, house_rules, allows_observers } = opening;
        let name = lineup.names[Seat::First].clone();
        room.bulletin = Bulletin {
            players: vec![Player { name, device: DeviceId::HOST }],
            lineup: Some(Lineup { id: room.entropy.number(), ..lineup }),
            allows_observers,
            ..Bulletin::default()
        };
        let host = Host::new(room.entropy.key(), house_rules);
        Self::start(room, Side::Host(Box::new(host)))
    }

    /// A guest with no `name` is let in to choose one.
    pub fn visit(address: Address, role: Role, name: Option<Name>, seed: Key, now: Millis) -> Self {
        let room = Room::new(address, role, seed, now);
        Self::start(room, Side::Visitor(Box::new(Visitor::new(name))))
    }

    pub(super) fn start(mut room: Room, mut side: Side) -> Self {
        match &mut side {
            Side::Host(host) => room.board.listen(&host.secret, room.phase.is_open()),
            Side::Visitor(visitor) => visitor.call(&mut room),
        }
        Self { room, side, saved: None }
    }

    pub(super) fn device(&self) -> DeviceId {
        self.visitor().map_or(DeviceId::HOST, Visitor::device)
    }

    const fn visitor(&self) -> Option<&Visitor> {
        if let Side::Visitor(visitor) = &self.side { Some(visitor) } else { None }
    }

    fn step(&mut self, now: Millis, act: impl FnOnce(&mut Self)) -> Vec<Effect> {
        let was_live = self.room.phase.is_live();
        if was_live || self.is_lingering() {
            self.room.board.out.now = now;
            act(self);
            self.follow_up();
        }
        // Saving comes first, so that a reload never forgets what a peer has been told.
        let save = if was_live { self.save_if_due() } else { None };
        save.into_iter().chain(self.room.board.out.effects.drain(..)).collect()
    }

    fn follow_up(&mut self) {
        match &mut self.side {
            Side::Host(host) => host.follow_up(&mut self.room),
            Side::Visitor(visitor) => visitor.follow_up(&mut self.room),
        }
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
        self.follow_up();
        match &mut self.side {
            Side::Host(host) => host.tick(&mut self.room),
            Side::Visitor(visitor) if self.room.phase.is_live() => visitor.tick(&mut self.room),
            Side::Visitor(_) => {}
        }
    }

    fn carry_out(&mut self, request: Request) {
        let Self { room, side, .. } = self;
        match (request, side) {
            _ if !room.phase.is_live() => {}
            (Request::Move(next), _) => {
                if let Some(table) = &mut room.table {
                    table.make(next, &mut room.entropy);
                }
            }
            (Request::Command(command), Side::Host(host)) => {
                host.obey(room, DeviceId::HOST, command);
                host.follow_up(room);
                // A page that is out of sight may get no further tick.
                host.post(room);
            }
            (Request::Command(command), Side::Visitor(visitor)) => visitor.command(room, command),
            (Request::Share(party), Side::Host(host)) => host.share(room, party),
            (Request::Share(_), Side::Visitor(_)) => {}
            (Request::Quit, Side::Host(host)) => host.quit(room),
            (Request::Quit, Side::Visitor(visitor)) => visitor.quit(room),
            (Request::GiveWay, _) => room.finish(Phase::Over(Ending::Replaced)),
        }
    }

    fn save_if_due(&mut self) -> Option<Effect> {
        let Room { phase, bulletin, table, board, .. } = &self.room;
        let aim = table.as_ref().and_then(Replica::preview);
        let progress =
            |it: &Replica| (it.current.id(), it.current.length(), it.private.without_preview());
        let milestone = Milestone {
            phase: *phase,
            bulletin: bulletin.clone(),
            table: table.as_ref().map(progress),
            promises: self.visitor().map(|visitor| (visitor.agreed, visitor.claimed.clone())),
        };
        let is_fresh = self.saved.as_ref().is_some_and(|(last, last_aim, at)| {
            *last == milestone
                && board.out.since(*at) < if *last_aim == aim { IDLE_SAVE } else { PING }
        });
        if is_fresh {
            return None;
        }
        self.saved = Some((milestone, aim, board.out.now));
        Some(Effect::Save(self.save()))
    }
}

impl Endpoint for Session {
    type Request = Request;
    type View = (View, Option<MatchView>);

    fn handle(&mut self, event: Event, now: Millis) -> Vec<Effect> {
        self.step(now, |this| {
            if event == Event::Tick {
                this.tick();
            } else if let Some(news) = this.room.board.handle(event) {
                this.hear(news);
            }
        })
    }

    fn request(&mut self, request: Request, now: Millis) -> Vec<Effect> {
        self.step(now, |this| this.carry_out(request))
    }

    fn view(&self) -> Self::View {
        let (room, visitor) = (&self.room, self.visitor());
        let view = View {
            role: room.role,
            address: room.board.address.clone(),
            device: self.device(),
            life: room.life,
            phase: room.phase,
            bulletin: room.bulletin.clone(),
            party: room.party.clone(),
            results: room.results.clone(),
            is_cut_off: room.phase.is_open() && visitor.is_some_and(|visitor| !visitor.is_in()),
            last_failure: visitor.and_then(|visitor| visitor.failure),
            is_unlisted: visitor.is_none() && !room.board.is_listed(),
            is_server_slow: room.board.is_broker_slow(),
        };
        // The host's screen may be the one that everyone looks at.
        let is_shared = room.role == Role::Host;
        (view, room.table.as_ref().map(|table| table.view(is_shared, room.board.out.now)))
    }

    fn address(&self) -> &Address {
        &self.room.board.address
    }

    fn is_lingering(&self) -> bool {
        matches!(&self.side, Side::Host(host) if host.quit_at.is_some())
    }
}
