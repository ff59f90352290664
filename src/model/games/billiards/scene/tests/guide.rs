//! Where the guide says that the balls will go.

use super::super::{Forecast, Ghost, Guide, Subject};
use super::{
    LENGTH, UP_THE_TABLE, WIDTH, assert_near, bounds, layout, on_cloth, playing, still, table,
    two_second_roll,
};
use crate::model::games::billiards::physics::{Ball, DVec2, RADIUS, Stroke};

fn forecast(guide: Guide, balls: &[(u8, f64, f64)], stroke: Stroke) -> Forecast {
    Forecast::new(&Subject { stroke, guide, ..still(balls) }, &table())
}

fn ghost(balls: &[(u8, f64, f64)], degrees: f64) -> Ghost {
    forecast(Guide::Ghost, balls, Stroke::level(degrees.to_radians(), 1.0)).ghost.unwrap()
}

#[test]
fn a_half_ball_hit_puts_the_ghost_at_thirty_degrees_to_the_nearest_ball_ahead() {
    let balls =
        [(0, 0.5, 0.5), (1, 0.5, 1.5), (2, 0.5 + RADIUS, 1.0), (3, 0.5, 0.3), (4, 0.5, 1.7)];
    let Ghost { centre, target } = ghost(&balls, 90.0);
    assert_near!(centre, on_cloth(0.5, 1.0 - 3_f64.sqrt() * RADIUS));
    assert_eq!(target, Some(on_cloth(0.5 + RADIUS, 1.0)));
}

#[test]
fn a_ball_is_met_only_within_a_diameter_of_the_line() {
    let meets = |radii: f64| ghost(&[(0, 0.5, 0.5), (1, 0.5 - radii * RADIUS, 1.0)], 90.0).target;
    assert!(meets(1.99).is_some() && meets(2.01).is_none());
}

#[test]
fn the_ghost_stops_a_radius_short_of_each_cushion() {
    for (degrees, x, y) in [
        (0.0, WIDTH - RADIUS, 0.4),
        (90.0, 0.3, LENGTH - RADIUS),
        (135.0, RADIUS, 0.7 - RADIUS),
        (270.0, 0.3, RADIUS),
    ] {
        let Ghost { centre, target } = ghost(&[(0, 0.3, 0.4)], degrees);
        assert_near!(centre, on_cloth(x, y));
        assert_eq!(target, None);
    }
}

#[test]
fn the_ghost_passes_between_the_jaws_to_the_edge_of_a_hole() {
    // A side pocket's shelf is 8 mm deep. A corner's is 40 mm, behind a mouth 118 mm wide.
    assert_near!(ghost(&[(0, 0.5, LENGTH / 2.0)], 180.0).centre, on_cloth(-0.008, LENGTH / 2.0));
    let edge = (0.059 - 0.04) / 2_f64.sqrt();
    assert_near!(ghost(&[(0, 0.5, 0.5)], 225.0).centre, on_cloth(edge, edge));
}

#[test]
fn the_ghost_catches_on_either_point_of_a_pocket() {
    for side in [-1.0, 1.0] {
        let y = LENGTH / 2.0 + side * (0.137 / 2.0 - 0.6 * RADIUS);
        assert_near!(ghost(&[(0, 0.5, y)], 180.0).centre, on_cloth(0.8 * RADIUS, y));
    }
}

#[test]
fn there_is_no_guide_when_it_is_off_during_a_shot_or_without_a_cue_ball() {
    let stroke = Stroke::level(0.0, 1.0);
    assert_eq!(forecast(Guide::Off, &[(0, 0.5, 0.5)], stroke), Forecast::default());
    assert_eq!(forecast(Guide::Paths, &[(1, 0.5, 0.5)], stroke), Forecast::default());
    let subject = Subject { guide: Guide::Ghost, ..playing(&two_second_roll(), 1, 1.0) };
    assert_eq!(Forecast::new(&subject, &table()), Forecast::default());
}

#[test]
fn each_ball_that_moves_has_a_trail_from_where_it_lies_to_where_it_stops() {
    let (balls, stroke) =
        ([(0, 0.5, 0.5), (1, 0.5, 0.8), (2, 0.1, 0.2)], Stroke::level(UP_THE_TABLE, 0.4));
    let Forecast { ghost, trails } = forecast(Guide::Paths, &balls, stroke);
    assert_near!(ghost.unwrap().centre, on_cloth(0.5, 0.8 - 2.0 * RADIUS));
    assert!(trails.iter().map(|trail| trail.ball.number()).eq([0, 1]));
    let rest = table().strike(&layout(&balls), stroke).unwrap().rest();
    for (trail, (_, x, y)) in trails.iter().zip(balls) {
        assert_near!(trail.points[0], on_cloth(x, y));
        assert_near!(trail.points.last().unwrap().truncate(), rest[trail.ball].unwrap());
    }
}

#[test]
fn the_ghost_of_the_paths_is_the_cue_ball_when_that_is_the_yellow() {
    let mut subject = Subject { guide: Guide::Paths, ..still(&[(0, 0.5, 0.8)]) };
    subject.layout[Ball::YELLOW] = Some(DVec2::splat(0.5));
    subject.layout.cue_ball = Ball::YELLOW;
    let Ghost { centre, target } = Forecast::new(&subject, &table()).ghost.unwrap();
    assert_near!(centre, on_cloth(0.5, 0.8 - 2.0 * RADIUS));
    assert_near!(target.unwrap(), on_cloth(0.5, 0.8));
}

#[test]
fn the_trail_of_a_jump_rises_as_high_as_the_ball() {
    let (balls, stroke) =
        ([(0, 0.5, 0.3)], Stroke { elevation: 0.7, ..Stroke::level(UP_THE_TABLE, 2.5) });
    let shot = table().strike(&layout(&balls), stroke).unwrap();
    let climb = shot.state(Ball::CUE, 1e-6).unwrap().velocity.z;
    let [_, highest] = bounds(&forecast(Guide::Paths, &balls, stroke).trails[0].points);
    assert!(climb > 0.5);
    assert_near!(highest.z, RADIUS + climb * climb / (2.0 * 9.81), 1e-3);
}

#[test]
fn a_stroke_that_cannot_be_played_gets_the_straight_line() {
    let miscue = Stroke { side: 0.9, ..Stroke::level(0.0, 1.0) };
    let Forecast { ghost, trails } = forecast(Guide::Paths, &[(0, 0.5, 0.5)], miscue);
    assert_near!(ghost.unwrap().centre, on_cloth(WIDTH - RADIUS, 0.5));
    assert_eq!(trails, []);
}
