use parlour::model::room::limits::OBSERVERS;
use parlour::model::room::{Failure, Phase};
use parlour::model::seat::Seat;

use super::Event;
use super::world::{GUEST, HOST, OBSERVER, World};

fn lobby() -> World {
    let mut world = World::hosting(Seat::Second, true);
    world.wait(0);
    world
}

#[track_caller]
fn assert_fails(world: &mut World, name: Option<&str>, failure: Failure) {
    let tab = world.knock(name);
    world.wait(20_000);
    assert_eq!((world.view(tab).phase, &world.tabs[tab].saved), (Phase::Failed(failure), &None));
    world.close(tab);
}

#[test]
fn everyone_waits_for_the_guest_and_then_has_the_hosts_terms() {
    let mut world = lobby();
    let early = world.visit(None);
    world.wait(200_000);
    assert_eq!([HOST, early].map(|tab| world.view(tab).phase), [Phase::Waiting; 2]);

    let guest = world.visit(Some("<b>Ben</b> Jr"));
    world.assert_agreed();
    let series = world.series(early);
    assert_eq!(
        Seat::BOTH.map(|seat| series.terms().name(seat).as_str().to_owned()),
        ["Ada", "<b>Ben</b> Jr"]
    );
    assert_eq!(series.game().position().shooter, Seat::Second);
    assert_eq!(world.view(guest).observers, 1);
    assert!(world.net.sockets.iter().all(|socket| socket.0.0 == HOST), "visitors leave the broker");
}

#[test]
fn a_host_is_told_why_no_room_opened() {
    let mut world = World::hosting(Seat::First, true);
    world.net.is_broker_down = true;
    world.wait(0);
    assert_eq!(world.view(HOST).phase, Phase::Failed(Failure::Unreachable));
    assert_eq!(world.tabs[HOST].saved, None);
}

#[test]
fn each_failure_has_its_own_reason_in_good_time() {
    let mut world = lobby();
    assert_fails(&mut world, Some("ADA"), Failure::NameTaken);
    world.net.blocks_channels = true;
    assert_fails(&mut world, Some("Ben"), Failure::Blocked);
    world.tabs[HOST].is_running = false;
    assert_fails(&mut world, Some("Ben"), Failure::UnknownRoom);
    world.close(HOST);
    assert_fails(&mut world, Some("Ben"), Failure::UnknownRoom);
    world.net.is_broker_down = true;
    assert_fails(&mut world, Some("Ben"), Failure::Unreachable);

    let mut private = World::hosting(Seat::First, false);
    assert_fails(&mut private, None, Failure::NoObservers);
}

#[test]
fn another_version_is_refused_whatever_else_it_says() {
    let mut world = lobby();
    let tab = world.knock(Some("Ben"));
    world.tell(tab, Event::Tick);
    while !world.net.has_channel(tab) {
        assert!(world.deliver_one());
    }
    world.net.forge(tab, "hello 2 {anything}");
    world.wait(0);
    assert_eq!(world.view(tab).phase, Phase::Failed(Failure::OtherVersion));
    assert_eq!(world.view(HOST).phase, Phase::Waiting);
}

#[test]
fn a_third_person_gets_no_seat_even_while_the_guest_is_away() {
    let mut world = World::playing(Seat::First);
    assert_fails(&mut world, Some("Cy"), Failure::Full);
    world.close(GUEST);
    world.wait(10_000);
    assert_fails(&mut world, Some("Ben"), Failure::Full);
    world.reload(GUEST);
    world.wait(0);
    world.assert_agreed();
}

#[test]
fn a_full_gallery_turns_the_next_away_and_all_come_back_after_the_hosts_reload() {
    let mut world = World::playing(Seat::First);
    for _ in 1..OBSERVERS {
        world.visit(None);
    }
    assert_fails(&mut world, None, Failure::Crowded);
    world.reload(OBSERVER);
    world.wait(0);
    world.assert_agreed();
    world.reload(HOST);
    world.wait(10_000);
    world.assert_agreed();
    assert_eq!(world.view(GUEST).observers, OBSERVERS);
}
