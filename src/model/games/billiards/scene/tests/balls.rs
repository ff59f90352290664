//! What the shader is told about each ball.

use super::super::{Balls, Subject, View};
use super::{PORTRAIT, assert_near, direct, on_cloth, still, vertices};
use crate::model::games::billiards::physics::DVec3;

/// The first vertex of each ball's square.
fn drawn(subject: Subject) -> Vec<Vec<f64>> {
    let frame = direct(subject, PORTRAIT).frame();
    vertices(frame.balls.floats(), Balls::ATTRIBUTES).into_iter().step_by(6).collect()
}

#[test]
fn each_ball_has_its_place_its_number_and_the_customary_colour() {
    let yellow_to_black = [
        [1.0, 0.8, 0.0],
        [0.0, 0.2, 0.8],
        [0.9, 0.1, 0.1],
        [0.4, 0.1, 0.6],
        [1.0, 0.5, 0.0],
        [0.0, 0.6, 0.2],
        [0.5, 0.1, 0.1],
        [0.0, 0.0, 0.0],
    ];
    let colours = std::iter::once([1.0; 3]).chain(yellow_to_black.into_iter().cycle());
    for (number, colour) in (0..16).zip(colours) {
        let vertex = &drawn(still(&[(number, 0.2, 0.7)]))[0];
        assert_near!(DVec3::from_slice(vertex), on_cloth(0.2, 0.7));
        assert_near!(vertex[5], f64::from(number));
        assert_near!(DVec3::from_slice(&vertex[6..]), DVec3::from(colour), 0.18);
    }
}

#[test]
fn the_furthest_ball_is_drawn_first() {
    let balls = [(0, 0.5, 0.3), (1, 0.5, 1.0), (2, 0.5, 1.8), (3, 0.5, 0.6)];
    let squares = drawn(Subject { view: View::BehindCue, ..still(&balls) });
    assert_eq!(squares.iter().map(|vertex| vertex[5]).collect::<Vec<_>>(), [2.0, 1.0, 3.0, 0.0]);
}

/// The shader interpolates these, so a difference would smear across the ball.
#[test]
fn the_vertices_of_a_ball_differ_only_in_their_corner() {
    let frame = direct(still(&[(12, 0.2, 0.7)]), PORTRAIT).frame();
    let square = vertices(frame.balls.floats(), Balls::ATTRIBUTES);
    assert_eq!(square.len(), 6);
    for vertex in &square {
        assert_eq!((&vertex[..3], &vertex[5..]), (&square[0][..3], &square[0][5..]));
    }
}
