//! Tabs that share a [`Net`] and a clock.

use parlour::model::Model;
use parlour::model::games::billiards::flow::{Aim, Move, NAME_RULE, Play, Series, Terms};
use parlour::model::games::billiards::rules::Action;
use parlour::model::room::{self, Effect, Lineup, MatchView, Millis, Phase, Server, View};
use parlour::model::seat::Seat;

use serde_json::{Value, json};

use super::net::Net;
use super::{Event, Session};
use crate::billiards::Chance;
use crate::billiards::rules::{NINE_BALL, next_action};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const OBSERVER: usize = 2;
const STEP: Millis = 250;

#[derive(Default)]
pub struct World {
    pub net: Net,
    pub tabs: Vec<Tab>,
    pub now: Millis,
    seeds: u64,
}

pub struct Tab {
    pub session: Session,
    pub saved: Option<String>,
    /// A tab that is asleep or closed is told nothing.
    pub is_running: bool,
}

pub fn server() -> Server {
    "127.0.0.1:9000".parse().unwrap()
}

/// Always with the same code.
pub fn host(terms: &Terms, allows_observers: bool, token: u64, now: Millis) -> Session {
    let (game, name) = (terms.options.kind.logged_as(), terms.name(Seat::First));
    let lineup = Lineup { starter: terms.breaker, ..Lineup::opening(1, Some(game), name) };
    let snapshot = terms.rack_for(&lineup, 12).map(|series| series.snapshot());
    Session::host(server(), lineup, snapshot, allows_observers, [0x1234_5678_9abc, token, 12], now)
}

impl World {
    /// Ada has asked for a room, for nine-ball.
    pub fn hosting(breaker: Seat, allows_observers: bool) -> Self {
        let options = NINE_BALL;
        let mut terms = Terms { options, breaker, ..Terms::default() };
        terms.players[0].name = NAME_RULE.parse("Ada").unwrap();
        let mut world = Self::default();
        world.add(host(&terms, allows_observers, 11, 0));
        world
    }

    /// Ada, Ben and an observer, waiting for the break.
    pub fn playing(breaker: Seat) -> Self {
        let mut world = Self::hosting(breaker, true);
        world.wait(0);
        world.visit(Some("Ben"));
        world.visit(None);
        world.assert_agreed();
        world
    }

    pub fn add(&mut self, session: Session) -> usize {
        self.tabs.push(Tab { session, saved: None, is_running: true });
        self.tabs.len() - 1
    }

    /// A new tab that has yet to make its first move.
    pub fn knock(&mut self, name: Option<&str>) -> usize {
        let name = name.map(|name| NAME_RULE.parse(name).unwrap());
        let entropy = [self.seed(), self.seed()];
        self.add(Session::visit(server(), self.view(HOST).code, name.as_ref(), entropy, self.now))
    }

    pub fn visit(&mut self, name: Option<&str>) -> usize {
        let tab = self.knock(name);
        self.wait(0);
        tab
    }

    pub fn view(&self, tab: usize) -> View {
        self.tabs[tab].session.view()
    }

    pub fn match_view(&self, tab: usize) -> MatchView {
        self.tabs[tab].session.match_view().unwrap()
    }

    pub fn series(&self, tab: usize) -> Series {
        self.match_view(tab).game.get::<Series>().unwrap().clone()
    }

    /// The shot that `tab` has after `moves`, as a match takes it.
    pub fn shot_after(&self, tab: usize, moves: &[Move]) -> Value {
        let mut series = self.series(tab);
        for &next in moves {
            series.apply(next).unwrap();
        }
        json!(Play::shot(&series))
    }

    pub fn tell(&mut self, tab: usize, event: Event) {
        for effect in self.tabs[tab].session.handle(event, self.now) {
            if let Effect::Save(text) = &effect {
                self.tabs[tab].saved.clone_from(text);
            }
            self.net.perform(tab, effect, self.now);
        }
    }

    /// Delivers the oldest piece of mail that can be. Says whether there was one.
    pub fn deliver_one(&mut self) -> bool {
        let next = self.net.mail.iter().position(|&(tab, _)| self.tabs[tab].is_running);
        let Some((tab, event)) = next.map(|index| self.net.mail.remove(index)) else {
            return false;
        };
        self.tell(tab, event);
        true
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
                if self.tabs[tab].is_running {
                    self.tell(tab, Event::Tick);
                    self.deliver();
                }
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

    pub fn reload(&mut self, tab: usize) {
        self.net.cut(tab);
        let (saved, seed) = (self.tabs[tab].saved.clone(), self.seed());
        let session = Session::resume(saved.as_ref().unwrap(), "", seed, self.now).unwrap();
        self.tabs[tab] = Tab { session, saved, is_running: true };
    }

    /// Has `tab` make a lawful play by its own table, and delivers nothing. Gives the play.
    pub fn play_as(&mut self, tab: usize, chance: &mut Chance) -> Play {
        let mut series = self.series(tab);
        let play = loop {
            let next = match next_action(series.game(), chance) {
                Action::Shoot { stroke, call } => {
                    series.apply(Move::Show(Aim::announcing(stroke, call))).unwrap();
                    Move::Strike
                }
                other => Move::Play(other),
            };
            match Play::of(next, &series) {
                Some(play) => break play,
                None => series.apply(next).unwrap(),
            }
        };
        self.tell(tab, Event::Move(room::Move::Play(json!(play))));
        play
    }

    pub fn play(&mut self, chance: &mut Chance) {
        self.play_as(self.series(HOST).game().position().shooter as usize, chance);
        self.wait(STEP);
    }

    pub fn play_out(&mut self, chance: &mut Chance) {
        let is_over = (0..500).any(|_| {
            self.play(chance);
            self.series(HOST).winner().is_some()
        });
        assert!(is_over);
    }

    /// Every running tab is in the room, with the host's table.
    #[track_caller]
    pub fn assert_agreed(&self) {
        for tab in (0..self.tabs.len()).filter(|&tab| self.tabs[tab].is_running) {
            let view = self.view(tab);
            assert_eq!((view.phase, view.absence), (Phase::Playing, None), "tab {tab}");
            assert_eq!(self.series(tab).snapshot(), self.series(HOST).snapshot(), "tab {tab}");
        }
    }

    fn seed(&mut self) -> u64 {
        self.seeds += 1;
        0xface_0000 + self.seeds
    }
}
