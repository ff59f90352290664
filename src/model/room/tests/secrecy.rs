//! What each side can learn early, and what a dishonest one can gain.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::world::{
    ARENA, DUEL, GUEST, HOST, NINE_BALL, OBSERVER, PLAYERS, SAW, SPOCK, TICTACTOE, World,
};
use crate::model::games::saw::{self, TABLE};
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::network::Entropy;
use crate::model::network::limits::MESSAGE_BYTES;
use crate::model::network::simulation::key;
use crate::model::room::{Command, Culprit, Move};
use crate::model::{Chair, Game};

const ORDERS: [[usize; 2]; 2] = [[HOST, GUEST], [GUEST, HOST]];

fn entry(world: &World, seat: &str, number: usize, entry: &Value) -> String {
    json!({ "entries": { "table": world.view(HOST).id, "entries": [[seat, number, entry]], "counts": [0, 0] } }).to_string()
}

fn tamper(world: &mut World, rogue: usize, change: impl Fn(String) -> String + 'static) {
    world.net.tamper =
        Some(Box::new(move |tab, text| if tab == rogue { change(text) } else { text }));
}

#[test]
fn nothing_that_is_sent_or_stored_elsewhere_gives_a_pick_away_before_both_are_in() {
    for (kind, [early, late]) in
        [SAW, DUEL, SPOCK].into_iter().flat_map(|kind| ORDERS.map(|it| (kind, it)))
    {
        let [with_rock, with_paper] = [Rock, Paper].map(|weapon| {
            let mut world = World::playing(kind, 1);
            world.pick(early, weapon);
            world.reload(late);
            world.wait(10_000);
            assert!(world.view(late).is_sealed[Chair::ALL[early]]);
            let stored = [late, OBSERVER].map(|tab| world.tabs[tab].saved.clone().unwrap());
            let seen = world
                .net
                .said
                .iter()
                .map(|said| said.1.clone())
                .chain(stored)
                .collect::<Vec<_>>()
                .join("\n");
            assert!(!seen.contains("salt") && !seen.contains(weapon.token()), "{seen}");

            world.pick(late, Rock);
            world.deliver();
            assert!(world.net.said.iter().any(|said| said.1.contains("salt")));
            seen
        });
        // All else being equal, the two differ only in a hash.
        let without_hashes = |text: &str| text.replace(|it: char| it.is_ascii_hexdigit(), "#");
        assert_ne!(with_rock, with_paper);
        assert_eq!(without_hashes(&with_rock), without_hashes(&with_paper));
    }
}

#[test]
fn either_device_alone_changes_the_computers_pick_the_dice_and_the_rack() {
    for free in PLAYERS {
        let game = |kind, seed| {
            let mut world = World::playing(DUEL, 1);
            world.tabs[free].endpoint.room.entropy = Entropy(key(seed));
            let wanted = world.lineup(kind, ["Ada", "Ben"]);
            for tab in PLAYERS {
                world.say(tab, Command::Propose(wanted.clone()));
            }
            for tab in PLAYERS {
                world.pick(tab, Rock);
            }
            world.deliver();
            world.view(OBSERVER).game
        };
        let computer =
            |seed| game(SAW, seed).get::<saw::Rounds>().unwrap().revealed()[0].computer.token();
        assert_eq!((0..30).map(computer).collect::<BTreeSet<_>>().len(), TABLE.weapons.len());
        for kind in [ARENA, NINE_BALL] {
            let [one, same, other] = [1, 1, 2].map(|seed| format!("{:?}", game(kind, seed)));
            assert!(one == same && one != other);
        }
    }
}

#[test]
fn a_reveal_that_does_not_match_is_named_and_counts_for_nobody() {
    for [honest, rogue] in ORDERS {
        let mut world = World::playing(DUEL, 1);
        tamper(&mut world, rogue, |text| text.replace("rock", "scissors"));
        world.pick(rogue, Rock);
        world.pick(honest, Paper);
        world.deliver();
        world.pick(honest, Rock);
        world.reload(honest);
        let view = world.view(honest);
        assert_eq!(
            (view.cheat, view.game.outcomes(Chair::First)),
            (Some(Culprit::Chair(Chair::ALL[rogue])), vec![])
        );
    }
}

#[test]
fn a_reveal_that_never_comes_is_named_and_counts_for_nobody() {
    for [honest, rogue] in ORDERS {
        let mut world = World::playing(DUEL, 1);
        world.pick(rogue, Rock);
        world.deliver();
        world.tabs[rogue].is_running = false;
        world.pick(honest, Paper);
        world.wait(4_000);
        assert!(!world.view(honest).is_overdue);
        world.wait(2_000);
        let view = world.view(honest);
        assert_eq!(
            (view.is_overdue, view.withholder, view.results),
            (true, Some(Chair::ALL[rogue]), vec![])
        );
    }
}

#[test]
fn a_seal_cannot_be_swapped() {
    for (honest, rogue, seat, culprit) in [
        (HOST, GUEST, "second", Culprit::Chair(Chair::Second)),
        (GUEST, HOST, "first", Culprit::Host),
    ] {
        let mut world = World::playing(DUEL, 1);
        world.pick(rogue, Rock);
        let other = entry(&world, seat, 0, &json!({ "seal": "0".repeat(64) }));
        world.forge(rogue, &other);
        world.wait(0);
        assert_eq!([honest, OBSERVER].map(|tab| world.view(tab).cheat), [Some(culprit); 2]);
    }
}

