//! A room's tabs, and what their players do.

use std::ops::{Deref, DerefMut};

use crate::model::games::Variant;
use crate::model::games::billiards::flow::{self, Play, Series};
use crate::model::games::billiards::physics::Stroke;
use crate::model::games::billiards::rules::Action;
use crate::model::hand::Weapon::{self, Paper, Rock, Saw, Spock};
use crate::model::name::tests::name;
use crate::model::network::simulation::{ADDRESS, Simulation, key};
use crate::model::network::{Endpoint, Key};
use crate::model::room::{Command, MatchView, Move, Opening, Phase, Request, Role, Session, View};
use crate::model::{Dice, Game, Lineup, SeededDice, Turn, json};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const OBSERVER: usize = 2;
pub const PLAYERS: [usize; 2] = [HOST, GUEST];
pub const NAMES: [&str; 8] = ["Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

/// A game, and whether both play the computer.
pub type Kind = (Variant, bool);
pub const SAW: Kind = (Variant::Saw, true);
pub const DUEL: Kind = (Variant::Saw, false);
pub const SPOCK: Kind = (Variant::Spock, false);
pub const TICTACTOE: Kind = (Variant::TicTacToe, false);
pub const ARENA: Kind = (Variant::Arena, false);
pub const FAIR_FIGHT: Kind = (Variant::FairFight, false);
pub const DRAFT: Kind = (Variant::Draft, false);
pub const NINE_BALL: Kind = (Variant::NineBall, false);

pub struct World {
    simulation: Simulation<Session>,
    pub dice: SeededDice,
}

pub fn opening((game, is_side_by_side): Kind) -> Opening {
    let lineup = Lineup { is_side_by_side, ..Lineup::opening(0, Some(game), name("Ada")) };
    Opening { lineup, house_rules: None, allows_observers: true }
}

impl World {
    pub fn empty(seed: u64) -> Self {
        Self { simulation: Simulation::new(), dice: SeededDice::new(seed) }
    }

    pub fn about_to_host(opening: Opening, seed: u64) -> Self {
        let mut world = Self::empty(seed);
        let seed = world.key();
        world.add(Session::host(ADDRESS.clone(), opening, seed, 0));
        world
    }

    /// Ada has opened a room.
    pub fn hosting(kind: Kind, seed: u64) -> Self {
        let mut world = Self::about_to_host(opening(kind), seed);
        world.wait(0);
        world
    }

    /// Ada, Ben and an observer.
    pub fn playing(kind: Kind, seed: u64) -> Self {
        let mut world = Self::gathered(kind, 2, seed);
        world.visit(None);
        world
    }

    /// So many of the [`NAMES`], each at the tab of that number. The first two are playing.
    pub fn gathered(kind: Kind, players: usize, seed: u64) -> Self {
        let mut world = Self::hosting(kind, seed);
        for &player in &NAMES[1..players] {
            world.visit(Some(player));
        }
        world
    }

    /// To play under a name, or else to watch.
    pub fn knock(&mut self, visitor: Option<&str>) -> usize {
        self.knock_as(if visitor.is_some() { Role::Guest } else { Role::Observer }, visitor)
    }

    pub fn knock_as(&mut self, role: Role, visitor: Option<&str>) -> usize {
        let (address, seed, now) = (self.room(HOST).address, self.key(), self.now);
        self.add(Session::visit(address, role, visitor.map(name), seed, now))
    }

    pub fn visit(&mut self, visitor: Option<&str>) -> usize {
        let tab = self.knock(visitor);
        self.wait(0);
        tab
    }

    pub fn room(&self, tab: usize) -> View {
        self.tabs[tab].endpoint.view().0
    }

    pub fn view(&self, tab: usize) -> MatchView {
        self.tabs[tab].endpoint.view().1.unwrap()
    }

    pub fn series(&self, tab: usize) -> Series {
        self.view(tab).game.get::<Series>().unwrap().clone()
    }

    /// All of the match that does not depend on the seat.
    pub fn shared(&self, tab: usize) -> String {
        let view = self.view(tab);
        let game = view.game.snapshot().unwrap_or_else(|| format!("{:?}", view.game));
        format!(
            "{game} {:?}",
            (view.id, view.score, view.is_sealed, view.cheat, view.wants_again, view.results)
        )
    }

    pub fn make(&mut self, tab: usize, next: Move) {
        self.ask(tab, Request::Move(next));
    }

    pub fn place(&mut self, tab: usize, square: u8) {
        self.make(tab, Move::Play(square.into()));
    }

    pub fn pick(&mut self, tab: usize, weapon: Weapon) {
        self.make(tab, Move::Pick(json::to_value(&weapon)));
    }

    pub fn command(&mut self, tab: usize, command: Command) {
        self.ask(tab, Request::Command(command));
    }

    /// The same, and waits until everyone has heard what came of it.
    pub fn say(&mut self, tab: usize, command: Command) {
        self.command(tab, command);
        self.wait(0);
    }

    pub fn lineup(&mut self, (game, is_side_by_side): Kind, names: [&str; 2]) -> Lineup {
        Lineup {
            is_side_by_side,
            names: names.map(name).into(),
            ..Lineup::opening(self.seed(), Some(game), name("Ada"))
        }
    }

    /// Sends `text` on each of the tab's channels, behind its session's back.
    pub fn forge(&mut self, tab: usize, text: &str) {
        self.tabs[tab].endpoint.room.board.forge(text);
        // A move that no game allows, so that the session hands over its effects.
        self.ask(tab, Request::Move(Move::Play(serde_json::Value::Null)));
    }

    /// Tries some move, which may well be out of turn. Delivers nothing.
    pub fn try_move(&mut self, tab: usize) {
        let Some(view) = self.tabs[tab].endpoint.view().1 else { return };
        let dice: &mut dyn Dice = &mut self.dice;
        let next = match (view.game.waits_for(), view.game.get::<Series>()) {
            (Turn::Chair(_), Some(series)) if view.is_own_turn() => {
                Move::Play(json::to_value(&some_play(series, dice)))
            }
            (Turn::Picks(_), _) => {
                Move::Pick(json::to_value(&dice.choose(&[Rock, Paper, Saw, Spock])))
            }
            _ => Move::Play(dice.below(28).into()),
        };
        self.make(tab, next);
    }

    pub fn play_out(&mut self) {
        self.deliver();
        let is_over = (0..1_000).any(|_| {
            for tab in 0..self.tabs.len() {
                self.try_move(tab);
            }
            self.deliver();
            !self.view(HOST).results.is_empty()
        });
        assert!(is_over);
    }

    pub fn reload(&mut self, tab: usize) {
        self.net.cut(tab);
        let (seed, now) = (self.key(), self.now);
        let tab = &mut self.tabs[tab];
        (tab.endpoint, tab.is_running) =
            (Session::resume(tab.saved.as_ref().unwrap(), "", seed, now).unwrap(), true);
    }

    /// Every running tab is in the room, with the same players, game, score and results.
    #[track_caller]
    pub fn assert_agreed(&self) {
        for tab in (0..self.tabs.len()).filter(|&tab| self.tabs[tab].is_running) {
            let room = self.room(tab);
            assert_eq!((room.phase, room.is_cut_off), (Phase::Playing, false), "tab {tab}");
            assert_eq!(room.bulletin, self.room(HOST).bulletin, "tab {tab}");
            assert_eq!(self.shared(tab), self.shared(HOST), "tab {tab}");
        }
    }

    pub fn seed(&mut self) -> u64 {
        u64::from(self.dice.below(u32::MAX)) << 32 | u64::from(self.dice.below(u32::MAX))
    }

    pub fn key(&mut self) -> Key {
        key(self.seed())
    }
}

/// A shot in some direction, an answer to any question, and after a few turns fouls that lose.
fn some_play(series: &Series, dice: &mut dyn Dice) -> Play {
    let mut aimed = series.clone();
    let next = if let Some(&choice) = dice.choose(series.game().choices()) {
        flow::Move::Play(Action::Choose { choice, seed: 0 })
    } else {
        let (direction, is_feeble) = (series.aim().stroke.direction, series.turn() % 12 >= 4);
        let stroke = Stroke::level(
            direction + f64::from(dice.below(100)) / 1_000.0,
            if is_feeble { 0.1 } else { 6.0 },
        );
        aimed.apply(flow::Move::Show(flow::Aim { stroke, ..series.aim() })).unwrap();
        flow::Move::Strike
    };
    Play::of(next, &aimed).unwrap()
}

impl Deref for World {
    type Target = Simulation<Session>;

    fn deref(&self) -> &Self::Target {
        &self.simulation
    }
}

impl DerefMut for World {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.simulation
    }
}
