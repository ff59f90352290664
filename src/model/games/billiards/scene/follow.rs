//! The two places that a close view keeps in sight.

use super::super::physics::{Ball, DVec2, Shot, Table};
use super::Subject;
use super::guide::sight;

/// The cue ball, and the first thing in its way.
pub(super) fn aim(Subject { layout, stroke, .. }: &Subject, table: &Table) -> [DVec2; 2] {
    let cue_ball = layout.cue().unwrap_or(table.size() * 0.5);
    let ghost = sight(table, layout, stroke.heading());
    [cue_ball, ghost.map_or(cue_ball, |ghost| ghost.centre.truncate())]
}

/// The cue ball, and the ball that it hits first. One that has gone stays where it was last seen.
pub(super) fn action(shot: &Shot, time: f64) -> [DVec2; 2] {
    let place = |ball: Ball| {
        let last_seen = || shot.events().iter().rev().find_map(|event| event.state_of(ball));
        shot.state(ball, time).or_else(last_seen).unwrap_or_default().position.truncate()
    };
    [shot.cue_ball, shot.cue_ball_hits().next().map_or(shot.cue_ball, |(_, ball)| ball)].map(place)
}
