//! Getting in, and staying in, when the network or the tablet will not cooperate.

use super::Event;
use super::world::{DUEL, GUEST, HOST, OBSERVER, PLAYERS, TICTACTOE, World};
use crate::model::hand::Weapon::Rock;
use crate::model::name::tests::name;
use crate::model::room::{Command, Ending, Failure, KeptSeat, Phase};
use crate::model::seat::Seat;

#[test]
fn a_first_try_that_finds_no_route_is_made_again() {
    let mut world = World::hosting(DUEL, 1);
    world.net.blocks_channels = true;
    world.knock(Some("Ben"));
    world.wait(2_000);
    world.net.blocks_channels = false;
    world.wait(5_000);
    world.assert_agreed();
}

#[test]
fn no_route_at_all_is_said_within_twenty_seconds_and_a_refusal_at_once() {
    let mut world = World::playing(DUEL, 1);
    let third = world.knock(Some("Cy"));
    world.wait(0);
    assert_eq!(world.room(third).phase, Phase::Failed(Failure::Full));
    world.net.blocks_channels = true;
    let blocked = world.knock(None);
    world.wait(19_000);
    assert_eq!(world.room(blocked).phase, Phase::Failed(Failure::Blocked));
}

#[test]
fn a_slow_broker_is_said_to_be_slow_and_is_waited_for_by_host_and_guest() {
    let mut world = World::about_to_host(DUEL, 1);
    for tab in PLAYERS {
        if tab == GUEST {
            world.knock(Some("Ben"));
        }
        world.tell(tab, Event::Tick);
        let answers = std::mem::take(&mut world.net.mail);
        world.wait(3_000);
        assert!(!world.room(tab).is_server_slow);
        world.wait(42_000);
        let room = world.room(tab);
        assert_eq!((room.phase, room.is_server_slow), (Phase::Connecting, true));
        world.net.mail.extend(answers);
        world.wait(0);
    }
    world.assert_agreed();
}

#[test]
fn two_guests_can_meet() {
    let mut world = World::hosting(DUEL, 1);
    world.knock(Some("Guest 2"));
    world.wait(0);
    assert_eq!(world.room(GUEST).name(Seat::Second), Some(&name("Guest")));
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
        assert_eq!(world.net.said.iter().filter(|said| said.1.starts_with("hello")).count(), 2);
    }
}

#[test]
fn a_tablet_in_another_app_is_waited_for_and_said_to_be_there() {
    for (seat, tab) in Seat::BOTH.into_iter().zip(PLAYERS) {
        let mut world = World::playing(DUEL, 1);
        world.command(tab, Command::Aside(true));
        world.tabs[tab].is_running = false;
        world.wait(9 * 60_000);
        let other = world.room(1 - tab);
        assert_eq!((other.phase, other.bulletin.aside[seat]), (Phase::Playing, true));

        world.tabs[tab].is_running = true;
        world.command(tab, Command::Aside(false));
        world.wait(20_000);
        world.assert_agreed();
        assert_eq!(world.room(OBSERVER).bulletin.aside, [false; 2]);
        world.close(tab);
        world.wait(122_000);
        assert_eq!(world.room(1 - tab).phase, Phase::Over(Ending::Gone(seat)));
    }
}

#[test]
fn a_closed_tabs_seat_and_pick_are_kept_for_as_long_as_the_host_waits() {
    let mut world = World::playing(DUEL, 1);
    world.pick(GUEST, Rock);
    world.deliver();
    world.close(GUEST);
    world.wait(100_000);
    let text = world.tabs[GUEST].saved.clone().unwrap();
    let seat = KeptSeat::read(text.clone(), world.now).unwrap();
    assert_eq!((seat.code, seat.name), (world.room(HOST).code, name("Ben")));
    assert_eq!(KeptSeat::read(text, world.now + 21_000), None);
    world.reload(GUEST);
    world.wait(0);
    assert_eq!(world.view(GUEST).own_pick(), Some(Rock));
}

#[test]
fn a_guest_who_was_away_when_the_host_quit_is_told_on_coming_back() {
    for absence in [0, 30_000] {
        let mut world = World::playing(DUEL, 1);
        world.close(GUEST);
        world.wait(absence);
        world.tell(HOST, Event::Quit);
        world.wait(10_000);
        world.reload(GUEST);
        world.wait(0);
        assert_eq!(world.room(GUEST).phase, Phase::Over(Ending::Quit(Seat::First)));
        assert!(world.net.sockets.is_empty() && !world.tabs[HOST].session.is_lingering());
    }
}

#[test]
fn a_host_that_has_quit_leaves_the_broker_in_the_end() {
    let mut world = World::playing(DUEL, 1);
    world.tell(HOST, Event::Quit);
    world.wait(122_000);
    assert!(world.net.sockets.is_empty() && world.tabs[HOST].saved.is_none());
}

#[test]
fn a_guest_whose_host_has_vanished_learns_that_the_room_does_not_answer() {
    let mut world = World::playing(DUEL, 1);
    world.close(HOST);
    world.reload(GUEST);
    world.wait(6_000);
    assert_eq!(world.room(GUEST).last_failure, Some(Failure::UnknownRoom));
}

#[test]
fn a_result_reaches_a_guest_who_was_away_until_the_host_had_quit() {
    let mut world = World::playing(TICTACTOE, 1);
    for (tab, square) in PLAYERS.into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        world.deliver();
        world.place(tab, square);
    }
    world.close(GUEST);
    world.tell(HOST, Event::Quit);
    world.reload(GUEST);
    world.wait(0);
    assert_eq!(world.room(GUEST).phase, Phase::Over(Ending::Quit(Seat::First)));
    assert_eq!(world.view(GUEST).results.len(), 1);
}
