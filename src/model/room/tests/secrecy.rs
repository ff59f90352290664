//! What each side can learn early, and what a dishonest one can gain.

use std::collections::BTreeSet;

use super::Event;
use super::world::{ARENA, DUEL, GUEST, HOST, OBSERVER, PLAYERS, SAW, SPOCK, TICTACTOE, World};
use crate::model::dice::Salt;
use crate::model::game::Game;
use crate::model::games::saw::{self, TABLE};
use crate::model::hand::Weapon::{self, Paper, Rock};
use crate::model::json;
use crate::model::room::Move;
use crate::model::room::{Ending, Phase};
use crate::model::seat::Seat;

const ORDERS: [[usize; 2]; 2] = [[HOST, GUEST], [GUEST, HOST]];

fn record(world: &World, tab: usize) -> String {
    world.tabs[tab].session.room.table.as_ref().unwrap().announcement().write()
}

/// Both are locked in, and only `honest` has opened. Gives the record that `rogue` would send next.
fn about_to_open(world: &mut World, [honest, rogue]: [usize; 2]) -> String {
    world.pick(rogue, Rock);
    world.deliver();
    world.pick(honest, Paper);
    world.tabs[honest].is_running = false;
    world.deliver();
    world.net.mail.retain(|&(to, _)| to != honest);
    (world.tabs[honest].is_running, world.tabs[rogue].is_running) = (true, false);
    record(world, rogue)
}

#[test]
fn nothing_that_is_sent_or_stored_elsewhere_gives_a_pick_away_before_both_are_in() {
    for (kind, [early, late]) in
        [SAW, DUEL, SPOCK].into_iter().flat_map(|kind| ORDERS.map(|it| (kind, it)))
    {
        let [with_rock, with_paper] = [Rock, Paper].map(|weapon| {
            let mut world = World::playing(kind, 1);
            let salt = hex::encode(world.pick(early, weapon).0);
            world.reload(late);
            world.wait(10_000);
            assert!(world.view(late).is_sealed[early]);
            let stored = [late, OBSERVER].map(|tab| world.tabs[tab].saved.clone().unwrap());
            let seen = world
                .net
                .said
                .iter()
                .map(|said| said.1.clone())
                .chain(stored)
                .collect::<Vec<_>>()
                .join("\n");
            assert!(!seen.contains(&salt) && !seen.contains(weapon.token()), "{seen}");

            world.pick(late, Rock);
            world.deliver();
            assert!(world.net.said.iter().any(|said| said.1.contains(&salt)));
            seen
        });
        // All else being equal, the two differ only in a hash.
        let without_hashes = |text: &str| text.replace(|it: char| it.is_ascii_hexdigit(), "#");
        assert_ne!(with_rock, with_paper);
        assert_eq!(without_hashes(&with_rock), without_hashes(&with_paper));
    }
}

#[test]
fn either_salt_alone_changes_the_computers_pick_and_the_dice() {
    for [fixed, free] in ORDERS {
        let board = |kind, weapon: Option<Weapon>, salt| {
            let mut world = World::playing(kind, 1);
            for (tab, salt) in [(fixed, 0), (free, salt)] {
                world.tell(
                    tab,
                    Event::Move(Move::Seal(weapon.map(|it| json::to_value(&it)), Salt([salt; 16]))),
                );
            }
            world.deliver();
            world.view(OBSERVER).game
        };
        let computer = |salt| {
            let game = board(SAW, Some(Rock), salt);
            game.get::<saw::Rounds>().unwrap().revealed()[0].computer.token()
        };
        assert_eq!((0..30).map(computer).collect::<BTreeSet<_>>().len(), TABLE.weapons.len());
        let [one, other] = [1, 2].map(|salt| format!("{:?}", board(ARENA, None, salt)));
        assert_ne!(one, other);
    }
}

#[test]
fn a_reveal_that_does_not_match_is_named_and_counts_for_nobody() {
    for order @ [honest, rogue] in ORDERS {
        let mut world = World::playing(DUEL, 1);
        let lie = about_to_open(&mut world, order).replace("rock", "scissors");
        world.net.forge(rogue, &lie);
        world.deliver();
        for tab in [honest, OBSERVER].into_iter().take(if rogue == HOST { 1 } else { 2 }) {
            let view = world.view(tab);
            assert_eq!(
                (view.cheat, view.game.rounds(Seat::First)),
                (Some(Seat::BOTH[rogue]), vec![])
            );
        }
        world.pick(honest, Rock);
        world.reload(honest);
        assert_eq!(
            (world.view(honest).cheat, world.view(honest).results),
            (Some(Seat::BOTH[rogue]), vec![])
        );
    }
}

