use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, Equipment, EventKind, Pocket, RADIUS, Shot, Table, TableSize,
};

use super::{after_first, events, is_cushion, rolling, stunned};
use crate::billiards::{LENGTH, WIDTH, assert_near, heading, table};
use crate::portable::test;

fn alone(state: BallState) -> Shot {
    table().simulate([(Ball::CUE, state)]).unwrap()
}

fn rebound(state: BallState) -> BallState {
    after_first(&alone(state), Ball::CUE, is_cushion)
}

const AT_RAIL: DVec2 = DVec2::new(RADIUS, 0.5);

#[test]
fn the_raised_nose_turns_a_stunned_ball_into_one_that_rolls_away() {
    let after = rebound(stunned(AT_RAIL, DVec2::NEG_X));
    assert_near(after.velocity.x, 0.73, 0.02);
    assert!(after.spin.y > 5.0 && after.velocity.z == 0.0, "{after:?}");
}

#[test]
fn side_spin_steers_the_rebound_and_is_spent_on_it() {
    for spin in [-30.0, 30.0] {
        let after = rebound(BallState { spin: DVec3::Z * spin, ..stunned(AT_RAIL, DVec2::NEG_X) });
        assert!(after.velocity.y * spin > 3.0 && after.spin.z.abs() < 15.0, "{after:?}");
    }
}

#[test]
fn a_glancing_ball_picks_up_side_spin() {
    assert!(rebound(stunned(AT_RAIL, DVec2::new(-1.0, 1.0))).spin.z > 10.0);
}

#[test]
fn every_pocket_of_both_tables_takes_a_ball_aimed_at_it() {
    for table in
        [TableSize::SevenFoot, TableSize::NineFoot].map(Equipment::Unfitted).map(Table::new)
    {
        let middle = table.size() / 2.0;
        for pocket in Pocket::ALL {
            let mouth = table.hole(pocket).centre.clamp(DVec2::ZERO, table.size());
            let start = rolling(middle, (mouth - middle).normalize());
            let shot = table.simulate([(Ball::CUE, start)]).unwrap();
            assert!(shot.pocketed().eq([(Ball::CUE, pocket)]), "{pocket:?}");
            assert_eq!(shot.state(Ball::CUE, shot.duration()), None);
        }
    }
}

#[test]
fn the_mouths_are_118_and_137_mm_wide() {
    let rails: Vec<_> = table().cushions().take(3).map(|rail| rail.ends()).collect();
    assert_near(rails[0][1].distance(rails[1][0]), 0.118, 1e-12);
    assert_near(rails[1][1].distance(rails[2][0]), 0.137, 1e-12);
}

#[test]
fn a_ball_frozen_to_the_long_rail_rolls_past_the_side_pocket_into_the_corner() {
    let shot = alone(rolling(AT_RAIL, DVec2::Y));
    assert!(shot.pocketed().eq([(Ball::CUE, Pocket::FootLeft)]));
}

#[test]
fn the_jaws_can_rattle_a_ball_out() {
    let is_rattled_out = |step: i32| {
        let aim = heading(-1.5 - f64::from(step) * 0.005);
        let shot = alone(rolling(DVec2::new(0.06, 0.5), aim * 2.0));
        let jaws: Vec<_> = table().cushions().skip(6).take(2).collect();
        let hits = |jaw| {
            let hit = EventKind::Cushion(jaw);
            !events(&shot, |kind| kind == hit).is_empty()
        };
        jaws.into_iter().all(hits) && shot.pocketed().all(|(_, pocket)| pocket != Pocket::HeadLeft)
    };
    assert!((0..40).any(is_rattled_out));
}

#[test]
fn a_ball_that_grazes_a_side_pockets_far_point_stays_up() {
    let point = DVec2::new(WIDTH, LENGTH / 2.0 + 0.0685);
    let aim = heading(1.2);
    let shot = alone(rolling(point + aim.perp() * 0.02 - aim * 0.3, aim * 0.35));
    let touch = after_first(&shot, Ball::CUE, is_cushion).position.truncate();
    assert_near(touch.distance(point), RADIUS, 1e-8);
    assert_eq!(shot.pocketed().count(), 0);
}
