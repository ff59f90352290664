use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, EventKind, NOSE_HEIGHT, Pocket, RADIUS, Shot, Stroke,
};

use super::{after_first, events, is_collision, is_cushion};
use crate::billiards::{UP, assert_near, at_rest, ball, layout, table};
use crate::portable::test;

fn thrown(position: DVec3, velocity: DVec3) -> (Ball, BallState) {
    (Ball::CUE, BallState { position, velocity, spin: DVec3::ZERO })
}

fn dropped(position: DVec3) -> Shot {
    table().simulate([thrown(position, DVec3::ZERO)]).unwrap()
}

#[test]
fn a_dropped_ball_bounces_at_half_its_speed_until_it_settles() {
    let shot = dropped(DVec3::new(0.5, 0.5, RADIUS + 0.2));
    let fall = (2.0 * 0.2 / 9.81_f64).sqrt();
    assert_near(shot.events()[0].time, fall, 1e-12);
    assert_near(shot.state(Ball::CUE, 1.5 * fall).unwrap().position.z, RADIUS + 0.05, 1e-12);
    assert_eq!(events(&shot, |kind| kind == EventKind::Slate).len(), 5);
    assert_eq!(shot.rest()[Ball::CUE], Some(DVec2::splat(0.5)));
}

#[test]
fn an_elevated_cue_jumps_a_ball_that_a_level_one_hits() {
    let balls = layout(&[(0, 0.5, 0.3), (1, 0.5, 0.55), (8, 0.5, 1.6)]);
    let first_hit = |elevation: f64| {
        let stroke = Stroke { elevation: elevation.to_radians(), ..Stroke::level(UP, 2.6) };
        events(&table().strike(&balls, stroke).unwrap(), is_collision)[0].kind
    };
    assert_eq!(first_hit(45.0), EventKind::Collision(Ball::EIGHT));
    assert_eq!(first_hit(0.0), EventKind::Collision(ball(1)));
}

#[test]
fn a_hard_jump_leaves_the_table() {
    let stroke = Stroke { elevation: 0.6, ..Stroke::level(0.0, 7.0) };
    let shot = table().strike(&layout(&[(0, 0.5, 0.5)]), stroke).unwrap();
    assert!(shot.off_table().eq([Ball::CUE]));
    assert_eq!(shot.rest().iter().count(), 0);
}

#[test]
fn a_ball_that_meets_another_from_above_is_thrown_up() {
    let flying = thrown(DVec3::new(0.44, 0.5, RADIUS + 0.03), DVec3::X * 3.0);
    let shot = table().simulate([flying, (Ball::EIGHT, at_rest(DVec2::splat(0.5)))]);
    let shot = shot.unwrap();
    assert!(after_first(&shot, Ball::CUE, is_collision).velocity.z > 1.0);
    assert!(after_first(&shot, Ball::EIGHT, is_collision).velocity.z < -1.0);
}

#[test]
fn a_ball_that_clips_the_top_of_the_nose_climbs_out() {
    let flying = thrown(DVec3::new(0.03, 0.5, NOSE_HEIGHT + 0.025), DVec3::NEG_X * 3.0);
    let shot = table().simulate([flying]).unwrap();
    assert!(after_first(&shot, Ball::CUE, is_cushion).velocity.z > 1.0);
    assert!(shot.off_table().eq([Ball::CUE]));
}

#[test]
fn a_ball_drops_into_a_pocket_from_above_but_can_fly_over_it() {
    let hole = table().hole(Pocket::SideLeft).centre;
    for height in [RADIUS, 0.3] {
        assert!(dropped(hole.extend(height)).pocketed().eq([(Ball::CUE, Pocket::SideLeft)]));
    }
    let over = thrown((hole + DVec2::X * 0.2).extend(0.2), DVec3::NEG_X * 4.0);
    assert!(table().simulate([over]).unwrap().off_table().eq([Ball::CUE]));
}

#[test]
fn a_ball_that_comes_down_on_a_rail_is_off_the_table() {
    assert!(dropped(DVec3::new(-0.05, 0.5, 0.3)).off_table().eq([Ball::CUE]));
}
