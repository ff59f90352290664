//! A whole shot: how to play one, and what can be read from it.

use super::super::fingerprint::Fingerprint;
use super::equipment::Spec;
use super::motion::Motion;
use super::{
    Ball, BallState, Cushion, Event, EventKind, Layout, Pocket, ShotError, Stroke, Table,
    simulation, start,
};

impl Table {
    /// Strikes the cue ball, and runs until every ball is still.
    pub fn strike(&self, layout: &Layout, stroke: Stroke) -> Result<Shot, ShotError> {
        let Layout { cue_ball, .. } = *layout;
        stroke.check()?;
        let stroke = if self.spec.cue_is_solid { self.clearing(layout, stroke) } else { stroke };
        let cue = stroke.strike(layout.cue().ok_or(ShotError::NoCueBall)?, &self.spec);
        let shot = self.simulate(layout.iter().map(|(ball, place)| {
            (ball, if ball == cue_ball { cue } else { BallState::lying(place, self.spec.radius) })
        }))?;
        Ok(Shot { cue_ball, ..shot })
    }

    /// Lets go of balls that may be anywhere on or above the table, and runs until all are still.
    pub fn simulate(
        &self,
        balls: impl IntoIterator<Item = (Ball, BallState)>,
    ) -> Result<Shot, ShotError> {
        let start = start::checked(self, balls)?;
        let events = simulation::run(self, &start)?;
        Ok(Shot { spec: self.spec, cue_ball: Ball::CUE, start, events })
    }
}

/// Everything that happened, from the stroke until the last ball stopped.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    spec: Spec,
    pub(crate) cue_ball: Ball,
    start: Vec<(Ball, BallState)>,
    events: Vec<Event>,
}

impl Shot {
    /// A shot with more events than this is given up as [`ShotError::Unsettled`].
    pub const MOST_EVENTS: usize = 500_000;

    /// The balls as the shot began, with the cue ball just struck.
    pub fn start(&self) -> impl Iterator<Item = (Ball, BallState)> {
        self.start.iter().copied()
    }

    pub(crate) fn start_of(&self, ball: Ball) -> Option<BallState> {
        self.start().find_map(|(it, state)| (it == ball).then_some(state))
    }

    pub(crate) const fn radius(&self) -> f64 {
        self.spec.radius
    }

    /// Each time that the cue ball hit another, and which.
    pub(crate) fn cue_ball_hits(&self) -> impl Iterator<Item = (f64, Ball)> + Clone {
        self.events.iter().filter_map(|event| match event.kind {
            EventKind::Collision(other) if event.ball == self.cue_ball => Some((event.time, other)),
            EventKind::Collision(other) if other == self.cue_ball => Some((event.time, event.ball)),
            _ => None,
        })
    }

    /// Each time that `ball` met a rail or a jaw.
    pub(crate) fn rebounds(&self, ball: Ball) -> impl Iterator<Item = (&Event, Cushion)> {
        self.events.iter().filter_map(move |event| match event.kind {
            EventKind::Cushion(cushion) if event.ball == ball => Some((event, cushion)),
            _ => None,
        })
    }

    /// The events in order of time.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Seconds until the last ball stopped moving and spinning.
    pub fn duration(&self) -> f64 {
        self.events.last().map_or(0.0, |event| event.time)
    }

    /// The exact state of `ball` at any `time`, or `None` if it is not on the table then.
    pub fn state(&self, ball: Ball, time: f64) -> Option<BallState> {
        let time = time.max(0.0).min(self.duration());
        let past = &self.events[..self.events.partition_point(|event| event.time <= time)];
        let latest = past.iter().rev().find_map(|event| Some((event, event.state_of(ball)?)));
        let (since, state) = match latest {
            Some((event, _)) if event.removes_ball() => return None,
            Some((event, state)) => (event.time, state),
            None => (0.0, self.start_of(ball)?),
        };
        Some(Motion::new(&state, &self.spec).state_after(time - since))
    }

    /// Where the balls that stayed on the table came to rest.
    pub fn rest(&self) -> Layout {
        let mut layout: Layout =
            self.start().map(|(ball, state)| (ball, state.position.truncate())).collect();
        layout.cue_ball = self.cue_ball;
        for Event { ball, kind, states: [first, second], .. } in &self.events {
            layout[*ball] = Some(first.position.truncate());
            match *kind {
                EventKind::Collision(other) => layout[other] = Some(second.position.truncate()),
                EventKind::Pocket(_) | EventKind::OffTable => layout[*ball] = None,
                _ => {}
            }
        }
        layout
    }

    /// The balls that dropped, in the order that they did.
    pub fn pocketed(&self) -> impl Iterator<Item = (Ball, Pocket)> {
        self.events.iter().filter_map(|event| match event.kind {
            EventKind::Pocket(pocket) => Some((event.ball, pocket)),
            _ => None,
        })
    }

    /// The same without the cue ball, or the pockets.
    pub(crate) fn potted(&self) -> impl Iterator<Item = Ball> {
        self.pocketed().map(|(ball, _)| ball).filter(|&ball| ball != self.cue_ball)
    }

    pub fn off_table(&self) -> impl Iterator<Item = Ball> {
        self.events.iter().filter(|event| event.kind == EventKind::OffTable).map(|event| event.ball)
    }

    /// A hash of the time and states of every event, which is the same on every platform.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fingerprint::default();
        for event in &self.events {
            hash.numbers([event.time]);
            for (ball, BallState { position, velocity, spin }) in event.after() {
                hash.bytes([ball.number()]);
                hash.numbers([position, velocity, spin].iter().flat_map(glam::DVec3::to_array));
            }
        }
        hash.finish()
    }
}
