//! What a ball does next if no other ball gets in its way.

use glam::{DVec2, DVec3};

use super::super::equipment::Spec;
use super::super::motion::{Motion, Phase};
use super::super::path::{Bounds, Path};
use super::super::table::{Cushion, Mouth, Pocket, Table};
use super::touch::{cushion_reach, meets_edge, meets_face, nears_origin};

/// What ends a motion.
#[derive(Clone, Copy, Debug, Default)]
pub enum Encounter<'table> {
    #[default]
    EndOfPhase,
    /// The cushion, and the place on its nose.
    Cushion(&'table Cushion, DVec2),
    Pocket(Pocket),
    OffTable,
}

/// The first thing that ends `motion`, and after how long.
#[inline]
pub fn next_encounter<'table>(motion: &Motion, table: &'table Table) -> (f64, Encounter<'table>) {
    let found = match motion.phase {
        Phase::Spinning | Phase::Still => None,
        Phase::Sliding | Phase::Rolling => {
            Search::run(table, motion.path, Level::BelowNose, motion.duration)
        }
        Phase::Flying => in_flight(motion, table).map(|(time, what)| match what {
            Encounter::Cushion(_, nose)
                if is_on_top(motion.path.position_after(time), nose, table) =>
            {
                (time, Encounter::OffTable)
            }
            _ => (time, what),
        }),
    };
    found.unwrap_or((motion.duration, Encounter::EndOfPhase))
}

/// Whether a ball that touches `nose` is so nearly above it as to be on the rail.
fn is_on_top(centre: DVec3, nose: DVec2, table: &Table) -> bool {
    centre.truncate().distance(nose) < 0.05 * table.spec.radius
}

/// A flight rises through the levels and falls back, and the cushions have another shape at each.
fn in_flight<'table>(motion: &Motion, table: &'table Table) -> Option<(f64, Encounter<'table>)> {
    let search = |level, from: f64, to: f64| {
        let from = from.max(0.0);
        let path = (from <= to).then(|| motion.path.after(from))?;
        Search::run(table, path, level, to - from).map(|(time, what)| (from + time, what))
    };
    let come_down = |time: f64| {
        let place = (time >= 0.0).then(|| motion.path.position_after(time).truncate())?;
        match table.hole_under(place) {
            Some(pocket) => Some((time, Encounter::Pocket(pocket))),
            None => (!table.is_inside_cushions(place)).then_some((time, Encounter::OffTable)),
        }
    };

    let Some((rises, falls)) = motion.times_at_height(table.spec.nose_height) else {
        return search(Level::BelowNose, 0.0, motion.duration);
    };
    search(Level::BelowNose, 0.0, rises)
        .or_else(|| match motion.times_at_height(table.spec.over_the_rail()) {
            None => search(Level::AboveNose, rises, falls),
            Some((clears, returns)) => search(Level::AboveNose, rises, clears)
                .or_else(|| come_down(returns))
                .or_else(|| search(Level::AboveNose, returns, falls)),
        })
        .or_else(|| search(Level::BelowNose, falls, motion.duration))
        // A ball that starts level with the rail never passes down through that height.
        .or_else(|| come_down(motion.duration))
}

#[derive(Clone, Copy)]
enum Level {
    /// A cushion is an upright wall.
    BelowNose,
    /// A cushion is an edge, which a ball can climb.
    AboveNose,
}

/// A search along one path. Each find shortens the horizon for the rest.
struct Search<'table> {
    spec: &'table Spec,
    path: Path,
    level: Level,
    horizon: f64,
    found: Option<Encounter<'table>>,
}

impl<'table> Search<'table> {
    #[inline]
    fn run(
        table: &'table Table,
        path: Path,
        level: Level,
        horizon: f64,
    ) -> Option<(f64, Encounter<'table>)> {
        let bounds = path.bounds(horizon);
        let margin = bounds.low.min(table.size() - bounds.high).min_element();
        // The holes begin nearer to the rails' lines than a ball's radius.
        if margin > cushion_reach(&table.spec) {
            return None;
        }
        let reach = cushion_reach(&table.spec) + 1e-9;
        let mut search = Self { spec: &table.spec, path, level, horizon, found: None };
        let [_, corner, end] = path.hull(horizon);
        for rail in &table.rails {
            if rail.distance_from_line(corner).min(rail.distance_from_line(end)) < reach {
                search.try_cushion(rail);
            }
        }
        let bounds = path.bounds(search.horizon);
        for (index, mouth) in table.mouths.iter().enumerate() {
            if bounds.is_near(&Bounds::point(mouth.middle), mouth.reach) {
                search.try_hole(mouth, Pocket::ALL[index]);
                search.try_point(mouth.points[0], &table.rails[(index + 5) % 6]);
                search.try_point(mouth.points[1], &table.rails[index]);
                mouth.bends().for_each(|(bend, facet)| search.try_point(bend, facet));
                mouth.facets().for_each(|jaw| search.try_cushion(jaw));
            }
        }
        search.found.map(|what| (search.horizon, what))
    }

    fn try_cushion(&mut self, cushion: &'table Cushion) {
        let time = match self.level {
            Level::BelowNose => meets_face(&self.path, cushion, self.spec, self.horizon),
            Level::AboveNose => meets_edge(&self.path, cushion, self.spec, self.horizon),
        };
        if let Some(time) = time {
            let nose = cushion.nearest(self.path.position_after(time).truncate());
            self.note(Some(time), Encounter::Cushion(cushion, nose));
        }
    }

    fn try_point(&mut self, point: DVec2, rail: &'table Cushion) {
        let path = self.path.seen_from(point.extend(self.spec.nose_height));
        let path = match self.level {
            Level::BelowNose => path.across(DVec3::Z),
            Level::AboveNose => path,
        };
        let time = nears_origin(&path, cushion_reach(self.spec), self.horizon);
        self.note(time, Encounter::Cushion(rail, point));
    }

    fn try_hole(&mut self, mouth: &Mouth, pocket: Pocket) {
        let path = self.path.seen_from(mouth.hole.centre.extend(0.0)).across(DVec3::Z);
        let time = nears_origin(&path, mouth.hole.radius, self.horizon);
        self.note(time, Encounter::Pocket(pocket));
    }

    fn note(&mut self, time: Option<f64>, what: Encounter<'table>) {
        if let Some(time) = time {
            self.horizon = time;
            self.found = Some(what);
        }
    }
}
