use parlour::model::games::billiards::physics::{
    Ball, BallState, DVec2, DVec3, Materials, RADIUS, ShotError, Stroke, StrokeError,
};

use crate::billiards::{layout, table};
use crate::portable::test;

#[test]
fn a_bad_stroke_is_refused_with_its_reason() {
    let good = Stroke::level(0.0, 1.0);
    let cases = [
        (Stroke { direction: f64::INFINITY, ..good }, StrokeError::NotFinite),
        (Stroke { height: f64::NAN, ..good }, StrokeError::NotFinite),
        (Stroke { speed: 0.0, ..good }, StrokeError::Speed),
        (Stroke { speed: 9.01, ..good }, StrokeError::Speed),
        (Stroke { elevation: -0.01, ..good }, StrokeError::Elevation),
        (Stroke { elevation: 1.58, ..good }, StrokeError::Elevation),
        (Stroke { side: 0.36, height: -0.36, ..good }, StrokeError::Miscue),
    ];
    for (stroke, reason) in cases {
        assert_eq!(table().strike(&layout(&[(0, 0.5, 0.5)]), stroke), Err(reason.into()));
    }
    assert_eq!(table().strike(&layout(&[(1, 0.5, 0.5)]), good), Err(ShotError::NoCueBall));
    assert_eq!(Stroke { side: 0.3, height: 0.4, speed: 9.0, ..good }.check(), Ok(()));
}

#[test]
fn an_impossible_start_is_refused_with_its_reason() {
    let (cue, eight) = (Ball::CUE, Ball::EIGHT);
    let at = |x, y, z| BallState { position: DVec3::new(x, y, z), ..BallState::default() };
    let free = at(0.3, 0.3, RADIUS);
    let cases = [
        ((eight, free), ShotError::Repeated(eight)),
        ((cue, at(f64::NAN, 0.3, RADIUS)), ShotError::NotFinite(cue)),
        ((cue, BallState { velocity: DVec3::X * 1e200, ..free }), ShotError::TooWild(cue)),
        ((cue, at(0.3, 0.3, 0.0)), ShotError::Outside(cue)),
        ((cue, at(-0.1, 0.3, RADIUS)), ShotError::Outside(cue)),
        ((cue, at(5.0, 0.3, 1.0)), ShotError::Outside(cue)),
        ((cue, at(0.02, 0.3, RADIUS)), ShotError::InCushion(cue)),
        ((cue, at(0.5, 0.55, RADIUS)), ShotError::Overlap(cue, eight)),
    ];
    for (second, reason) in cases {
        assert_eq!(table().simulate([(eight, at(0.5, 0.5, RADIUS)), second]), Err(reason));
    }
}

#[test]
fn a_table_on_which_balls_never_stop_is_refused() {
    let ice = Materials { rolling_friction: 0.0, ..table().materials() };
    assert_eq!(
        table().altered(DVec2::new(1.0, 2.0), ice).unwrap_err().to_string(),
        "The rolling friction must be from 0.001 to 0.05, not 0."
    );
}
