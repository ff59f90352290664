//! A seat is a person's, whichever device it is on.

use super::world::{DUEL, GUEST, HOST, TICTACTOE, World};
use crate::model::hand::Weapon::{Paper, Rock};
use crate::model::name::tests::name;
use crate::model::network::Failure;
use crate::model::room::{Command, Notice, Phase, Role};
use crate::model::{Chair, Chairs, Game, Outcome};

fn claim(player: &str) -> Command {
    Command::Claim(name(player))
}

fn phone(world: &mut World) -> usize {
    let tab = world.knock_as(Role::Guest, None);
    world.wait(0);
    tab
}

#[test]
fn a_phone_picks_its_person_inside_and_the_first_to_do_so_plays() {
    let mut world = World::hosting(DUEL, 1);
    let tab = phone(&mut world);
    assert!(world.room(tab).is_nameless() && world.room(HOST).phase == Phase::Waiting);
    world.say(tab, claim("Ben"));
    world.assert_agreed();
    assert_eq!(world.view(tab).own, Chairs::of([Chair::Second]));
}

#[test]
fn a_seat_in_use_moves_only_if_the_host_allows_it_and_the_match_goes_on_there() {
    let mut world = World::gathered(TICTACTOE, 2, 1);
    for (tab, square) in [(HOST, 1), (GUEST, 4), (HOST, 2)] {
        world.place(tab, square);
        world.deliver();
    }
    let refused = world.visit(Some("ben"));
    assert!(world.room(refused).is_claiming());
    world.say(GUEST, Command::Allow(true));
    world.say(HOST, Command::Allow(false));
    assert_eq!(world.room(refused).phase, Phase::Failed(Failure::SeatKept));
    world.close(refused);

    // The old phone's move never got out, and must not come back with it.
    world.place(GUEST, 9);
    world.net.mail.clear();
    world.close(GUEST);
    let new = world.visit(Some("Ben"));
    world.say(HOST, Command::Allow(true));
    world.reload(GUEST);
    world.wait(0);
    for (tab, square) in [(GUEST, 3), (new, 5), (HOST, 3)] {
        world.place(tab, square);
        world.deliver();
    }
    world.assert_agreed();
    assert_eq!([HOST, GUEST, new].map(|tab| world.room(tab).results.len()), [1, 0, 1]);
    assert!(world.room(GUEST).is_nameless());
}

#[test]
fn the_tablet_takes_over_from_a_dead_phone_and_never_shows_a_pick() {
    let mut world = World::gathered(DUEL, 2, 1);
    world.close(GUEST);
    world.say(HOST, claim("Ben"));
    world.pick(HOST, Rock);
    let view = world.view(HOST);
    assert_eq!(
        (view.own, view.chair, view.own_pick),
        (Chairs::of(Chair::among(2)), Some(Chair::Second), None)
    );
    world.pick(HOST, Paper);
    assert_eq!(world.view(HOST).game.outcomes(Chair::Second), [Outcome::Won]);
}

#[test]
fn a_match_starts_again_if_a_seat_moves_away_from_its_secret() {
    let mut world = World::gathered(DUEL, 2, 1);
    world.pick(HOST, Rock);
    let (before, tab) = (world.view(HOST).id, phone(&mut world));
    world.say(tab, claim("Ada"));
    world.say(HOST, Command::Allow(true));
    world.assert_agreed();
    assert!(world.view(HOST).id != before && world.view(HOST).chair.is_none());
    world.play_out();
    assert_eq!([HOST, GUEST, tab].map(|tab| world.room(tab).results.len()), [1; 3]);
}

#[test]
fn claims_wait_their_turn_and_a_refusal_passes_at_a_device_that_plays_anyway() {
    let mut world = World::gathered(DUEL, 3, 1);
    let tab = phone(&mut world);
    world.say(2, claim("Ben"));
    world.say(tab, claim("Ada"));
    world.say(HOST, Command::Allow(false));
    assert_eq!(world.room(2).last_failure, Some(Failure::SeatKept));
    world.say(HOST, Command::Allow(true));
    world.wait(7_000);
    assert_eq!(
        (world.view(tab).own, world.room(2).last_failure),
        (Chairs::of([Chair::First]), None)
    );

    // The tablet now speaks under Ada's name, and her phone's no is still news to it.
    let wanted = world.lineup(TICTACTOE, ["Ben", "Cy"]);
    world.say(HOST, Command::Propose(wanted));
    world.say(tab, Command::Decline);
    assert_eq!(world.room(HOST).bulletin.notice, Some(Notice::Declined(name("Ada"))));
}
