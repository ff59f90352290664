//! The colours' spots.

use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Table};
use crate::model::games::billiards::rules::spotting::{spot_near, spot_on_any};
use crate::model::games::billiards::rules::{D_RADIUS, centre_spot, foot_spot, head_spot};

/// From the top cushion.
const BLACK: f64 = 0.324;

/// From the yellow to the black.
pub(crate) fn spots(table: &Table) -> impl DoubleEndedIterator<Item = (Ball, DVec2)> + use<> {
    let (brown, aside) = (head_spot(table), DVec2::X * D_RADIUS);
    let black = brown.with_y(table.size().y - BLACK);
    Ball::COLOURS.into_iter().zip([
        brown + aside,
        brown - aside,
        brown,
        centre_spot(table),
        foot_spot(table),
        black,
    ])
}

/// Each goes on its own spot, or else on the highest free one, or else as near its own as it fits.
pub(super) fn respot(layout: &mut Layout, balls: &[Ball], table: &Table) {
    let mut waiting: Vec<_> = spots(table).rev().filter(|(ball, _)| balls.contains(ball)).collect();
    waiting.retain(|&(ball, own)| !spot_on_any(layout, ball, [own], table));
    for (ball, own) in waiting {
        if !spot_on_any(layout, ball, spots(table).rev().map(|(_, spot)| spot), table) {
            spot_near(layout, ball, own, table);
        }
    }
}
