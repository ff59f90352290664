//! Pinching and panning.

use super::super::{Director, Subject, View};
use super::{
    LENGTH, PORTRAIT, WIDTH, assert_near, direct, on_cloth, playing, still, two_second_roll,
};
use crate::model::games::billiards::physics::DVec2;

fn fingers(x: f64, y: f64, gap: f64) -> [DVec2; 2] {
    [-0.5, 0.5].map(|side| DVec2::new(x + side * gap, y))
}

fn metres_per_pixel(director: &Director) -> f64 {
    director.camera().metres_per_pixel(on_cloth(0.5, 1.0))
}

#[test]
fn the_cloth_between_two_fingers_stays_between_them() {
    let mut director = direct(still(&[]), PORTRAIT);
    let (held, whole) =
        (director.camera().place(DVec2::new(250.0, 300.0)).unwrap(), metres_per_pixel(&director));
    director.pinch(fingers(250.0, 300.0, 50.0), fingers(280.0, 350.0, 150.0));
    assert_near!(director.camera().place(DVec2::new(280.0, 350.0)).unwrap(), held);
    assert_near!(metres_per_pixel(&director), whole / 3.0);
}

#[test]
fn the_table_cannot_be_lost_or_shrunk() {
    let mut director = direct(still(&[]), PORTRAIT);
    let (whole, whole_scale) = (director.camera(), metres_per_pixel(&director));
    director.pinch(fingers(300.0, 500.0, 0.0), fingers(9e3, -9e3, 500.0));
    assert_near!(metres_per_pixel(&director), whole_scale / 4.0);
    let middle = director.camera().place(PORTRAIT * 0.5).unwrap();
    assert!(
        (-0.01..WIDTH + 0.01).contains(&middle.x) && (0.0..LENGTH).contains(&middle.y),
        "{middle}"
    );
    director.pinch(fingers(100.0, 100.0, 500.0), fingers(100.0, 100.0, 5.0));
    assert_eq!(director.camera(), whole);
}

#[test]
fn aiming_keeps_the_zoom_and_a_shot_or_another_view_ends_it() {
    let behind = Subject { view: View::BehindCue, ..still(&[(0, 0.5, 0.5)]) };
    for next in [playing(&two_second_roll(), 1, 1.0), behind] {
        let [mut director, mut unzoomed] = [(); 2].map(|()| direct(still(&[]), PORTRAIT));
        director.pinch(fingers(250.0, 300.0, 50.0), fingers(250.0, 300.0, 100.0));
        let zoomed = director.camera();
        director.show(Subject { pull: Some(0.5), ..still(&[]) }, 0.0);
        assert_eq!(director.camera(), zoomed);
        for each in [&mut director, &mut unzoomed] {
            each.show(next.clone(), 0.0);
            each.advance(1.0);
        }
        assert_eq!(director.camera(), unzoomed.camera());
    }
}
