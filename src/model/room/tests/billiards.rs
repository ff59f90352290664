//! What is particular to billiards: house rules, racks and aim.

use super::world::{GUEST, HOST, NINE_BALL, OBSERVER, PLAYERS, World, opening};
use crate::model::games::Variant;
use crate::model::games::billiards::flow::{self, Play, Series, Terms};
use crate::model::games::billiards::physics::{Ball, DVec2, Stroke};
use crate::model::games::billiards::player::Level;
use crate::model::games::billiards::rules::{Action, Choice};
use crate::model::room::{Move, Opening};
use crate::model::{Game, Seat, Step, Turn, json};

fn shot_after(world: &World, tab: usize, moves: &[flow::Move]) -> serde_json::Value {
    let mut series = world.series(tab);
    for &next in moves {
        series.apply(next).unwrap();
    }
    json::to_value(&Play::shot(&series))
}

#[test]
fn of_the_hosts_table_only_its_house_rules_are_taken() {
    let mut terms = Terms { race: 3, ..Terms::default() };
    terms.players[Seat::Second].computer = Some(Level::Expert);
    let tables = [1, 2].map(|seed| {
        let house_rules = Some(Series::new(terms.clone(), seed).unwrap().snapshot());
        let mut world = World::about_to_host(Opening { house_rules, ..opening(NINE_BALL) }, 1);
        world.wait(0);
        world.visit(Some("Ben"));
        world.assert_agreed();
        world.series(GUEST)
    });
    assert_eq!(tables[0], tables[1]);
    assert_eq!(
        (tables[0].terms().race, tables[0].terms().players[Seat::Second].computer),
        (3, None)
    );
}

#[test]
fn a_rerack_waits_for_both_seals() {
    let mut world = World::playing((Variant::EightBall, false), 1);
    let soft = shot_after(&world, HOST, &[flow::Move::Aim(Stroke::level(1.57, 0.8))]);
    world.make(HOST, Move::Play(soft));
    world.deliver();
    let mut series = world.series(GUEST);
    let rerack = flow::Move::Play(Action::Choose { choice: Choice::Rerack, seed: 7 });
    series.play(Step::One(Play::of(rerack, &series).unwrap())).unwrap();
    assert_eq!(series.waits_for(), Turn::Chance);
}

#[test]
fn so_does_a_rematchs_rack() {
    let mut world = World::playing(NINE_BALL, 1);
    let first = world.series(HOST);
    world.play_out();
    world.tabs[GUEST].is_running = false;
    for tab in [GUEST, HOST] {
        world.make(tab, Move::Again);
    }
    world.deliver();
    assert_eq!(world.view(HOST).game.waits_for(), Turn::Chance);
    world.tabs[GUEST].is_running = true;
    world.wait(0);
    world.assert_agreed();
    assert_eq!(world.view(GUEST).cheat, None);
    assert_ne!(world.series(GUEST).game().position().layout, first.game().position().layout);
}

#[test]
fn aim_and_the_ball_in_hand_reach_everyone_in_one_message_a_tick() {
    for tab in PLAYERS {
        let mut world = World::playing(NINE_BALL, 1);
        if tab == GUEST {
            world.play_out();
            for tab in PLAYERS {
                world.make(tab, Move::Again);
            }
            world.wait(0);
        }
        let (place, stroke) = (DVec2::new(0.3, 0.2), Stroke::level(1.4, 3.0));
        let placing = flow::Move::Play(Action::Place(Ball::CUE, place));
        for next in (0..100).map(|_| flow::Move::Turn(0.001)).chain([flow::Move::Aim(stroke)]) {
            let shot = shot_after(&world, tab, &[placing, next]);
            world.make(tab, Move::Preview(shot));
        }
        world.wait(0);
        let preview: Play = world.view(OBSERVER).preview().unwrap();
        let series = preview.readied(&world.series(OBSERVER)).unwrap();
        assert_eq!(
            (series.aim().stroke, series.game().position().layout[Ball::CUE]),
            (stroke, Some(place))
        );
        assert!(world.net.said.iter().filter(|(_, text)| text.contains("preview")).count() <= 3);
    }
}

#[test]
fn only_the_shooter_can_move_and_only_as_the_rules_allow() {
    let mut world = World::playing(NINE_BALL, 1);
    let lawful = shot_after(&world, HOST, &[]);
    for tab in [GUEST, OBSERVER] {
        for next in [Move::Play(lawful.clone()), Move::Preview(lawful.clone()), Move::Again] {
            world.make(tab, next);
        }
    }
    for place in [[0.5, 1.2], [1e300, -1e300], [f64::NAN, 0.2]] {
        let mut shot = lawful.clone();
        shot[1]["shoot"][0] = json::to_value(&place.map(f64::to_bits));
        world.make(HOST, Move::Play(shot));
    }
    world.wait(0);
    world.assert_agreed();
    assert_eq!((world.series(HOST).turn(), world.view(HOST).preview), (0, None));
}

#[test]
fn a_reload_keeps_the_whole_rack_for_its_review() {
    let mut world = World::playing(NINE_BALL, 1);
    world.play_out();
    let before = world.series(HOST).log().steps.len();
    for tab in PLAYERS {
        world.reload(tab);
        world.wait(5_000);
        assert_eq!(world.series(tab).log().steps.len(), before);
    }
    assert!(before > 1);
}
