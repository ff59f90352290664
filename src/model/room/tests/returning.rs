//! Staying in, coming back and leaving.

use super::world::{DUEL, GUEST, HOST, OBSERVER, PLAYERS, TICTACTOE, World, opening};
use crate::model::hand::Weapon::Rock;
use crate::model::name::tests::name;
use crate::model::network::simulation::ADDRESS;
use crate::model::network::{Endpoint, Event, Failure};
use crate::model::room::limits::KEPT;
use crate::model::room::{Command, Ending, KeptRoom, Notice, Phase, Request, Session};

fn is_lost(world: &World, at: usize, player: &str) -> bool {
    world.room(at).bulletin.whereabouts_of(&name(player)).is_lost
}

/// Ada wins, and the last move is still on its way to Ben.
fn about_to_hear_the_end() -> World {
    let mut world = World::gathered(TICTACTOE, 3, 1);
    for (tab, square) in PLAYERS.into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        world.deliver();
        world.place(tab, square);
    }
    world
}

#[test]
fn a_tab_whose_timers_run_once_a_minute_stays_in() {
    for slowed in [&[HOST][..], &[GUEST], &PLAYERS] {
        let mut world = World::playing(DUEL, 1);
        for &tab in slowed {
            world.tabs[tab].has_timers = false;
        }
        for _ in 0..5 {
            world.wait(60_000);
            for &tab in slowed {
                world.tell(tab, Event::Tick);
            }
            world.assert_agreed();
        }
        assert_eq!(world.net.said.iter().filter(|said| said.1.starts_with("hello")).count(), 4);
    }
}

#[test]
fn a_tablet_in_another_app_is_said_to_be_there_and_is_waited_for() {
    for (player, tab) in ["Ada", "Ben"].into_iter().zip(PLAYERS) {
        let mut world = World::playing(DUEL, 1);
        world.say(tab, Command::Aside(true));
        world.tabs[tab].is_running = false;
        world.wait(15 * 60_000);
        assert!(world.room(1 - tab).bulletin.whereabouts_of(&name(player)).is_aside);

        world.tabs[tab].is_running = true;
        world.command(tab, Command::Aside(false));
        world.wait(30_000);
        world.assert_agreed();
        assert!(!world.room(OBSERVER).bulletin.whereabouts_of(&name(player)).is_aside);
    }
}

#[test]
fn a_closed_tab_is_noticed_in_ten_seconds_and_comes_back_to_its_pick_an_hour_later() {
    let mut world = World::playing(DUEL, 1);
    world.pick(GUEST, Rock);
    world.deliver();
    world.close(GUEST);
    world.wait(9_000);
    assert!(is_lost(&world, HOST, "Ben") && is_lost(&world, OBSERVER, "Ben"));
    world.wait(3_600_000);
    let text = world.tabs[GUEST].saved.clone().unwrap();
    let kept = KeptRoom::read(text.clone(), world.now).unwrap();
    assert_eq!(
        (kept.code, kept.name, kept.device),
        (ADDRESS.code, Some(name("Ben")), world.room(GUEST).device)
    );
    assert_eq!(KeptRoom::read(text, KEPT), None);
    world.reload(GUEST);
    world.wait(0);
    assert_eq!((world.view(GUEST).own_pick(), world.room(GUEST).life), (Some(Rock), 1));
}

#[test]
fn everyone_rejoins_a_host_that_comes_back_and_a_suggestion_survives() {
    let mut world = World::gathered(DUEL, 4, 1);
    let wanted = world.lineup(TICTACTOE, ["Cy", "Di"]);
    for tab in [2, GUEST] {
        world.say(tab, Command::Propose(wanted.clone()));
    }
    world.close(HOST);
    world.wait(20_000);
    assert_eq!(
        (world.room(GUEST).is_cut_off, world.room(GUEST).last_failure),
        (true, Some(Failure::UnknownRoom))
    );
    world.wait(1_800_000);
    world.reload(HOST);
    world.wait(15_000);
    world.assert_agreed();
    assert_eq!(world.room(3).bulletin.proposal.unwrap().awaited, ["Di", "Ada"].map(name));
    for tab in [3, HOST] {
        world.say(tab, Command::Propose(wanted.clone()));
    }
    assert_eq!(world.room(GUEST).lineup(), Some(&wanted));
}

#[test]
fn a_room_whose_host_stays_away_ends_in_the_end() {
    let mut world = World::playing(DUEL, 1);
    world.close(HOST);
    world.wait(10_000);
    world.now += KEPT;
    world.wait(0);
    assert_eq!(
        (world.room(GUEST).phase, &world.tabs[GUEST].saved),
        (Phase::Over(Ending::Gone), &None)
    );
}

