//! The table, built on the engine's own cushions and holes.

mod bed;
mod lines;
mod pockets;
mod rails;

use super::super::physics::Table;
use super::{Marks, Solids};
pub(super) use lines::half_circle;
use pockets::Opening;

/// From a cushion's nose to the wood. The jaws reach the holes at this depth.
const CUSHION_WIDTH: f64 = 0.043;
/// From a cushion's nose to the table's outer edge.
pub(super) const RAIL_WIDTH: f64 = 0.158;
pub(super) const FLOOR: f64 = -0.76;

/// The parts of the picture that never move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Furniture {
    /// Cloth, wood, leather and brass.
    pub solids: Solids,
    /// The shadows that they cast, and the spots on the cloth.
    pub marks: Marks,
}

impl Furniture {
    pub(crate) fn new(table: &Table) -> Self {
        let openings = Opening::all(table);
        let mut furniture = Self::default();
        // Higher parts come first, so that what they hide is never shaded.
        for opening in &openings {
            furniture.add_rim(opening);
        }
        furniture.add_rails(table, &openings);
        furniture.add_sights(table);
        furniture.add_cushions(table);
        furniture.add_cloth(table, &openings);
        for opening in &openings {
            furniture.add_well(opening);
        }
        furniture.add_lines(table);
        furniture.add_legs(table.size());
        furniture
    }
}
