//! The shape of a pocket: two points, two jaws behind them, and a hole.

use std::f64::consts::FRAC_1_SQRT_2;

use glam::DVec2;

use super::{Cushion, Hole, Pocket};

/// How a table's pockets are cut.
pub struct Cuts {
    corner: Cut,
    side: Cut,
    /// Wide enough that the hole spans the gap between the jaws, so that no ball slips past it.
    hole_radius: f64,
    reach: f64,
}

struct Cut {
    /// Between the points, where the rails end.
    width: f64,
    /// From the line between the points to the edge of the hole.
    shelf: f64,
    /// The radius of the curve that leads from a rail to its jaw, and the degrees that it turns.
    rounding: Option<(f64, f64)>,
    /// How many degrees the straight part of each jaw leans towards the pocket's axis.
    taper: f64,
    /// Of the straight part. It is long enough to end over the hole.
    length: f64,
}

/// The jaws meet the rails at 142° in a corner, and at 104° at the side.
pub const POOL_CUTS: Cuts = Cuts {
    corner: Cut { width: 0.118, shelf: 0.04, rounding: None, taper: 7.0, length: 0.07 },
    side: Cut { width: 0.137, shelf: 0.008, rounding: None, taper: 14.0, length: 0.07 },
    hole_radius: 0.065,
    reach: 0.11,
};

/// The jaws close to 83 mm in a corner, and to 87 mm at the side.
pub const SNOOKER_CUTS: Cuts = Cuts {
    corner: Cut {
        width: 0.1357,
        shelf: 0.056,
        rounding: Some((0.09, 45.0)),
        taper: 0.0,
        length: 0.04,
    },
    side: Cut {
        width: 0.157,
        shelf: 0.012,
        rounding: Some((0.035, 90.0)),
        taper: 0.0,
        length: 0.025,
    },
    hole_radius: 0.047,
    reach: 0.14,
};

/// A curve is made of this many straight facets.
const FACETS: u8 = 6;

/// One pocket. Pairs are in anticlockwise order around the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Mouth {
    /// Half-way between the points.
    pub middle: DVec2,
    pub points: [DVec2; 2],
    /// Each jaw's facets, from its point inwards.
    pub jaws: [Vec<Cushion>; 2],
    pub hole: Hole,
    /// No ball further than this from `middle` can touch the pocket.
    pub reach: f64,
    outward: DVec2,
    depth: f64,
}

impl Mouth {
    pub(super) fn new(pocket: Pocket, table: DVec2, cuts: &Cuts) -> Self {
        let bearing = match pocket {
            Pocket::HeadLeft => DVec2::new(-1.0, -1.0),
            Pocket::HeadRight => DVec2::new(1.0, -1.0),
            Pocket::SideRight => DVec2::X,
            Pocket::FootRight => DVec2::ONE,
            Pocket::FootLeft => DVec2::new(-1.0, 1.0),
            Pocket::SideLeft => DVec2::NEG_X,
        };
        let place = table * (bearing + 1.0) * 0.5;
        let outward = bearing.normalize();
        let (cut, points) = if bearing.y == 0.0 {
            (&cuts.side, [-0.5, 0.5].map(|half| place + outward.perp() * (half * cuts.side.width)))
        } else {
            // Stepping along the rails, not across the mouth, keeps them exactly square.
            let along = 0.5 * cuts.corner.width * FRAC_1_SQRT_2;
            (
                &cuts.corner,
                [bearing.perp(), -bearing.perp()].map(|turn| place - (bearing + turn) * along),
            )
        };
        let first = cut.outline(points[0], outward, outward.perp());
        let second = cut.outline(points[1], outward, -outward.perp());
        let middle = points[0].midpoint(points[1]);
        Self {
            middle,
            points,
            jaws: [
                first.windows(2).map(|ends| Cushion::new(ends[0], ends[1])).collect(),
                second.windows(2).map(|ends| Cushion::new(ends[1], ends[0])).collect(),
            ],
            hole: Hole {
                centre: middle + outward * (cut.shelf + cuts.hole_radius),
                radius: cuts.hole_radius,
            },
            reach: cuts.reach,
            outward,
            depth: (first[first.len() - 2] - points[0]).dot(outward) + cut.length,
        }
    }

    pub fn facets(&self) -> impl Iterator<Item = &Cushion> {
        self.jaws.iter().flatten()
    }

    /// Each place where a jaw bends, with the facet that begins there.
    pub fn bends(&self) -> impl Iterator<Item = (DVec2, &Cushion)> {
        let of_jaw = |side: usize| self.jaws[side][1..].iter().map(move |it| (it.ends()[side], it));
        of_jaw(0).chain(of_jaw(1))
    }

    /// The two places between which a ball must pass: where the jaws have stopped curving.
    pub fn gap(&self) -> [DVec2; 2] {
        [0, 1].map(|side| self.jaws[side].last().map_or(self.middle, |facet| facet.ends()[side]))
    }

    pub(super) fn is_between_jaws(&self, place: DVec2) -> bool {
        let is_inside = |side: usize| {
            let has_begun =
                |facet: &&Cushion| (place - facet.ends()[side]).dot(self.outward) >= 0.0;
            let abreast = self.jaws[side].iter().rfind(has_begun).unwrap_or(&self.jaws[side][0]);
            abreast.distance_from_line(place) > 0.0
        };
        (0.0..self.depth).contains(&(place - self.middle).dot(self.outward))
            && is_inside(0)
            && is_inside(1)
    }
}

impl Cut {
    /// The corners of the jaw that starts at `point`. `inward` leads to the other jaw.
    fn outline(&self, point: DVec2, outward: DVec2, inward: DVec2) -> Vec<DVec2> {
        let step = |from: DVec2, degrees: f64, length: f64| {
            let (sin, cos) = libm::sincos(degrees.to_radians());
            from + outward * (length * cos) + inward * (length * sin)
        };
        let mut corners = vec![point];
        if let Some((radius, turn)) = self.rounding {
            let each = turn / f64::from(FACETS);
            let chord = 2.0 * radius * libm::sin(0.5 * each.to_radians());
            for facet in 0..FACETS {
                let degrees = turn - each * (f64::from(facet) + 0.5);
                corners.push(step(corners[corners.len() - 1], degrees, chord));
            }
        }
        corners.push(step(corners[corners.len() - 1], self.taper, self.length));
        corners
    }
}
