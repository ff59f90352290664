//! Where shadows fall.

use glam::DQuat;

use super::super::furniture::RAIL_WIDTH;
use super::super::{Cue, Figure, Marks, TO_LAMP};
use super::{LENGTH, UP_THE_TABLE, WIDTH, assert_near, bounds, layout, positions, vertices};
use crate::model::games::billiards::physics::{
    Ball, DVec2, DVec3, Equipment, RADIUS, Stroke, Table, TableSize,
};
use crate::model::games::billiards::scene::tests::table;

/// The middle and the opacity of each disc that shades a ball at `centre`.
fn discs(centre: DVec3) -> Vec<(DVec3, f64)> {
    let mut marks = Marks::default();
    let figure = Figure { ball: Ball::CUE, centre, turn: DQuat::IDENTITY, opacity: 1.0 };
    marks.shade_ball(&figure, &Table::new(Equipment::Unfitted(TableSize::SevenFoot)));
    let disc = |corners: &[Vec<f64>]| {
        (DVec3::from_slice(&corners[0]).midpoint(DVec3::from_slice(&corners[2])), corners[0][6])
    };
    let discs = vertices(marks.floats(), Marks::ATTRIBUTES);
    discs.chunks(6).map(disc).filter(|&(_, opacity)| opacity > 0.0).collect()
}

#[test]
fn a_shadow_lies_in_line_with_the_lamp_and_pales_as_the_ball_rises() {
    let [low, high] = [RADIUS, 0.2].map(|height| {
        let centre = DVec3::new(0.5, 1.0, height);
        let (middle, opacity) = discs(centre)[0];
        assert_near!(middle.z, 0.0, 1e-3);
        assert_near!((centre - middle).normalize(), TO_LAMP, 0.01);
        opacity
    });
    assert!(high < low);
}

#[test]
fn a_ball_in_a_pocket_or_beyond_the_rail_casts_none() {
    assert_eq!(discs(DVec3::new(-0.07, LENGTH / 2.0, -0.05)), []);
    assert_eq!(discs(DVec3::new(WIDTH + 0.3, 0.5, 0.1)), []);
}

#[test]
fn the_cues_shadow_ends_under_the_rail() {
    let size = DVec2::new(WIDTH, LENGTH);
    for direction in [0.0, 1.0, UP_THE_TABLE, 3.0] {
        let cue = Cue::on(&table(), &layout(&[(0, 0.5, 0.5)]), Stroke::level(direction, 1.0), 0.0);
        let mut marks = Marks::default();
        marks.shade_cue(&cue.unwrap(), size);
        let [low, high] =
            bounds(&positions(marks.floats(), Marks::ATTRIBUTES)).map(DVec3::truncate);
        let overhang = (-low).max(high - size).max_element();
        assert!((0.0..RAIL_WIDTH).contains(&overhang), "{overhang} at {direction}");
    }
}
