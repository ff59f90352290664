//! Where things are seen, and what a touch hits.

use super::super::furniture::RAIL_WIDTH;
use super::super::pose::Pose;
use super::super::{Camera, Subject, View};
use super::{
    LANDSCAPE, LENGTH, PORTRAIT, UP_THE_TABLE, WIDTH, assert_near, direct, on_cloth, playing,
    still, two_second_roll,
};
use crate::model::games::billiards::physics::{DVec2, DVec3, Stroke, TableSize};
use crate::model::games::billiards::scene::tests::Equipment;

const CUE_BALL: [(u8, f64, f64); 1] = [(0, 0.4, 0.5)];

fn behind(direction: f64) -> Subject {
    Subject { view: View::BehindCue, stroke: Stroke::level(direction, 1.0), ..still(&CUE_BALL) }
}

fn cameras() -> impl Iterator<Item = (Camera, DVec2)> {
    [PORTRAIT, LANDSCAPE].into_iter().flat_map(|picture| {
        [still(&CUE_BALL), behind(UP_THE_TABLE), behind(0.9)]
            .map(|subject| (direct(subject, picture).camera(), picture))
    })
}

#[test]
fn overhead_the_head_is_at_the_bottom_of_a_tall_picture_and_the_left_of_a_wide_one() {
    // The length and 17 cm at each end fill the longer side.
    let scale = 1000.0 / (LENGTH + 0.34);
    let point = on_cloth(WIDTH / 2.0 + 0.1, LENGTH / 2.0 + 0.5);
    for (picture, offset) in [(PORTRAIT, DVec2::new(0.1, -0.5)), (LANDSCAPE, DVec2::new(0.5, 0.1))]
    {
        let camera = direct(still(&[]), picture).camera();
        assert_near!(camera.pixel(point).unwrap(), picture / 2.0 + offset * scale);
        assert_near!(camera.metres_per_pixel(point), 1.0 / scale, 1e-9);
    }
}

#[test]
fn the_whole_table_is_in_sight_overhead_and_once_the_player_has_stood_up() {
    let risen = Subject {
        view: View::BehindCue,
        reduces_motion: true,
        ..playing(&two_second_roll(), 1, 1.0)
    };
    for picture in [PORTRAIT, LANDSCAPE, DVec2::new(300.0, 1000.0), DVec2::splat(500.0)] {
        for (size, width) in [(TableSize::SevenFoot, WIDTH), (TableSize::NineFoot, 1.27)] {
            for subject in [still(&[]), risen.clone()] {
                let camera =
                    direct(Subject { equipment: Equipment::Unfitted(size), ..subject }, picture)
                        .camera();
                for x in [-RAIL_WIDTH, width + RAIL_WIDTH] {
                    for y in [-RAIL_WIDTH, 2.0 * width + RAIL_WIDTH] {
                        let pixel = camera.pixel(on_cloth(x, y)).unwrap();
                        assert_near!(pixel, pixel.clamp(DVec2::ZERO, picture));
                    }
                }
            }
        }
    }
}

#[test]
fn behind_the_cue_the_aim_runs_up_the_middle_and_left_is_left() {
    for direction in [0.0, 0.9, 4.0] {
        let camera = direct(behind(direction), PORTRAIT).camera();
        let (cue_ball, aim) = (on_cloth(0.4, 0.5), DVec2::from_angle(direction).extend(0.0));
        let pixel = |offset| camera.pixel(cue_ball + offset).unwrap();
        let (near, far) = (pixel(DVec3::ZERO), pixel(aim));
        assert_near!(near.x, 300.0);
        assert_near!(far.x, 300.0);
        assert!(0.0 < far.y && far.y < near.y && near.y < 1000.0);
        assert!(pixel(DVec3::Z.cross(aim) * 0.1).x < 290.0);
        assert!(pixel(DVec3::Z * 0.1).y < near.y);
        assert_eq!(camera.pixel(cue_ball - aim * 5.0), None);
    }
}

#[test]
fn a_touch_hits_the_place_that_is_drawn_under_it() {
    for (camera, _) in cameras() {
        for point in [on_cloth(0.4, 0.5), on_cloth(0.1, 1.8), on_cloth(0.9, 0.7)] {
            assert_near!(camera.place(camera.pixel(point).unwrap()).unwrap(), point.truncate());
        }
    }
}

#[test]
fn a_touch_above_the_horizon_hits_nothing() {
    let camera = direct(behind(UP_THE_TABLE), LANDSCAPE).camera();
    let horizon = camera.pixel(on_cloth(0.4, 1e9)).unwrap();
    assert_eq!(camera.place(horizon - DVec2::Y), None);
    assert!(camera.place(horizon + DVec2::Y).unwrap().y > 100.0);
}

#[test]
fn the_matrix_draws_a_point_where_touches_find_it_and_the_nearer_in_front() {
    for (camera, picture) in cameras() {
        let rows: Vec<_> = camera.matrix().into_iter().map(f64::from).collect();
        let matrix = glam::DMat4::from_cols_slice(&rows).transpose();
        let point = on_cloth(0.6, 1.1);
        let [drawn, nearer] =
            [point, point.midpoint(camera.eye)].map(|it| matrix.project_point3(it));
        let pixel = DVec2::new(1.0 + drawn.x, 1.0 - drawn.y) * picture / 2.0;
        assert_near!(pixel, camera.pixel(point).unwrap(), 1e-2);
        assert!(-1.0 < nearer.z && nearer.z < drawn.z && drawn.z < 1.0);
    }
}

#[test]
fn a_picture_of_no_size_still_has_a_camera() {
    let camera = direct(behind(0.0), DVec2::ZERO).camera();
    assert!(camera.matrix().iter().all(|value| value.is_finite()));
}

#[test]
fn a_new_view_is_reached_by_a_glide_unless_motion_is_reduced() {
    let mut director = direct(still(&CUE_BALL), PORTRAIT);
    let (from, to) = (director.camera(), direct(behind(0.0), PORTRAIT).camera());
    let mut calm = director.clone();
    calm.show(Subject { reduces_motion: true, ..behind(0.0) }, 1.0);
    assert_eq!((calm.camera(), calm.is_moving()), (to, false));

    director.show(behind(0.0), 1.0);
    assert_near!(director.camera().eye, from.eye);
    director.advance(1.3);
    assert!(
        director.is_moving()
            && (to.eye.z + 0.1..from.eye.z - 0.1).contains(&director.camera().eye.z)
    );
    director.advance(1.7);
    assert_eq!((director.camera(), director.is_moving()), (to, false));
}

#[test]
fn a_glide_turns_the_shorter_way_round() {
    let facing = |degrees: f64| Pose::behind(DVec2::ZERO, degrees.to_radians(), PORTRAIT);
    for (from, to) in [(350.0, 10.0), (10.0, 350.0)] {
        assert_near!(DVec2::from_angle(facing(from).towards(facing(to), 0.5).heading), DVec2::X);
    }
}
