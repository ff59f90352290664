//! The view that follows the play.

use std::rc::Rc;

use super::super::{Director, Guide, Playback, Subject, View};
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Stroke, Style, Table};

const PICTURE: DVec2 = DVec2::new(1000.0, 560.0);

#[test]
fn a_close_view_of_a_snooker_table_keeps_the_cue_ball_and_its_target_in_sight() {
    let layout =
        Layout::from_iter([(Ball::CUE, DVec2::new(0.5, 3.0)), (Ball::RED, DVec2::new(0.52, 2.7))]);
    let stroke = Stroke::level(-std::f64::consts::FRAC_PI_2, 1.5);
    let shot = Rc::new(Table::new(Style::Snooker.equipment()).strike(&layout, stroke).unwrap());
    let subject = Subject {
        equipment: Style::Snooker.equipment(),
        layout,
        view: View::Overhead,
        stroke,
        pull: None,
        guide: Guide::Off,
        called: None,
        light: None,
        in_hand: None,
        playback: None,
        reduces_motion: true,
    };
    let mut director = Director::new(subject.clone(), 0.0);
    director.resize(PICTURE);
    let scale = |it: &Director| it.camera().metres_per_pixel(it.figures()[0].centre);
    let whole = scale(&director);
    assert!(director.follow(true, 0.0) && whole / scale(&director) > 1.5);

    director.show(Subject { playback: Some(Playback { id: 1, shot, rate: 1.0 }), ..subject }, 0.0);
    for tenth in 0..60 {
        director.advance(f64::from(tenth) / 10.0);
        for figure in director.figures() {
            let pixel = director.camera().pixel(figure.centre).unwrap();
            assert_eq!(pixel.clamp(DVec2::ZERO, PICTURE), pixel);
        }
    }
}