#[test]
fn a_reveal_that_never_comes_is_named_and_counts_for_nobody() {
    for order @ [honest, rogue] in ORDERS {
        let mut world = World::playing(DUEL, 1);
        about_to_open(&mut world, order);
        world.wait(4_000);
        assert!(!world.view(honest).is_overdue);
        world.wait(2_000);
        assert!(world.view(honest).is_overdue);
        world.wait(120_000);
        let (seat, view) = (Seat::BOTH[rogue], world.view(honest));
        assert_eq!(world.room(honest).phase, Phase::Over(Ending::Gone(seat)));
        assert_eq!((view.withholder, view.results), (Some(seat), vec![]));
    }
}

#[test]
fn a_seal_cannot_be_swapped_once_the_other_pick_is_known() {
    for [honest, rogue] in ORDERS {
        // A record that is sound in itself, from a world in which the rogue picked otherwise.
        let [mut world, mut other] = [(); 2].map(|()| World::playing(DUEL, 1));
        world.pick(rogue, Rock);
        other.pick(rogue, Paper);
        world.deliver();
        world.net.forge(rogue, &record(&other, rogue));
        world.deliver();
        assert_eq!(world.view(honest).cheat, Some(Seat::BOTH[rogue]));
    }
}

#[test]
fn a_copied_seal_does_not_open() {
    let mut world = World::playing(DUEL, 1);
    world.tabs[GUEST].is_running = false;
    world.pick(HOST, Rock);
    for _ in ["the seal", "the secret"] {
        let own = record(&world, HOST);
        let entry = &own[own.rfind("[\"first\"").unwrap()..own.len() - 3];
        let copy = format!("{},{}]}}}}", &own[..own.len() - 3], entry.replace("first", "second"));
        world.net.forge(GUEST, &copy);
        world.deliver();
    }
    assert_eq!(world.view(HOST).cheat, Some(Seat::Second));
}

#[test]
fn junk_and_moves_out_of_turn_cost_the_channel_and_change_nothing() {
    let mut world = World::playing(TICTACTOE, 1);
    let before = world.shared(HOST);
    let with = |entries: &str| record(&world, HOST).replace("[]", entries);
    let attempts = [
        (GUEST, with(r#"[["second",{"move":5}]]"#)),
        (GUEST, with(r#"[["first",{"move":5}]]"#)),
        (GUEST, with(r#"[["second","again"]]"#)),
        (GUEST, with("[]").replace(r#""games":0"#, r#""games":1"#)),
        (GUEST, r#"{"record":{}}"#.to_owned()),
        (GUEST, "differs".to_owned()),
        (GUEST, "x".repeat(20_000)),
        (OBSERVER, with(r#"[["first",{"move":5}]]"#)),
        (OBSERVER, r#"{"command":{"react":"wow"}}"#.to_owned()),
        (HOST, with(r#"[["first",{"move":0}]]"#)),
    ];
    for (sender, text) in attempts {
        world.net.forge(sender, &text);
        world.deliver();
        assert!(!world.net.has_channel(sender), "{text}");
        world.wait(2_000);
        world.assert_agreed();
        assert_eq!(world.shared(HOST), before, "{text}");
    }
}

#[test]
fn a_host_cannot_move_for_the_guest_or_start_a_game_with_fighters_of_its_choosing() {
    for (from, to) in [
        ("[]", r#"[["second",{"seal":"SEAL"}]]"#),
        (r#""first_chance":null"#, r#""first_chance":7"#),
    ] {
        let mut world = World::playing(ARENA, 1);
        let (before, forged) = (world.shared(GUEST), record(&world, HOST).replace(from, to));
        world.net.forge(HOST, &forged.replace("SEAL", &"0".repeat(64)));
        world.deliver();
        assert_eq!(
            (world.room(GUEST).phase, world.shared(GUEST)),
            (Phase::Over(Ending::Replaced), before)
        );
    }
}

#[test]
fn both_devices_give_a_result_the_same_id() {
    let mut world = World::playing(SAW, 1);
    world.play_out();
    let [host, guest] = PLAYERS.map(|tab| world.view(tab).results);
    assert_eq!((host.len(), &host), (2, &guest));
    assert_ne!(host[0].0, host[1].0);
}
