//! Where the cue is held.

use super::super::{Cue, Director, Solids, Subject, View};
use super::{
    LANDSCAPE, LENGTH, PORTRAIT, UP_THE_TABLE, WIDTH, assert_near, bounds, layout, on_cloth,
    positions, still,
};
use crate::model::games::billiards::physics::{DVec2, DVec3, NOSE_HEIGHT, RADIUS, Stroke};
use crate::model::games::billiards::scene::tests::table;

const LEVEL: Stroke = Stroke::level(UP_THE_TABLE, 1.0);

fn cue(balls: &[(u8, f64, f64)], stroke: Stroke, pull: f64) -> Cue {
    Cue::on(&table(), &layout(balls), stroke, pull).unwrap()
}

#[test]
fn the_cue_points_at_the_ball_from_behind_and_draws_back_along_itself() {
    let stroke = Stroke { elevation: 30_f64.to_radians(), ..LEVEL };
    let backward = DVec3::new(0.0, -(0.75_f64.sqrt()), 0.5);
    for (pull, gap) in [(0.0, 0.014), (1.0, 0.24), (5.0, 0.24)] {
        let cue = cue(&[(0, 0.5, 1.0)], stroke, pull);
        assert_near!(cue.backward, backward);
        assert_near!(cue.tip, on_cloth(0.5, 1.0) + backward * (RADIUS + gap));
    }
}

#[test]
fn the_tip_is_right_of_centre_for_right_side_and_above_it_for_follow() {
    let cue = cue(&[(0, 0.5, 1.0)], Stroke { side: 0.3, height: 0.4, ..LEVEL }, 0.0);
    let contact = on_cloth(0.5, 1.0) + DVec3::new(0.3, -(0.75_f64.sqrt()), 0.4) * RADIUS;
    assert_near!(cue.tip - cue.backward * 0.014, contact, 0.001);
}

#[test]
fn the_butt_is_raised_over_a_rail_that_is_close_behind() {
    for (direction, y, rail) in [(UP_THE_TABLE, 0.15, 0.0), (-UP_THE_TABLE, LENGTH - 0.15, LENGTH)]
    {
        let Cue { tip, backward, .. } = cue(&[(0, 0.5, y)], Stroke::level(direction, 1.0), 0.0);
        let over_nose = tip + backward * ((rail - tip.y) / backward.y);
        assert!((0.007..0.009).contains(&(over_nose.z - NOSE_HEIGHT)), "{over_nose}");
    }
}

#[test]
fn the_butt_is_raised_over_a_ball_behind_but_not_for_one_ahead_or_aside() {
    for y in [1.0 - 2.0 * RADIUS, 0.93, 0.85, 0.5] {
        for height in [-0.5, 0.0, 0.5] {
            let balls = [(0, 0.5, 1.0), (1, 0.5, y)];
            let Cue { tip, backward, .. } = cue(&balls, Stroke { height, ..LEVEL }, 0.0);
            let from_axis = (on_cloth(0.5, y) - tip).cross(backward).length();
            assert!(from_axis > RADIUS + 0.0065, "{from_axis} from a ball at {y}");
        }
    }
    let beside = |x, y| cue(&[(0, 0.5, 1.0), (1, x, y)], LEVEL, 0.0);
    let alone = cue(&[(0, 0.5, 1.0)], LEVEL, 0.0);
    assert_eq!([beside(0.5, 1.1), beside(0.6, 0.9)], [alone; 2]);
}

#[test]
fn the_mesh_is_a_thin_rod_from_the_tip_to_the_butt() {
    let cue = cue(&[(0, 0.5, 1.0)], Stroke { elevation: 0.4, ..Stroke::level(1.0, 1.0) }, 0.5);
    let measure = |point: &DVec3| {
        let offset = point - cue.tip;
        DVec3::new(offset.dot(cue.backward), offset.cross(cue.backward).length(), 0.0)
    };
    let points = positions(cue.solids(DVec3::Z * 4.0).floats(), Solids::ATTRIBUTES);
    let [least, most] = bounds(&points.iter().map(measure).collect::<Vec<_>>());
    assert_near!(least.x, 0.0, 0.01);
    assert_near!(most.x, 1.45, 0.01);
    assert_near!(most.y, 0.016);
}

#[test]
fn from_behind_a_raised_cue_never_looks_much_wider_than_the_cue_ball() {
    let raised = (0..=18).map(|step| (1.0, f64::from(step) * 5.0));
    for (y, degrees) in raised.chain([(0.03, 0.0), (0.04, 0.0), (0.06, 0.0)]) {
        for picture in [PORTRAIT, LANDSCAPE] {
            let stroke = Stroke { elevation: f64::to_radians(degrees), ..LEVEL };
            let subject =
                Subject { view: View::BehindCue, pull: Some(0.0), stroke, ..still(&[(0, 0.5, y)]) };
            let mut director = Director::new(subject, 0.0);
            director.resize(picture);
            let (frame, ball) = (director.frame(), on_cloth(0.5, y));
            let width =
                |point: DVec3| (frame.camera.pixel(point).unwrap().x - picture.x / 2.0).abs();
            let is_seen = |&point: &DVec3| {
                frame.camera.pixel(point).is_some_and(|it| (0.0..picture.y).contains(&it.y))
            };
            let points = positions(frame.cue.floats(), Solids::ATTRIBUTES);
            assert!(
                points.iter().all(|point| point.distance(frame.camera.eye) > 0.3),
                "{y} {degrees}"
            );
            let widest = points.into_iter().filter(is_seen).map(width).fold(0.0, f64::max);
            assert!(
                widest > 0.0 && widest < 1.5 * width(ball + DVec3::X * RADIUS),
                "{y} {degrees}"
            );
        }
    }
}
