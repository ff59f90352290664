//! Getting in, and being told why not.

use super::world::{DUEL, GUEST, HOST, OBSERVER, PLAYERS, World, opening};
use crate::model::Chair;
use crate::model::name::tests::name;
use crate::model::network::limits::{CALLS, VERSION};
use crate::model::network::simulation::ADDRESS;
use crate::model::network::{Address, Effect, Endpoint, Event, Failure};
use crate::model::room::limits::OBSERVERS;
use crate::model::room::{Notice, Opening, Phase, Role, Session};
use serde_json::json;

#[track_caller]
fn assert_fails(world: &mut World, name: Option<&str>, failure: Failure) {
    let tab = world.knock(name);
    world.wait(15_000);
    assert_eq!((world.room(tab).phase, &world.tabs[tab].saved), (Phase::Failed(failure), &None));
    world.close(tab);
}

#[test]
fn everyone_waits_for_the_first_guest_and_visitors_leave_the_broker() {
    let mut world = World::hosting(DUEL, 1);
    let early = world.visit(None);
    world.wait(200_000);
    assert_eq!([HOST, early].map(|tab| world.room(tab).phase), [Phase::Waiting; 2]);
    world.visit(Some("<b>Ben</b> Jr"));
    world.assert_agreed();
    assert!(world.room(early).bulletin.seated().eq(&["Ada", "<b>Ben</b> Jr"].map(name)));
    assert!(world.net.sockets.iter().all(|socket| socket.0.0 == HOST));
}

#[test]
fn a_host_is_told_why_no_room_opened() {
    let mut world = World::about_to_host(opening(DUEL), 1);
    world.net.is_broker_down = true;
    world.wait(0);
    assert_eq!(
        (world.room(HOST).phase, &world.tabs[HOST].saved),
        (Phase::Failed(Failure::Unreachable), &None)
    );
}

#[test]
fn each_failure_has_its_own_reason_within_fifteen_seconds() {
    let mut world = World::hosting(DUEL, 1);
    assert_fails(&mut world, Some("ADA"), Failure::NameTaken);
    world.net.blocks_channels = true;
    assert_fails(&mut world, Some("Ben"), Failure::Blocked);
    world.tabs[HOST].is_running = false;
    assert_fails(&mut world, Some("Ben"), Failure::UnknownRoom);
    world.close(HOST);
    assert_fails(&mut world, Some("Ben"), Failure::UnknownRoom);
    world.net.is_broker_down = true;
    assert_fails(&mut world, Some("Ben"), Failure::Unreachable);
}

#[test]
fn a_private_room_shows_its_match_to_its_players_alone() {
    let mut world = World::about_to_host(Opening { allows_observers: false, ..opening(DUEL) }, 1);
    world.wait(0);
    world.visit(Some("Ben"));
    assert_fails(&mut world, None, Failure::NoObservers);
    let nameless = world.knock_as(Role::Guest, None);
    world.wait(0);
    assert!(world.room(nameless).is_nameless() && world.tabs[nameless].endpoint.view().1.is_none());
}