#[test]
fn an_outage_of_the_broker_is_told_from_a_lost_link() {
    let mut world = World::playing(DUEL, 1);
    world.net.is_broker_down = true;
    world.net.drop_sockets(|_| true);
    world.play_out();
    world.reload(GUEST);
    world.wait(10_000);
    assert_eq!(
        (world.room(GUEST).last_failure, world.room(HOST).is_unlisted),
        (Some(Failure::Unreachable), true)
    );
    world.net.is_broker_down = false;
    world.wait(3_000);
    world.assert_agreed();
}

#[test]
fn a_host_that_slept_takes_its_name_again() {
    for has_broker_noticed in [true, false] {
        let mut world = World::hosting(DUEL, 1);
        let socket = world.net.sockets[0].clone();
        world.close(HOST);
        world.wait(600_000);
        world.net.sockets.extend((!has_broker_noticed).then_some(socket.clone()));
        world.tabs[HOST].is_running = true;
        world.wait(0);
        assert!(world.net.sockets[0].0 != socket.0 && world.net.sockets[0].1 == socket.1);
        world.visit(Some("Ben"));
        world.assert_agreed();
    }
}

#[test]
fn whoever_poses_as_the_host_with_the_code_gets_no_seat_and_no_pass() {
    let mut world = World::gathered(DUEL, 2, 1);
    world.close(HOST);
    let seed = world.key();
    let impostor = world.add(Session::host(ADDRESS.clone(), opening(DUEL), seed, 0));
    world.wait(20_000);
    assert_eq!(
        (world.room(impostor).phase, world.room(GUEST).last_failure),
        (Phase::Waiting, Some(Failure::Unproven))
    );
    let pass = world.tabs[GUEST]
        .saved
        .as_ref()
        .unwrap()
        .split(r#""pass":["#)
        .nth(1)
        .unwrap()
        .split('"')
        .nth(1)
        .unwrap()
        .to_owned();
    assert!(world.net.said.iter().all(|(by, text)| *by == HOST || !text.contains(&pass)));

    world.close(impostor);
    world.reload(HOST);
    world.wait(10_000);
    world.assert_agreed();
}

#[test]
fn a_clock_that_is_set_back_does_not_put_off_a_time_out() {
    let mut world = World::playing(DUEL, 1);
    world.wait(30_000);
    world.now -= 20_000;
    world.tell(HOST, Event::Tick);
    assert!(is_lost(&world, HOST, "Ben"));
}

#[test]
fn a_result_reaches_a_guest_who_was_away_until_the_room_had_moved_on() {
    let mut world = about_to_hear_the_end();
    world.close(GUEST);
    let wanted = world.lineup(DUEL, ["Ada", "Cy"]);
    for tab in [HOST, 2] {
        world.say(tab, Command::Propose(wanted.clone()));
    }
    world.play_out();
    world.reload(GUEST);
    world.wait(0);
    assert_eq!(world.room(GUEST).results[..], world.room(HOST).results[..1]);
}

#[test]
fn a_guest_who_was_away_when_the_host_quit_is_told_so_and_has_the_result() {
    let mut world = about_to_hear_the_end();
    world.close(GUEST);
    world.ask(HOST, Request::Quit);
    world.wait(30_000);
    world.reload(GUEST);
    world.wait(0);
    assert_eq!(
        (world.room(GUEST).phase, world.room(GUEST).results.len()),
        (Phase::Over(Ending::Closed), 1)
    );
    assert_eq!((world.room(2).phase, &world.tabs[2].saved), (Phase::Over(Ending::Closed), &None));
    world.wait(600_000);
    assert!(
        world.net.sockets.is_empty()
            && !world.tabs[HOST].endpoint.is_lingering()
            && world.tabs[HOST].saved.is_none()
    );
}

#[test]
fn a_guest_who_quits_ends_only_their_own_match() {
    let mut world = World::gathered(DUEL, 4, 1);
    world.ask(3, Request::Quit);
    world.wait(0);
    world.close(3);
    world.assert_agreed();
    assert_eq!(world.room(2).bulletin.notice, Some(Notice::Quit(name("Di"))));

    for (tab, phase) in [(GUEST, Phase::Playing), (2, Phase::Waiting)] {
        world.ask(tab, Request::Quit);
        world.wait(0);
        assert_eq!(
            (world.room(tab).phase, &world.tabs[tab].saved),
            (Phase::Over(Ending::Left), &None)
        );
        assert_eq!((world.room(HOST).phase, world.room(HOST).bulletin.has_match), (phase, false));
    }
}