#[test]
fn a_copied_seal_does_not_open() {
    let mut world = World::playing(DUEL, 1);
    world.tabs[GUEST].is_running = false;
    world.pick(HOST, Rock);
    for _ in ["the seal", "the secret"] {
        let (_, own) = world.net.said.iter().rfind(|said| said.0 == HOST).unwrap();
        let copy = own.split_once(' ').unwrap().1.replace("first", "second");
        world.forge(GUEST, &copy);
        world.deliver();
    }
    assert_eq!(world.view(HOST).cheat, Some(Culprit::Chair(Chair::Second)));
}

#[test]
fn unlawful_entries_change_nothing_and_junk_floods_and_meddling_cost_the_channel() {
    let mut world = World::playing(TICTACTOE, 1);
    let before = world.shared(HOST);
    let attempts = [
        (GUEST, entry(&world, "second", 0, &json!({ "move": 5 })), 1, true),
        (GUEST, entry(&world, "first", 0, &json!({ "move": 5 })), 1, true),
        (GUEST, entry(&world, "second", 0, &json!("again")), 1, true),
        (GUEST, String::new(), 300, true),
        (GUEST, String::new(), 700, false),
        (GUEST, r#"{"entries":{}}"#.to_owned(), 1, false),
        (GUEST, "[".repeat(10_000), 1, false),
        (GUEST, "x".repeat(MESSAGE_BYTES), 1, false),
        (OBSERVER, entry(&world, "first", 0, &json!({ "move": 5 })), 1, false),
        (OBSERVER, r#"{"command":{"claim":"Cy"}}"#.to_owned(), 1, false),
        (HOST, r#"{"bulletin":{}}"#.to_owned(), 1, false),
    ];
    for (sender, text, times, is_kept) in attempts {
        (0..times).for_each(|_| world.forge(sender, &text));
        world.deliver();
        assert_eq!(world.net.has_channel(sender), is_kept, "{text}");
        world.wait(5_000);
        world.assert_agreed();
        assert_eq!(world.shared(HOST), before, "{text}");
    }
}

#[test]
fn a_host_cannot_move_for_a_guest_or_against_the_rules() {
    for (seat, square) in [("second", 5), ("first", 0)] {
        let mut world = World::playing(TICTACTOE, 1);
        if seat == "second" {
            world.place(HOST, 1);
        }
        let forged = entry(&world, seat, 0, &json!({ "move": square }));
        world.forge(HOST, &forged);
        world.deliver();
        assert_eq!(
            (world.view(GUEST).cheat, world.room(GUEST).results.len()),
            (Some(Culprit::Host), 0)
        );
    }
}

#[test]
fn a_host_cannot_start_a_match_from_a_past_of_its_choosing() {
    for (from, to) in [
        (r#""first_chance":null"#, r#""first_chance":7"#),
        (r#""games":0"#, r#""games":0,"is_migrated":true"#),
    ] {
        let mut world = World::hosting(ARENA, 1);
        tamper(&mut world, HOST, move |text| text.replace(from, to));
        world.visit(Some("Ben"));
        assert_eq!(
            (world.view(GUEST).cheat, world.room(GUEST).results.len()),
            (Some(Culprit::Host), 0)
        );
    }
}

#[test]
fn a_host_cannot_play_a_guests_seat_and_then_hand_it_over() {
    for is_told_late in [false, true] {
        let mut world = World::gathered(DUEL, 3, 1);
        let wanted = world.lineup(TICTACTOE, ["Ada", "Di"]);
        // Cy is told that a match of two at the host's device is Cy's own.
        let pass_off = |text: String| text.replace(r#""name":"Cy""#, r#""name":"Di""#);
        if !is_told_late {
            tamper(&mut world, HOST, pass_off);
        }
        for tab in PLAYERS {
            world.say(tab, Command::Propose(wanted.clone()));
        }
        for square in [1, 4, 2, 5] {
            world.place(HOST, square);
        }
        tamper(&mut world, HOST, pass_off);
        world.reload(2);
        world.wait(0);
        world.place(HOST, 3);
        world.wait(0);
        assert_eq!((world.view(2).cheat, world.room(2).results.len()), (Some(Culprit::Host), 0));
    }
}

#[test]
fn an_oversized_preview_is_not_passed_on() {
    let mut world = World::playing(TICTACTOE, 1);
    for (length, is_shown) in [(2_000, false), (20, true)] {
        world.make(HOST, Move::Preview("x".repeat(length).into()));
        world.wait(0);
        assert_eq!(world.view(GUEST).preview.is_some(), is_shown);
    }
}

#[test]
fn both_devices_give_a_result_the_same_id() {
    let mut world = World::playing(SAW, 1);
    world.play_out();
    let [host, guest, observer] = [HOST, GUEST, OBSERVER].map(|tab| world.room(tab).results);
    assert_eq!((host.len(), &host, observer.len()), (2, &guest, 0));
    assert_ne!(host[0].0, host[1].0);
}