#[test]
fn eight_play_and_sixteen_watch_and_all_come_back_after_the_hosts_reload() {
    let mut world = World::gathered(DUEL, 8, 1);
    assert_fails(&mut world, Some("Ivy"), Failure::Full);
    for _ in 0..OBSERVERS {
        world.visit(None);
    }
    assert_fails(&mut world, None, Failure::Crowded);
    world.reload(HOST);
    world.wait(10_000);
    world.assert_agreed();
    let bulletin = world.room(GUEST).bulletin;
    assert_eq!((bulletin.players.len(), bulletin.observers), (8, OBSERVERS));
}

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
fn a_slow_broker_is_said_to_be_slow_and_is_waited_for_by_host_and_guest() {
    let mut world = World::about_to_host(opening(DUEL), 1);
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
fn guests_with_no_name_are_told_apart() {
    let mut world = World::hosting(DUEL, 1);
    let tabs = [(); 2].map(|()| world.visit(Some("Guest")));
    assert_eq!(world.room(GUEST).name(Chair::Second), Some(&name("Guest")));
    let room = world.room(tabs[1]);
    assert_eq!(room.bulletin.names_at(room.device).next(), Some(&name("Guest 2")));
}

#[test]
fn of_two_releases_each_end_is_told_which_is_behind_and_nothing_is_lost() {
    let (older, newer) = (Failure::ThisIsOlder, Failure::OtherIsOlder);
    for ([guests, hosts], [told_guest, told_host]) in
        [([VERSION - 1, VERSION + 1], [older, newer]), ([VERSION + 1, VERSION - 1], [newer, older])]
    {
        let mut world = World::playing(DUEL, 1);
        world.try_move(GUEST);
        world.deliver();
        let before = world.shared(HOST);
        world.close(OBSERVER);
        world.net.tamper = Some(Box::new(move |tab, text| {
            text.replace(
                &format!("hello {VERSION}"),
                &format!("hello {}", if tab == HOST { hosts } else { guests }),
            )
        }));
        world.reload(GUEST);
        world.wait(0);
        assert_eq!(world.room(GUEST).last_failure, Some(told_guest));
        assert_eq!(world.room(HOST).bulletin.notice, Some(Notice::Mismatch(told_host)));
        world.net.tamper = None;
        world.wait(10_000);
        world.assert_agreed();
        assert_eq!(world.shared(GUEST), before);
    }
}

#[test]
fn the_broker_is_told_no_code_key_or_pass() {
    let mut world = World::playing(DUEL, 1);
    world.reload(GUEST);
    world.wait(0);
    let (overheard, stored) = (
        world.net.overheard.join(" "),
        PLAYERS.map(|tab| world.tabs[tab].saved.clone().unwrap()).join(" "),
    );
    let keys: Vec<_> = stored.split('"').filter(|word| word.len() == 64).collect();
    assert_eq!(keys.len(), 4);
    for secret in keys.iter().map(|key| &key[..8]).chain(["7K3QM", "X0D1F", "Ada", "Ben"]) {
        assert!(!overheard.contains(secret), "{secret} in {overheard}");
    }
}

#[test]
fn a_broker_that_calls_by_the_name_that_it_saw_is_not_let_in() {
    let mut world = World::hosting(DUEL, 1);
    let (name, seed) = (world.net.sockets[0].1.clone(), world.key());
    let address = Address { key: world.key(), ..ADDRESS.clone() };
    let spy = world.add(Session::visit(address, Role::Observer, None, seed, 0));
    world.tell(spy, Event::Tick);
    world.deliver();
    world.net.redirect(&name);
    world.deliver();
    assert_eq!(world.room(spy).phase, Phase::Failed(Failure::Unproven));
    let hosts: Vec<_> =
        world.net.said.iter().filter(|said| said.0 == HOST).map(|said| said.1.as_str()).collect();
    assert_eq!(hosts, ["hello 6 "]);
}

#[test]
fn a_proof_is_of_no_use_on_a_channel_that_the_broker_has_stepped_into() {
    let mut world = World::hosting(DUEL, 1);
    let guest = world.knock(Some("Ben"));
    world.tell(guest, Event::Tick);
    while world.deliver_one() {
        // The two ends see different offers, as they must if somebody between them can read along.
        for (_, event) in &mut world.net.mail {
            if let Event::Text(_, text) = event
                && text.contains("OFFER")
            {
                *text = text.replace(r#""sdp":""#, r#""sdp":" "#);
            }
        }
    }
    assert_eq!(
        (world.room(guest).phase, world.room(HOST).phase),
        (Phase::Failed(Failure::Unproven), Phase::Waiting)
    );
}

#[test]
fn a_flood_of_calls_is_cut_short() {
    let mut world = World::playing(DUEL, 1);
    let socket = world.net.sockets[0].0.1;
    let answers = (0..1000).flat_map(|number| {
        let payload =
            json!({ "type": "data", "connectionId": number.to_string(), "sdp": { "sdp": "" } });
        let offer = json!({ "type": "OFFER", "src": "stranger", "payload": payload });
        world.tabs[HOST].endpoint.handle(Event::Text(socket, offer.to_string()), 0)
    });
    assert!(
        answers.filter(|effect| matches!(effect, Effect::Answer(..))).count() as u64 <= CALLS.burst
    );
    world.reload(GUEST);
    world.wait(15_000);
    world.assert_agreed();
}
