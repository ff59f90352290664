//! The cue as a body: a tapered rod that has to pass over whatever is behind the cue ball.

use super::{Layout, Stroke, Table};

/// In metres, like the radii.
pub const CUE_LENGTH: f64 = 1.45;
const TIP_RADIUS: f64 = 0.0065;
const BUTT_RADIUS: f64 = 0.016;

/// Its radius this far from the tip.
pub fn cue_radius(along: f64) -> f64 {
    TIP_RADIUS + (BUTT_RADIUS - TIP_RADIUS) * along / CUE_LENGTH
}

impl Table {
    /// `stroke` with the butt raised, if it must be, until the cue just clears the rail and the balls.
    pub fn clearing(&self, layout: &Layout, stroke: Stroke) -> Stroke {
        let Some(centre) = layout.cue() else { return stroke };
        let (radius, half) = (self.radius(), 0.5 * self.size());
        let back = -stroke.heading();
        let axis = centre + back.perp() * (stroke.side * radius);

        // In the upright plane of the cue, a thing is a circle so far behind and above the centre.
        let to_clear = |behind: f64, above: f64, bulk: f64| {
            let gap = (bulk - stroke.height * radius) / (behind * behind + above * above).sqrt();
            libm::atan2(above, behind) + libm::asin(gap.clamp(-1.0, 1.0))
        };
        let to_rail = ((half + (half - axis) * back.signum()) / back.abs()).min_element();
        let rail = Some(to_rail.max(radius))
            .filter(|&behind| behind < CUE_LENGTH)
            .map(|behind| to_clear(behind, self.nose_height() - radius, cue_radius(behind)));
        let balls = layout.object_balls().filter_map(|(_, place)| {
            let (behind, aside) = ((place - axis).dot(back), (place - axis).perp_dot(back));
            let reach = radius + cue_radius(behind);
            ((0.0..CUE_LENGTH).contains(&behind) && aside.abs() < reach)
                .then(|| to_clear(behind, 0.0, (reach * reach - aside * aside).sqrt()))
        });
        let least = balls.chain(rail).fold(0.0, f64::max).min(*Stroke::ELEVATIONS.end());
        Stroke { elevation: stroke.elevation.max(least), ..stroke }
    }
}
