//! Tabs that share a [`Net`] and a clock.

use super::net::Net;
use super::{Effect, Event, Millis};
use crate::model::dice::{Dice, Salt, SeededDice};
use crate::model::game::{Game, Turn};
use crate::model::games::Variant;
use crate::model::hand::Weapon::{self, Paper, Rock, Saw, Spock};
use crate::model::json;
use crate::model::name::tests::name;
use crate::model::room::{self, Command, Lineup, MatchView, Move, Phase, Session};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const OBSERVER: usize = 2;
pub const PLAYERS: [usize; 2] = [HOST, GUEST];
const STEP: Millis = 1_000;

/// A game, and whether both play the computer.
pub type Kind = (Variant, bool);
pub const SAW: Kind = (Variant::Saw, true);
pub const DUEL: Kind = (Variant::Saw, false);
pub const SPOCK: Kind = (Variant::Spock, false);
pub const TICTACTOE: Kind = (Variant::TicTacToe, false);
pub const ARENA: Kind = (Variant::Arena, false);
pub const FAIR_FIGHT: Kind = (Variant::FairFight, false);
pub const DRAFT: Kind = (Variant::Draft, false);

pub struct World {
    pub net: Net,
    pub tabs: Vec<Tab>,
    pub now: Millis,
    pub dice: SeededDice,
}

pub struct Tab {
    pub session: Session,
    pub saved: Option<String>,
    /// A tab that is asleep or closed is told nothing.
    pub is_running: bool,
    /// A hidden tab gets its messages, but no ticks.
    pub has_timers: bool,
}

impl World {
    /// Ada has opened a room.
    pub fn hosting(kind: Kind, seed: u64) -> Self {
        let mut world = Self::about_to_host(kind, seed);
        world.wait(0);
        world
    }

    pub fn about_to_host((game, is_side_by_side): Kind, seed: u64) -> Self {
        let mut world =
            Self { net: Net::default(), tabs: Vec::new(), now: 0, dice: SeededDice::new(seed) };
        let lineup = Lineup { is_side_by_side, ..Lineup::opening(seed, Some(game), name("Ada")) };
        let entropy = [world.seed(), world.seed(), world.seed()];
        world.add(Session::host("localhost".parse().unwrap(), lineup, None, true, entropy, 0));
        world
    }

    /// Ada, Ben and an observer.
    pub fn playing(kind: Kind, seed: u64) -> Self {
        let mut world = Self::hosting(kind, seed);
        for visitor in [Some("Ben"), None] {
            world.knock(visitor);
            world.wait(0);
        }
        world
    }

    pub fn add(&mut self, session: Session) -> usize {
        self.tabs.push(Tab { session, saved: None, is_running: true, has_timers: true });
        self.tabs.len() - 1
    }

    pub fn knock(&mut self, visitor: Option<&str>) -> usize {
        let (host, entropy) = (self.room(HOST), [self.seed(), self.seed()]);
        self.add(Session::visit(
            host.server,
            host.code,
            visitor.map(name).as_ref(),
            entropy,
            self.now,
        ))
    }

    pub fn room(&self, tab: usize) -> room::View {
        self.tabs[tab].session.view()
    }

    pub fn view(&self, tab: usize) -> MatchView {
        self.tabs[tab].session.match_view().unwrap()
    }

    /// All of the match that does not depend on the seat.
    pub fn shared(&self, tab: usize) -> String {
        format!("{:?}", MatchView { seat: None, own_pick: None, ..self.view(tab) })
    }

    pub fn place(&mut self, tab: usize, square: u8) {
        self.tell(tab, Event::Move(Move::Play(square.into())));
    }

    pub fn tell(&mut self, tab: usize, event: Event) {
        let effects = self.tabs[tab].session.handle(event, self.now);
        self.perform(tab, effects);
    }

    pub fn command(&mut self, tab: usize, command: Command) {
        let effects = self.tabs[tab].session.command(command, self.now);
        self.perform(tab, effects);
    }

