//! Reactions, and one game after another in the same room.

use super::world::{ARENA, DUEL, GUEST, HOST, Kind, OBSERVER, PLAYERS, TICTACTOE, World};
use crate::model::game::Game;
use crate::model::games::Variant;
use crate::model::name::tests::name;
use crate::model::room::{Command, Lineup, Reaction};
use crate::model::seat::Seat;

fn next(world: &mut World, (game, is_side_by_side): Kind) -> Lineup {
    Lineup {
        id: world.seed(),
        game: Some(game),
        is_side_by_side,
        ..world.room(HOST).lineup.unwrap()
    }
}

fn propose(world: &mut World, tab: usize, lineup: &Lineup) {
    world.command(tab, Command::Propose(lineup.clone()));
    world.wait(0);
}

#[test]
fn another_game_takes_both_players() {
    let mut world = World::playing(DUEL, 1);
    for (first, kind) in [(HOST, TICTACTOE), (GUEST, ARENA)] {
        let (before, wanted) = (world.room(HOST).lineup, next(&mut world, kind));
        for tab in [first, first, OBSERVER] {
            propose(&mut world, tab, &wanted);
        }
        assert_eq!(
            world.room(OBSERVER).bulletin.proposal,
            Some((Seat::BOTH[first], wanted.clone()))
        );
        world.command(1 - first, Command::Decline);
        world.wait(0);
        assert_eq!((world.room(GUEST).lineup, world.room(GUEST).bulletin.proposal), (before, None));

        for tab in [first, 1 - first, 1 - first] {
            propose(&mut world, tab, &wanted);
        }
        assert_eq!(
            (world.room(OBSERVER).lineup, world.room(GUEST).bulletin.proposal),
            (Some(wanted), None)
        );
        world.play_out();
        world.assert_agreed();
    }
}

#[test]
fn each_device_may_seat_someone_else_but_only_in_its_own_seat() {
    let mut world = World::playing(DUEL, 1);
    for (names, is_heard) in [(["Cy", "Di"], false), (["BEN", "Ben"], false), (["Cy", "Ben"], true)]
    {
        let wanted = Lineup { names: names.map(name), ..next(&mut world, ARENA) };
        propose(&mut world, HOST, &wanted);
        assert_eq!(world.room(GUEST).bulletin.proposal.is_some(), is_heard, "{names:?}");
    }
}

#[test]
fn a_reaction_reaches_everyone_and_passes() {
    let mut world = World::playing(DUEL, 1);
    world.command(GUEST, Command::React(Reaction::WellPlayed));
    world.wait(0);
    assert_eq!(world.room(OBSERVER).bulletin.reaction, Some((Seat::Second, Reaction::WellPlayed)));
    world.wait(5_000);
    assert_eq!(world.room(OBSERVER).bulletin.reaction, None);
}

#[test]
fn a_room_moves_on_to_every_game_and_a_reload_keeps_it() {
    let mut world = World::playing(DUEL, 1);
    for variant in Variant::ALL {
        let wanted = next(&mut world, (variant, false));
        for tab in PLAYERS {
            propose(&mut world, tab, &wanted);
        }
        world.reload(GUEST);
        world.wait(2_000);
        assert_eq!(world.room(OBSERVER).lineup, Some(wanted));
        assert_eq!(world.view(GUEST).game.snapshot(), world.view(HOST).game.snapshot());
        assert_eq!(world.view(GUEST).id, world.view(HOST).id);
    }
}
