use parlour::model::games::billiards::flow::{Move, Refusal};
use parlour::model::games::billiards::physics::{Ball, DVec2, Stroke};
use parlour::model::games::billiards::rules::Action;
use parlour::model::room::{Ending, Phase};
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
    assert!(!world.net.said.iter().any(|(_, text)| text.starts_with("correction")));

    world.net.is_broker_down = false;
    for (first, second) in [(GUEST, HOST), (HOST, GUEST)] {
        world.tell(first, Event::Move(Move::Rematch(0)));
        world.tell(OBSERVER, Event::Move(Move::Rematch(0)));
        world.wait(0);
        world.reload(HOST);
        world.wait(10_000);
        assert_eq!(world.view(OBSERVER).wants_rematch, [first == HOST, first == GUEST]);
        assert!(world.series(HOST).winner().is_some());

        world.tell(second, Event::Move(Move::Rematch(0)));
        world.wait(0);
        world.assert_agreed();
        assert_eq!(
            (world.series(GUEST).winner(), world.view(GUEST).wants_rematch),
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
        world.tell(tab, Event::Move(Move::Play(Action::Place(Ball::CUE, place))));
        for _ in 0..1000 {
            world.tell(tab, Event::Move(Move::Turn(0.001)));
        }
        world.tell(tab, Event::Move(Move::Aim(stroke)));
        world.wait(0);
        world.assert_agreed();
        let series = world.series(OBSERVER);
        assert_eq!(
            (series.aim().stroke, series.game().position().layout[Ball::CUE]),
            (stroke, Some(place))
        );
        assert!(world.net.said.iter().filter(|(_, text)| text.starts_with("aim")).count() <= 3);
    }
}

#[test]
fn the_echo_of_a_guests_aim_does_not_drag_the_cue_back() {
    let mut world = World::playing(Seat::Second);
    world.tell(GUEST, Event::Move(Move::Aim(Stroke::level(1.0, 1.0))));
    world.tell(GUEST, Event::Tick);
    world.deliver();
    world.tell(HOST, Event::Tick);
    world.tell(GUEST, Event::Move(Move::Aim(Stroke::level(2.0, 1.0))));
    world.deliver();
    assert_eq!(world.series(GUEST).aim().stroke, Stroke::level(2.0, 1.0));
}

#[test]
fn only_the_shooter_can_move() {
    let mut world = World::playing(Seat::First);
    for tab in [GUEST, OBSERVER] {
        for next in [Move::Strike, Move::Turn(1.0), Move::Rematch(1), Move::Undo] {
            world.tell(tab, Event::Move(next));
            assert!(matches!(world.view(tab).refusal, Some((Refusal::NotNow, _))));
        }
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!(world.series(HOST).turn(), 0);
}

#[test]
fn a_table_that_differs_is_replaced_and_says_so_for_one_turn() {
    let (mut world, mut chance) = (World::playing(Seat::First), Chance::new(1));
    world.play_as(HOST, &mut chance);
    for (tab, event) in &mut world.net.mail {
        if let (GUEST, Event::Text(_, text)) = (*tab, event) {
            let mut words: Vec<_> = text.split(' ').collect();
            words[5] = "3fd3333333333333-3fc999999999999a";
            *text = words.join(" ");
        }
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!([GUEST, OBSERVER].map(|tab| world.view(tab).was_corrected), [true, false]);
    world.play(&mut chance);
    assert!(!world.view(GUEST).was_corrected);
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