    pub fn pick(&mut self, tab: usize, weapon: Weapon) -> Salt {
        let salt = self.salt();
        self.tell(tab, Event::Move(Move::Seal(Some(json::to_value(&weapon)), salt)));
        salt
    }

    /// Tries some move, which may well be out of turn. Delivers nothing.
    pub fn try_move(&mut self, tab: usize) {
        let (turn, salt) = (self.view(tab).game.waits_for(), self.salt());
        let dice: &mut dyn Dice = &mut self.dice;
        let next = match turn {
            Turn::Seat(_) => Move::Play(dice.below(28).into()),
            Turn::Both => {
                Move::Seal(dice.choose(&[Rock, Paper, Saw, Spock]).map(json::to_value), salt)
            }
            Turn::Chance | Turn::Nobody => Move::Seal(None, salt),
        };
        self.tell(tab, Event::Move(next));
    }

    pub fn play_out(&mut self) {
        while self.view(HOST).results.is_empty() {
            for tab in PLAYERS {
                self.try_move(tab);
            }
            self.deliver();
        }
    }

    /// Delivers the oldest piece of mail that can be. Says whether there was one.
    pub fn deliver_one(&mut self) -> bool {
        let next = self.net.mail.iter().position(|&(tab, _)| self.tabs[tab].is_running);
        next.map(|index| self.net.mail.remove(index))
            .map(|(tab, event)| self.tell(tab, event))
            .is_some()
    }

    pub fn deliver(&mut self) {
        while self.deliver_one() {}
    }

    pub fn wait(&mut self, time: Millis) {
        let until = self.now + time;
        loop {
            self.net.expire(self.now);
            // Twice, so that what the host relays by the tick arrives as well.
            for tab in (0..self.tabs.len()).chain([HOST]) {
                if self.tabs[tab].is_running && self.tabs[tab].has_timers {
                    self.tell(tab, Event::Tick);
                }
                self.deliver();
            }
            if self.now == until {
                return;
            }
            self.now = until.min(self.now + STEP);
        }
    }

    pub fn close(&mut self, tab: usize) {
        self.net.cut(tab);
        self.tabs[tab].is_running = false;
    }

    /// Loses the tab's links and all that is on its way. Only a socket says that it has closed.
    pub fn cut(&mut self, tab: usize) {
        let sockets = self.net.sockets.iter().filter(|socket| socket.0.0 == tab);
        let news: Vec<_> = sockets.map(|socket| (tab, Event::Closed(socket.0.1))).collect();
        self.net.cut(tab);
        self.net.mail.extend(news);
    }

    pub fn reload(&mut self, tab: usize) {
        self.net.cut(tab);
        let seed = self.seed();
        let Tab { session, saved, is_running, .. } = &mut self.tabs[tab];
        *session = Session::resume(saved.as_ref().unwrap(), "", seed, self.now).unwrap();
        *is_running = true;
    }

    /// Every tab is in the room, with the same game, score and results.
    #[track_caller]
    pub fn assert_agreed(&self) {
        for tab in 0..self.tabs.len() {
            let room = self.room(tab);
            assert_eq!((room.phase, room.absence), (Phase::Playing, None), "tab {tab}");
            assert_eq!(self.shared(tab), self.shared(HOST), "tab {tab}");
        }
    }

    pub fn seed(&mut self) -> u64 {
        u64::from(self.dice.below(u32::MAX)) << 32 | u64::from(self.dice.below(u32::MAX))
    }

    fn salt(&mut self) -> Salt {
        Salt((u128::from(self.seed()) << 64 | u128::from(self.seed())).to_le_bytes())
    }

    fn perform(&mut self, tab: usize, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Save(text) = &effect {
                self.tabs[tab].saved.clone_from(text);
            }
            self.net.perform(tab, effect, self.now);
        }
    }
}
