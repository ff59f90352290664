//! Reactions, and one game after another in the same room.

use super::world::{ARENA, DUEL, GUEST, HOST, Kind, OBSERVER, PLAYERS, TICTACTOE, World};
use crate::model::games::billiards::protocol;
use crate::model::name::tests::name;
use crate::model::results;
use crate::model::room::{Command, Effect, Event, Game, Lineup, Reaction, Session};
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

/// Opens `saved` as the billiards page would, and gives what that page stores in turn.
fn on_billiards_page(saved: &str) -> (bool, String) {
    let mut session = Session::<protocol::Table>::resume(saved, "", 1, 0).unwrap();
    let Some(Effect::Save(Some(text))) = session.handle(Event::Tick, 0).into_iter().next() else {
        panic!()
    };
    (session.game().is_some(), text)
}

#[test]
fn a_game_is_kept_whole_while_its_player_is_on_the_other_page() {
    let mut world = World::playing(DUEL, 1);
    for tab in PLAYERS {
        world.try_move(tab);
        let saved = world.tabs[tab].saved.clone().unwrap();
        assert_eq!(on_billiards_page(&saved), (false, saved));
    }
}

#[test]
fn billiards_is_racked_when_the_host_gets_to_its_page() {
    let mut world = World::playing(DUEL, 1);
    let wanted = next(&mut world, (results::Variant::NineBall, false));
    for tab in PLAYERS {
        propose(&mut world, tab, &wanted);
    }
    assert!(world.tabs.iter().all(|tab| tab.session.game().is_none()));
    let (has_table, racked) = on_billiards_page(world.tabs[HOST].saved.as_ref().unwrap());
    assert!(has_table);
    let session = Session::<protocol::Table>::resume(&racked, "", 2, 0).unwrap();
    assert_eq!(session.game().unwrap().lineup(), Lineup { id: 0, ..wanted });
}

#[test]
fn a_player_on_the_other_page_cannot_move_on_from_a_game_whose_end_they_have_not_seen() {
    let mut world = World::playing(DUEL, 1);
    let can_propose = |world: &World| {
        let saved = world.tabs[GUEST].saved.as_ref().unwrap();
        Session::<protocol::Table>::resume(saved, "", 1, 0).unwrap().view().can_propose()
    };
    assert!(!can_propose(&world));
    world.play_out();
    assert!(can_propose(&world));
}
