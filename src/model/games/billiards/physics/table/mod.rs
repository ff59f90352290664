//! The table's shape and materials.

mod cushion;
mod mouth;
mod pocket;

use glam::DVec2;

pub use cushion::Cushion;
pub(crate) use mouth::Mouth;
pub(super) use mouth::{Cuts, POOL_CUTS, SNOOKER_CUTS};
pub use pocket::{Hole, Pocket};

use super::equipment::Spec;
use super::{Ball, Equipment, Layout, Materials, Shot, Style};

/// A measure or coefficient that no table can have.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::Display, derive_more::Error)]
#[display("The {name} must be from {least} to {most}, not {value}.")]
pub struct TableError {
    name: &'static str,
    value: f64,
    least: f64,
    most: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    equipment: Equipment,
    size: DVec2,
    pub(super) spec: Spec,
    /// Anticlockwise from the origin. Each runs from the pocket of the same index to the next.
    pub(crate) rails: Vec<Cushion>,
    /// In the order of [`Pocket::ALL`].
    pub(crate) mouths: Vec<Mouth>,
    /// A shot with more events than this is given up.
    pub(in crate::model::games::billiards) most_events: usize,
}

impl Table {
    pub fn new(equipment: Equipment) -> Self {
        Self::build(equipment, equipment.style().size(), equipment.spec())
    }

    /// This table with any width, length and materials, for experiments.
    pub fn altered(&self, size: DVec2, materials: Materials) -> Result<Self, TableError> {
        let measures = [("width", size.x, 0.5, 100.0), ("length", size.y, 1.0, 100.0)];
        for (name, value, least, most) in measures.into_iter().chain(materials.limits()) {
            if !(least..=most).contains(&value) {
                return Err(TableError { name, value, least, most });
            }
        }
        Ok(Self::build(self.equipment, size, Spec { materials, ..self.spec }))
    }

    pub(super) fn build(equipment: Equipment, size: DVec2, spec: Spec) -> Self {
        let cut = |cuts| Pocket::ALL.map(|pocket| Mouth::new(pocket, size, cuts));
        let mouths: Vec<_> = equipment.style().cuts().into_iter().flat_map(cut).collect();
        let joints: Vec<_> = if mouths.is_empty() {
            [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(|corner| [corner * size; 2]).into()
        } else {
            mouths.iter().map(|mouth| mouth.points).collect()
        };
        let rails = (joints.iter().zip(joints.iter().cycle().skip(1)))
            .map(|(&[_, start], &[end, _])| Cushion::new(start, end))
            .collect();
        Self { equipment, size, spec, rails, mouths, most_events: Shot::MOST_EVENTS }
    }

    pub fn equipment(&self) -> Equipment {
        self.equipment
    }

    pub fn style(&self) -> Style {
        self.equipment.style()
    }

    /// The width and length between the cushions' noses.
    pub fn size(&self) -> DVec2 {
        self.size
    }

    pub fn radius(&self) -> f64 {
        self.spec.radius
    }

    pub fn nose_height(&self) -> f64 {
        self.spec.nose_height
    }

    pub fn materials(&self) -> Materials {
        self.spec.materials
    }

    /// The rails, then the two jaws of each pocket.
    pub fn cushions(&self) -> impl Iterator<Item = Cushion> {
        self.rails.iter().chain(self.mouths.iter().flat_map(Mouth::facets)).copied()
    }

    /// The opening in the slate that `pocket` has. On a carom table, its radius is 0.
    pub fn hole(&self, pocket: Pocket) -> Hole {
        let none = Hole { centre: DVec2::ZERO, radius: 0.0 };
        self.mouths.get(pocket as usize).map_or(none, |mouth| mouth.hole)
    }

    pub(crate) fn holes(&self) -> impl Iterator<Item = (Pocket, Hole)> {
        Pocket::ALL.into_iter().zip(self.mouths.iter().map(|mouth| mouth.hole))
    }

    /// Whether a ball can lie at `place`: on the slate, and clear of the cushions.
    pub fn has_room_at(&self, place: DVec2) -> bool {
        self.is_inside_cushions(place)
            && self.hole_under(place).is_none()
            && self.clearance(place) >= self.spec.radius - f64::EPSILON
    }

    /// A ball that is in the way of putting `ball` at `place`.
    pub fn obstacle(&self, layout: &Layout, ball: Ball, place: DVec2) -> Option<Ball> {
        layout.within(2.0 * self.spec.radius, ball, place)
    }

    /// The distance from `place` to the nearest cushion, seen from above.
    pub(super) fn clearance(&self, place: DVec2) -> f64 {
        let squared = self.cushions().map(|cushion| cushion.nearest(place).distance_squared(place));
        squared.fold(f64::INFINITY, f64::min).sqrt()
    }

    /// Whether `place` is over the bed or between a pocket's jaws, and so not over a rail.
    pub(super) fn is_inside_cushions(&self, place: DVec2) -> bool {
        (place.cmpgt(DVec2::ZERO) & place.cmplt(self.size)).all()
            || self.mouths.iter().any(|mouth| mouth.is_between_jaws(place))
    }

    pub(super) fn hole_under(&self, place: DVec2) -> Option<Pocket> {
        let is_under =
            |hole: Hole| hole.centre.distance_squared(place) <= hole.radius * hole.radius;
        self.holes().find_map(|(pocket, hole)| is_under(hole).then_some(pocket))
    }
}
