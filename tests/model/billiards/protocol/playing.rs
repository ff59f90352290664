use parlour::model::games::billiards::flow::{Move, Play};
use parlour::model::games::billiards::physics::{Ball, DVec2, Stroke};
use parlour::model::games::billiards::rules::Action;
use parlour::model::room::{self, Ending, Phase};
use parlour::model::seat::Seat;

use super::Event;
use super::world::{GUEST, HOST, OBSERVER, World};
use crate::billiards::Chance;

#[test]
fn a_rack_ends_alike_for_all_even_with_no_broker_and_a_rematch_needs_both() {
    let (mut world, mut chance) = (World::playing(Seat::First), Chance::new(1));
    world.play(&mut chance);
    world.visit(None);
    world.assert_agreed();
    world.net.is_broker_down = true;
    world.net.drop_sockets(|_| true);
    world.play_out(&mut chance);
    world.assert_agreed();
    assert!(world.view(HOST).is_unlisted);

    world.net.is_broker_down = false;
    for (first, second) in [(GUEST, HOST), (HOST, GUEST)] {
        world.tell(first, Event::Move(room::Move::Again));
        world.tell(OBSERVER, Event::Move(room::Move::Again));
        world.wait(0);
        world.reload(HOST);
        world.wait(10_000);
        assert_eq!(world.match_view(OBSERVER).wants_again, [first == HOST, first == GUEST]);
        assert!(world.series(HOST).winner().is_some());

        world.tell(second, Event::Move(room::Move::Again));
        world.wait(0);
        world.assert_agreed();
        assert_eq!(
            (world.series(GUEST).winner(), world.match_view(GUEST).wants_again),
            (None, [false; 2])
        );
        world.play_out(&mut chance);
    }
}

#[test]
fn aim_and_the_ball_in_hand_reach_everyone_in_one_message_a_tick() {
    for (seat, tab) in [(Seat::First, HOST), (Seat::Second, GUEST)] {
        let mut world = World::playing(seat);
        let (place, stroke) = (DVec2::new(0.3, 0.2), Stroke::level(1.4, 3.0));
        let placing = Move::Play(Action::Place(Ball::CUE, place));
        for next in (0..1000).map(|_| Move::Turn(0.001)).chain([Move::Aim(stroke)]) {
            let shot = world.shot_after(tab, &[placing, next]);
            world.tell(tab, Event::Move(room::Move::Preview(shot)));
        }
        world.wait(0);
        world.assert_agreed();
        let preview: Play = world.match_view(OBSERVER).preview().unwrap();
        let series = preview.readied(&world.series(OBSERVER)).unwrap();
        assert_eq!(
            (series.aim().stroke, series.game().position().layout[Ball::CUE]),
            (stroke, Some(place))
        );
        assert!(world.net.said.iter().filter(|(_, text)| text.contains("preview")).count() <= 3);
    }
}

#[test]
fn only_the_shooter_can_move() {
    let mut world = World::playing(Seat::First);
    for tab in [GUEST, OBSERVER] {
        let shot = world.shot_after(tab, &[]);
        for next in [room::Move::Play(shot.clone()), room::Move::Preview(shot), room::Move::Again] {
            world.tell(tab, Event::Move(next));
        }
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!((world.series(HOST).turn(), world.match_view(HOST).preview), (0, None));
}

#[test]
fn a_table_that_differs_is_replaced_and_says_so_for_one_turn() {
    let (mut world, mut chance) = (World::playing(Seat::First), Chance::new(1));
    let place = DVec2::new(0.3, 0.2);
    let shot = world.shot_after(HOST, &[Move::Play(Action::Place(Ball::CUE, place))]);
    world.tell(HOST, Event::Move(room::Move::Play(shot)));
    for (tab, event) in &mut world.net.mail {
        if let (GUEST, Event::Text(_, text)) = (*tab, event) {
            *text = text
                .replace(&place.x.to_bits().to_string(), &(place.x + 0.01).to_bits().to_string());
        }
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!([GUEST, OBSERVER].map(|tab| world.match_view(tab).was_corrected), [true, false]);
    world.play(&mut chance);
    assert!(!world.match_view(GUEST).was_corrected);
}

#[test]
fn a_player_who_quits_ends_the_game_for_all_and_an_observer_for_nobody() {
    for (seat, tab) in [(Seat::First, HOST), (Seat::Second, GUEST)] {
        let mut world = World::playing(Seat::First);
        let other = world.visit(None);
        world.tell(other, Event::Quit);
        world.wait(0);
        assert_eq!((world.view(GUEST).phase, world.view(GUEST).observers), (Phase::Playing, 1));

        world.tell(tab, Event::Quit);
        world.wait(0);
        for hearer in [HOST, GUEST, OBSERVER] {
            let ending = if hearer == tab { Ending::Left } else { Ending::Quit(seat) };
            assert_eq!(
                (world.view(hearer).phase, &world.tabs[hearer].saved),
                (Phase::Over(ending), &None)
            );
        }
        world.wait(122_000);
        assert!(world.net.sockets.is_empty() && !world.net.has_channel(HOST));
    }
}
