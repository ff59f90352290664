//! What is heard, when, and how loudly.

use std::f64::consts::PI;

use super::super::{ShotSound, Source};
use super::{
    LENGTH, PORTRAIT, assert_near, ball, direct, layout, on_cloth, playing, rolling, table,
};
use crate::model::games::billiards::physics::{
    BallState, DVec2, DVec3, EventKind, RADIUS, Shot, Stroke,
};

/// Every sound of `shot` at a hundred frames a second, with its time.
fn listen(shot: &Shot) -> Vec<(f64, ShotSound)> {
    let mut director = direct(playing(shot, 1, 1.0), PORTRAIT);
    let times = (0..300).map(|frame| f64::from(frame) / 100.0);
    times
        .flat_map(|time| director.advance(time).knocks.into_iter().map(move |knock| (time, knock)))
        .collect()
}

/// The 1 is knocked straight into the left side pocket, and the cue ball stays out.
fn pot() -> Shot {
    let balls = layout(&[(0, 0.5, LENGTH / 2.0), (1, 0.3, LENGTH / 2.0)]);
    table().strike(&balls, Stroke { height: -0.2, ..Stroke::level(PI, 1.0) }).unwrap()
}

#[test]
fn a_pot_sounds_the_cue_the_balls_and_the_pocket_once_each() {
    let sources: Vec<_> = listen(&pot()).iter().map(|(_, knock)| knock.source).collect();
    assert_eq!(sources, [Source::Cue, Source::Ball, Source::Pocket]);
}

#[test]
fn a_cushion_is_heard_in_the_frame_after_it_is_met() {
    let start = rolling(on_cloth(RADIUS + 0.205, 0.5), DVec3::NEG_X);
    let (time, knock) = listen(&table().simulate([(ball(1), start)]).unwrap())[0];
    assert_eq!(knock.source, Source::Cushion);
    assert_near!(time, 0.21);
}

#[test]
fn four_times_the_speed_is_twice_as_loud_up_to_a_limit() {
    let [soft, firm, hardest] = [0.5, 2.0, 9.0].map(|speed| {
        let shot = table().strike(&layout(&[(0, 0.5, 0.5)]), Stroke::level(0.0, speed)).unwrap();
        ShotSound::of_stroke(&shot).unwrap().loudness
    });
    assert_near!(firm, 2.0 * soft);
    assert_near!(hardest, 1.0);
}

#[test]
fn a_dropped_ball_bounces_ever_more_softly_on_the_slate() {
    let start = BallState { position: DVec3::new(0.5, 0.5, RADIUS + 0.2), ..BallState::default() };
    let heard = listen(&table().simulate([(ball(1), start)]).unwrap());
    assert!(heard.iter().all(|(_, knock)| knock.source == Source::Slate));
    // It falls for 0.202 s, and each bounce has half the speed of the last.
    assert_near!(heard[0].0, 0.21);
    assert_near!(heard[2].1.loudness, heard[0].1.loudness / 2.0);
}

#[test]
fn a_ball_that_barely_reaches_another_is_silent() {
    let creeping = rolling(on_cloth(0.5, 0.5), DVec3::Y * 0.02);
    let waiting = BallState::lying(DVec2::new(0.5, 0.5005 + 2.0 * RADIUS), RADIUS);
    let shot = table().simulate([(ball(1), creeping), (ball(2), waiting)]).unwrap();
    assert!(shot.events().iter().any(|event| event.kind == EventKind::Collision(ball(2))));
    assert_eq!(listen(&shot), []);
}

#[test]
fn sounds_that_a_hidden_tab_missed_are_not_made_late() {
    assert_eq!(direct(playing(&pot(), 1, 1.0), PORTRAIT).advance(60.0).knocks, []);
}
