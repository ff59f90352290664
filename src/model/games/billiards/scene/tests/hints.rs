//! What is drawn to help the player.

use super::super::{Frame, Guide, Light, Marks, Solids, Subject};
use super::{
    LENGTH, PORTRAIT, WIDTH, assert_near, bounds, direct, playing, positions, still,
    two_second_roll,
};
use crate::model::games::billiards::physics::{Ball, DVec2, DVec3, Pocket, RADIUS};
use crate::model::games::billiards::rules::Area;

fn frame(subject: Subject) -> Frame {
    direct(subject, PORTRAIT).frame()
}

fn extent(marks: &Marks) -> [DVec2; 2] {
    bounds(&positions(marks.floats(), Marks::ATTRIBUTES)).map(DVec3::truncate)
}

#[test]
fn after_a_cut_one_line_follows_the_centres_and_the_other_the_tangent() {
    let subject =
        Subject { guide: Guide::Ghost, ..still(&[(0, 0.5, 0.5), (1, 0.5 + RADIUS, 1.0)]) };
    let points = positions(frame(subject).over.floats(), Marks::ATTRIBUTES);
    let mut headings = points.chunks(6).map(|line| {
        let run = line[2].midpoint(line[5]) - line[0].midpoint(line[1]);
        run.truncate().to_angle().to_degrees()
    });
    for degrees in [90.0, 60.0, 150.0] {
        assert_near!(headings.next().unwrap(), degrees, 0.01);
    }
}

#[test]
fn the_called_pocket_is_ringed() {
    let [low, high] =
        extent(&frame(Subject { called: Some(Pocket::SideRight), ..still(&[]) }).over);
    assert_near!(low.midpoint(high), DVec2::new(WIDTH + 0.008 + 0.065, LENGTH / 2.0));
}

#[test]
fn a_ball_in_hand_lights_the_cloth_where_it_may_go() {
    for (area, far) in [(Area::Anywhere, LENGTH), (Area::BehindHeadString, LENGTH / 4.0)] {
        let [low, high] = extent(&frame(Subject { in_hand: Some(area), ..still(&[]) }).under);
        assert_near!(low, DVec2::ZERO, 0.005);
        assert_near!(high, DVec2::new(WIDTH, far), 0.005);
    }
}

#[test]
fn the_cue_and_the_aids_to_aiming_are_put_away_during_a_shot() {
    let bare = playing(&two_second_roll(), 1, 1.0);
    let aided = Subject {
        pull: Some(0.0),
        guide: Guide::Ghost,
        in_hand: Some(Area::Anywhere),
        ..bare.clone()
    };
    assert_ne!(frame(Subject { playback: None, ..aided.clone() }).cue, Solids::default());
    assert_eq!(frame(aided), frame(bare));
}

#[test]
fn no_line_runs_past_a_rail() {
    for aside in [0.0, RADIUS, -1.8 * RADIUS] {
        let balls = [(0, 0.5, 1.5), (1, 0.5 + aside, LENGTH - 0.05)];
        let [_, far] = extent(&frame(Subject { guide: Guide::Ghost, ..still(&balls) }).over);
        assert!(far.y < LENGTH, "{far}");
    }
}

#[test]
fn a_light_is_centred_on_its_ball() {
    let table = still(&[(1, 0.3, 1.2)]);
    let shadows = frame(table.clone()).under.floats().len();
    let lit = frame(Subject { light: Some(Light::Wrong(Ball::numbered(1).unwrap())), ..table });
    let [low, high] = bounds(&positions(&lit.under.floats()[shadows..], Marks::ATTRIBUTES));
    assert_near!(low.midpoint(high).truncate().distance(DVec2::new(0.3, 1.2)), 0.0, 1e-4);
}
