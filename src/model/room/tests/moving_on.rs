//! Reactions, and one game after another in the same room.

use super::world::{ARENA, DUEL, GUEST, HOST, OBSERVER, PLAYERS, TICTACTOE, World};
use crate::model::games::Variant;
use crate::model::name::tests::name;
use crate::model::room::{Command, Notice, Reaction};
use crate::model::{Chair, Chairs};

#[test]
fn another_game_takes_both_players_and_a_no_is_told() {
    let mut world = World::playing(DUEL, 1);
    for (first, kind, other) in [(HOST, TICTACTOE, "Ben"), (GUEST, ARENA, "Ada")] {
        let (before, wanted) =
            (world.room(HOST).bulletin.lineup, world.lineup(kind, ["Ada", "Ben"]));
        for tab in [first, first, OBSERVER] {
            world.say(tab, Command::Propose(wanted.clone()));
        }
        assert_eq!(world.room(OBSERVER).bulletin.proposal.unwrap().awaited, [name(other)]);
        world.say(1 - first, Command::Decline);
        let bulletin = world.room(first).bulletin;
        assert_eq!(
            (bulletin.lineup, bulletin.proposal, bulletin.notice),
            (before, None, Some(Notice::Declined(name(other))))
        );

        for tab in [first, 1 - first, 1 - first] {
            world.say(tab, Command::Propose(wanted.clone()));
        }
        let bulletin = world.room(OBSERVER).bulletin;
        assert_eq!((bulletin.lineup, bulletin.proposal), (Some(wanted), None));
        world.play_out();
        world.assert_agreed();
    }
}

#[test]
fn two_others_cannot_end_a_match_that_is_under_way_unless_its_player_is_gone() {
    let mut world = World::gathered(DUEL, 4, 1);
    let wanted = world.lineup(TICTACTOE, ["Cy", "Di"]);
    for tab in [2, 3, HOST] {
        world.say(tab, Command::Propose(wanted.clone()));
    }
    assert_eq!(world.room(2).bulletin.proposal.unwrap().awaited, [name("Ben")]);
    for tab in [HOST, GUEST] {
        world.reload(tab);
        world.wait(5_000);
    }
    world.close(GUEST);
    world.wait(29_000);
    assert_ne!(world.room(2).lineup(), Some(&wanted));
    world.wait(10_000);
    assert_eq!(world.room(2).lineup(), Some(&wanted));
}

#[test]
fn an_earlier_lineup_cannot_come_again_and_take_its_results_id() {
    let mut world = World::playing(DUEL, 1);
    let [first, second] = [TICTACTOE, ARENA].map(|kind| world.lineup(kind, ["Ada", "Ben"]));
    for wanted in [&first, &second, &first] {
        for tab in PLAYERS {
            world.say(tab, Command::Propose(wanted.clone()));
        }
    }
    assert_eq!(world.room(GUEST).lineup(), Some(&second));
}

#[test]
fn anyone_who_has_no_device_plays_at_the_hosts_and_nobody_plays_themselves() {
    let mut world = World::playing(DUEL, 1);
    for (names, is_heard) in [(["BEN", "Ben"], false), (["Cy", "Ben"], true)] {
        let wanted = world.lineup(TICTACTOE, names);
        for tab in PLAYERS {
            world.say(tab, Command::Propose(wanted.clone()));
        }
        assert_eq!(world.room(GUEST).lineup() == Some(&wanted), is_heard, "{names:?}");
    }
    assert_eq!(world.view(HOST).own, Chairs::of([Chair::First]));
}

#[test]
fn a_reaction_reaches_everyone_and_passes() {
    let mut world = World::playing(DUEL, 1);
    world.say(GUEST, Command::React(Reaction::WellPlayed));
    assert_eq!(
        world.room(OBSERVER).bulletin.notice,
        Some(Notice::Said(name("Ben"), Reaction::WellPlayed))
    );
    world.wait(6_000);
    assert_eq!(world.room(OBSERVER).bulletin.notice, None);
}

#[test]
fn a_room_moves_on_to_every_game_and_a_reload_keeps_it() {
    let mut world = World::playing(DUEL, 1);
    for variant in Variant::ALL.into_iter().filter(|it| it.seats(2)) {
        let wanted = world.lineup((variant, false), ["Ben", "Ada"]);
        for tab in PLAYERS {
            world.say(tab, Command::Propose(wanted.clone()));
        }
        world.reload(GUEST);
        world.wait(2_000);
        assert_eq!(world.room(OBSERVER).lineup(), Some(&wanted));
        world.assert_agreed();
    }
}
