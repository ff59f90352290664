//! Games of more than two, which a room carries as it does any other.

use super::world::{DUEL, GUEST, HOST, NAMES, World};
use crate::model::aids::Aids;
use crate::model::games::Variant;
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::household::{Change, Household};
use crate::model::name::tests::name;
use crate::model::people::Edit;
use crate::model::results::Side;
use crate::model::room::{Command, Move, Party, Request};
use crate::model::{Chair, Level, Lineup, Seating, Way};

/// So many `players`, each at their own tab, agree to play with these computers.
fn playing(game: Variant, players: usize, computers: &[Level], way: Option<Way>) -> World {
    let mut world = World::gathered(DUEL, players, 1);
    agree(&mut world, &lineup(game, players, computers, way), players);
    assert_eq!(world.room(HOST).lineup().unwrap().names.len(), players + computers.len());
    world
}

fn lineup(game: Variant, players: usize, computers: &[Level], way: Option<Way>) -> Lineup {
    let people = NAMES[..players].iter().map(|it| Side::Named(name(it)));
    let sides: Vec<_> = people.chain(computers.iter().map(|&it| Side::Computer(it))).collect();
    Seating { way, ..Seating::of(game, &sides).unwrap() }.lineup(7)
}

fn agree(world: &mut World, lineup: &Lineup, players: usize) {
    for tab in 0..players {
        world.say(tab, Command::Propose(lineup.clone()));
    }
}

#[test]
fn every_group_game_ends_the_same_at_every_device_and_is_played_again() {
    let games = [
        (Variant::Saw, 8, &[][..], Some(Way::FiveRounds)),
        (
            Variant::Spock,
            3,
            &[Level::MindReader, Level::Random, Level::Random],
            Some(Way::LastStanding),
        ),
        (Variant::Killer, 5, &[], None),
        (Variant::Killer, 2, &[Level::Easy], None),
        (Variant::NineBall, 4, &[], Some(Way::AlternateShots)),
    ];
    for (game, players, computers, way) in games {
        let mut world = playing(game, players, computers, way);
        for count in 1..=2 {
            world.try_move(GUEST);
            world.reload(GUEST);
            world.wait(2_000);
            world.play_out();
            world.wait(0);
            world.assert_agreed();
            for tab in 0..players {
                let results = world.room(tab).results;
                assert_eq!((results.len(), world.view(tab).cheat), (count, None), "{game:?}");
                assert!(results[0].1.ranking.is_some() && results == world.room(HOST).results);
            }
            (0..players).for_each(|tab| world.make(tab, Move::Again));
            world.wait(0);
        }
    }
}

#[test]
fn no_pick_is_sent_until_the_last_is_locked_in() {
    let mut world = playing(Variant::Saw, 5, &[], None);
    let has_leaked = |world: &World| world.net.said.iter().any(|(_, text)| text.contains("paper"));
    (0..4).for_each(|tab| world.pick(tab, Paper));
    world.wait(1_000);
    assert!(!has_leaked(&world));
    world.pick(4, Rock);
    world.wait(0);
    assert!(has_leaked(&world));
    world.assert_agreed();
}

#[test]
fn a_lineup_that_its_game_does_not_seat_is_not_proposed() {
    let mut world = World::gathered(DUEL, 4, 1);
    let four = lineup(Variant::Killer, 4, &[], None);
    for game in [Variant::Cutthroat, Variant::TicTacToe] {
        world.say(GUEST, Command::Propose(Lineup { game: Some(game), ..four.clone() }));
        assert_eq!(world.room(HOST).bulletin.proposal, None);
    }
}

#[test]
fn everyone_plays_with_the_aids_that_they_have_at_the_host() {
    let (mut world, mut household) = (World::gathered(DUEL, 3, 1), Household::default());
    household.make(Change::Add(name("Ben"))).unwrap();
    let aids = Aids::default().with_start(2);
    household.make(Change::Edit(household.people.all()[0].id, Edit::Aids(aids))).unwrap();
    let party = Party::of(&household, &world.room(HOST));
    world.ask(HOST, Request::Share(party));
    agree(&mut world, &lineup(Variant::Killer, 3, &[], None), 3);
    world.assert_agreed();
    let lives = world.series(2).game().ledger().turns.lives;
    assert!(Chair::among(3).map(|chair| lives[chair]).eq([3, 5, 3]));
    world.play_out();
    assert!(world.room(HOST).results[0].1.has_aids);
}

#[test]
fn a_group_plays_on_when_one_quits_unless_a_secret_has_gone_with_them() {
    for has_picked in [false, true] {
        let mut world = playing(Variant::Saw, 3, &[], None);
        if has_picked {
            world.pick(2, Rock);
        }
        world.ask(2, Request::Quit);
        world.wait(0);
        assert_eq!(world.room(GUEST).bulletin.has_match, !has_picked);
        if !has_picked {
            world.play_out();
            assert_eq!((world.room(GUEST).results.len(), world.view(GUEST).cheat), (1, None));
        }
    }
}
