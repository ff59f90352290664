use parlour::model::room::{Ending, Phase};
use parlour::model::seat::Seat;

use super::world::{GUEST, HOST, OBSERVER, World, host};
use super::{Event, Session};
use crate::billiards::Chance;

const PLAYERS: [(Seat, usize, usize); 2] =
    [(Seat::First, HOST, GUEST), (Seat::Second, GUEST, HOST)];

#[test]
fn a_closed_tab_is_noticed_in_ten_seconds_and_its_seat_kept_for_two_minutes() {
    for (seat, tab, other) in PLAYERS {
        let mut world = World::playing(Seat::First);
        world.close(tab);
        world.wait(9_000);
        for hearer in [other, OBSERVER] {
            assert_eq!(world.view(hearer).absence.map(|absence| absence.seat), Some(seat));
        }
        assert_eq!(world.view(other).absence.unwrap().seconds_left, Some(112));
        world.wait(110_000);
        world.reload(tab);
        world.wait(2_000);
        world.assert_agreed();

        world.close(tab);
        world.wait(122_000);
        for hearer in [other, OBSERVER] {
            assert_eq!(
                (world.view(hearer).phase, &world.tabs[hearer].saved),
                (Phase::Over(Ending::Gone(seat)), &None)
            );
        }
        world.reload(tab);
        world.wait(0);
        assert_eq!(
            (world.view(tab).phase, &world.tabs[tab].saved),
            (Phase::Over(Ending::Gone(seat.other())), &None)
        );
    }
}

#[test]
fn a_shot_is_played_once_wherever_a_reload_cuts_it_off() {
    for (breaker, shooter, _) in PLAYERS {
        for reloaded in [&[HOST][..], &[GUEST], &[HOST, GUEST]] {
            for delivered in 0..4 {
                let mut world = World::playing(breaker);
                world.play_as(shooter, &mut Chance::new(1));
                (0..delivered).for_each(|_| _ = world.deliver_one());
                world.net.mail.retain(|&(to, _)| to == OBSERVER);
                for &tab in reloaded {
                    world.reload(tab);
                }
                world.wait(10_000);
                world.assert_agreed();
                assert_eq!(
                    world.series(HOST).scores().map(|score| score.shots),
                    Seat::BOTH.map(|seat| u32::from(seat == breaker))
                );
            }
        }
    }
}

#[test]
fn a_host_that_slept_takes_its_code_again() {
    for has_broker_noticed in [true, false] {
        let mut world = World::hosting(Seat::First, true);
        world.wait(0);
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
fn whoever_takes_the_code_during_the_hosts_reload_gets_neither_seat() {
    let mut world = World::playing(Seat::First);
    let terms = world.series(HOST).terms().clone();
    world.close(OBSERVER);
    world.close(HOST);
    let squatter = world.add(host(&terms, true, 666, world.now));
    world.wait(20_000);
    assert_eq!(world.view(squatter).code, world.view(HOST).code);

    world.reload(HOST);
    world.wait(10_000);
    assert_eq!(world.view(squatter).phase, Phase::Waiting);
    world.tabs[squatter].is_running = false;
    world.assert_agreed();
}

#[test]
fn a_copy_of_the_guests_tab_takes_over_and_the_first_gives_way() {
    let mut world = World::playing(Seat::First);
    let copy =
        Session::resume(world.tabs[GUEST].saved.as_ref().unwrap(), "", 5, world.now).unwrap();
    world.add(copy);
    world.wait(0);
    assert_eq!(world.view(GUEST).phase, Phase::Over(Ending::Replaced));
    world.close(GUEST);
    world.assert_agreed();
}

#[test]
fn a_clock_that_is_set_back_does_not_put_off_a_time_out() {
    let mut world = World::playing(Seat::First);
    world.wait(30_000);
    world.now -= 20_000;
    world.tell(HOST, Event::Tick);
    assert!(world.view(HOST).absence.is_some());
}
