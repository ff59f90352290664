//! Whole evenings on a bad network, with any device dying at any step.

use std::collections::BTreeMap;

use super::world::{
    ARENA, DRAFT, DUEL, FAIR_FIGHT, HOST, Kind, NAMES, NINE_BALL, SAW, SPOCK, TICTACTOE, World,
};
use crate::model::evening::{Action, Format, Plan};
use crate::model::household::{Change, Household, Stamped};
use crate::model::name::tests::name;
use crate::model::network::Event;
use crate::model::results::{ResultId, Side};
use crate::model::room::{Command, Party, Request};
use crate::model::{Dice, Lineup, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mishap {
    Lost,
    Late,
    Repeated,
    Cut,
    Died,
    HostDied,
    BrokerRestarted,
}

struct Evening {
    world: World,
    /// The host's, which outlasts its tab.
    household: Household,
    mishaps: BTreeMap<Mishap, usize>,
}

impl Evening {
    fn new(kind: Kind, players: usize, seed: u64) -> Self {
        let mut world = World::gathered(kind, players, seed);
        world.visit(None);
        Self { world, household: Household::default(), mishaps: BTreeMap::new() }
    }

    fn change(&mut self, id: u64, change: Change) {
        let _ = self.household.apply(Stamped { id: ResultId::new(id), at: 0, change });
    }

    /// Makes one thing happen, to the network or at some device.
    fn stir(&mut self, wanted: &Lineup) {
        let world = &mut self.world;
        let count = u32::try_from(world.tabs.len()).unwrap();
        let (tab, lot) = (world.dice.below(count) as usize, world.dice.below(100));
        let texts: Vec<_> = (0..world.net.mail.len())
            .filter(|&at| matches!(world.net.mail[at].1, Event::Text(..)))
            .collect();
        let text = (&mut world.dice as &mut dyn Dice).choose(&texts).copied();
        let mishap = match (lot, text) {
            (0, _) => {
                world.cut(tab);
                Mishap::Cut
            }
            (1 | 2, _) => {
                let tab = if lot == 1 { HOST } else { tab };
                world.close(tab);
                let absence = world.dice.below(12_000);
                world.wait(absence.into());
                world.reload(tab);
                if tab == HOST { Mishap::HostDied } else { Mishap::Died }
            }
            (3, _) => {
                world.net.drop_sockets(|_| true);
                Mishap::BrokerRestarted
            }
            (4..7, Some(at)) => {
                world.net.mail.remove(at);
                Mishap::Lost
            }
            (7..10, Some(at)) => {
                let late = world.net.mail.remove(at);
                world.net.mail.push(late);
                Mishap::Late
            }
            (10..16, Some(at)) => {
                let copy = world.net.mail[at].clone();
                world.net.mail.push(copy);
                Mishap::Repeated
            }
            (16..26, _) => return world.wait(2_000),
            (26..55, _) => return (0..lot % 8).for_each(|_| _ = world.deliver_one()),
            _ => return (tab..world.tabs.len()).for_each(|tab| act(world, tab, wanted)),
        };
        *self.mishaps.entry(mishap).or_default() += 1;
    }

    /// Until the host has the result. The others may hear of it only during a later match.
    fn play(&mut self, wanted: &Lineup) {
        let is_over = (0..20_000).any(|_| {
            self.stir(wanted);
            self.world.room(HOST).lineup() == Some(wanted)
                && !self.world.view(HOST).results.is_empty()
        });
        assert!(is_over, "stuck at {:?}", self.world.room(HOST).bulletin);
        for (id, finished) in self.world.room(HOST).results.iter() {
            self.change(id.widened(), Change::Finish(finished.clone()));
        }
        self.share();
    }

    fn share(&mut self) {
        let party = Party::of(&self.household, &self.world.room(HOST));
        self.world.ask(HOST, Request::Share(party));
    }

    /// Once the network has healed, each device has just its own results, and the host has them all.
    fn assert_counted(&mut self, count: usize) {
        self.share();
        self.world.wait(30_000);
        self.world.assert_agreed();
        let host = self.world.room(HOST);
        assert_eq!(host.results.len(), count);
        for tab in 1..self.world.tabs.len() {
            let room = self.world.room(tab);
            let took_part = |sides: &[Side]| {
                room.bulletin
                    .names_at(room.device)
                    .any(|it| sides.contains(&Side::Named(it.clone())))
            };
            let own: Vec<_> = host.results.iter().filter(|(_, it)| took_part(&it.sides)).collect();
            let kept: Vec<_> = room.results.iter().filter(|(_, it)| took_part(&it.sides)).collect();
            assert_eq!(kept, own, "tab {tab}");
            assert!(room.results.iter().all(|result| host.results.contains(result)), "tab {tab}");
            assert_eq!(json::to_string(&*room.party), json::to_string(&*host.party), "tab {tab}");
        }
    }
}

/// What a player would do, from what their own screen shows.
fn act(world: &mut World, tab: usize, wanted: &Lineup) {
    let room = world.room(tab);
    let proposal = room.bulletin.proposal.as_ref().filter(|it| it.lineup == *wanted);
    let is_asked =
        proposal.map_or(tab == HOST, |it| it.awaited.iter().any(|name| room.is_here(name)));
    if room.lineup() == Some(wanted) {
        world.try_move(tab);
    } else if is_asked {
        world.command(tab, Command::Propose(wanted.clone()));
    }
}

#[test]
fn evenings_of_two_to_eight_end_alike_everywhere_and_each_result_counts_once() {
    let kinds = [DUEL, SPOCK, TICTACTOE, ARENA, DRAFT, NINE_BALL];
    let mut mishaps = BTreeMap::<_, usize>::new();
    for (seed, players) in (0..28).zip((2..=8).cycle()) {
        let mut evening = Evening::new(DUEL, players, seed);
        for (id, player) in (1..).zip(&NAMES[..players]) {
            evening.change(id << 11, Change::Add(name(player)));
        }
        let people = evening.household.people.all().iter().map(|person| person.id).collect();
        let games = kinds.iter().cycle().skip(players).take(4).map(|kind| kind.0).collect();
        let format = if players > 5 { Format::Knockout } else { Format::RoundRobin };
        evening.change(100 << 11, Change::Begin(Plan { players: people, games, format }));
        let mut matches = 0;
        while let Some(fixture) = evening.household.evening.as_ref().unwrap().next() {
            let names = [0, 1]
                .map(|index| fixture.players[index])
                .map(|id| evening.household.people.get(id).unwrap().name.as_str());
            let (wanted, id) =
                (evening.world.lineup((fixture.game, false), names), evening.world.seed());
            evening.change(id, Change::Evening(Action::Seat));
            evening.play(&wanted);
            matches += 1;
        }
        evening.assert_counted(matches);
        assert_eq!(evening.household.log().len(), matches);
        for (mishap, count) in evening.mishaps {
            *mishaps.entry(mishap).or_default() += count;
        }
    }
    assert!(mishaps.len() == 7 && mishaps.values().all(|&count| count > 100), "{mishaps:?}");
}

#[test]
fn every_kind_of_game_ends_alike_everywhere() {
    for (kind, games) in [
        (SAW, 100),
        (DUEL, 100),
        (SPOCK, 100),
        (TICTACTOE, 100),
        (ARENA, 100),
        (FAIR_FIGHT, 10),
        (DRAFT, 10),
        (NINE_BALL, 30),
    ] {
        for seed in 0..games {
            let mut evening = Evening::new(DUEL, 3, seed);
            let wanted = evening
                .world
                .lineup(kind, if seed % 2 == 0 { ["Ben", "Ada"] } else { ["Ben", "Cy"] });
            evening.play(&wanted);
            evening.assert_counted(if kind == SAW { 2 } else { 1 });
        }
    }
}
