//! One shot being played back.

use glam::DQuat;

use super::super::physics::{Ball, BallState, DVec3, Event, EventKind, GRAVITY, Table};
use super::turns::{Turns, rotation};
use super::{Figure, Playback, ShotSound, ease};

/// Spin is summed over these steps of the shot's own time, so the frame rate cannot change it.
const STEP: f64 = 1.0 / 256.0;
/// Seconds for which a ball is still seen after it has left the table.
const EXIT: f64 = 0.5;
/// A sound that is more seconds late than this is not made.
const STALE: f64 = 0.25;
/// How far below the cloth a pocketed ball's centre comes to lie.
const POCKETED: f64 = -0.09;

#[derive(Clone, Debug)]
pub(super) struct PlayingShot {
    pub playback: Playback,
    /// Seconds into the shot.
    pub time: f64,
    pub turns_before: Turns,
    /// The turns at `summed`, the last whole step.
    turns: Turns,
    summed: f64,
    exits: Vec<Event>,
    length: f64,
    /// How many events have passed, or `None` before the stroke.
    heard: Option<usize>,
}

impl PlayingShot {
    pub fn new(playback: Playback, turns: Turns) -> Self {
        let shot = &playback.shot;
        let exits: Vec<_> = shot.events().iter().copied().filter(Event::removes_ball).collect();
        let length = shot.duration().max(exits.last().map_or(0.0, |exit| exit.time + EXIT));
        let turns_before = turns.clone();
        Self { playback, time: 0.0, turns_before, turns, summed: 0.0, exits, length, heard: None }
    }

    /// Never zero, so that every playback ends.
    fn rate(&self) -> f64 {
        self.playback.rate.max(0.01)
    }

    /// Seconds of the clock until the end.
    pub fn remaining(&self) -> f64 {
        (self.length - self.time) / self.rate()
    }

    /// Moves on by `seconds` of the clock.
    pub fn wind(&mut self, seconds: f64) {
        self.time = (self.time + seconds * self.rate()).min(self.length);
        let balls: Vec<_> = self.playback.shot.start().map(|(ball, _)| ball).collect();
        while self.summed + STEP <= self.time {
            for &ball in &balls {
                self.turns.add(ball, self.turn_within_step(ball, STEP));
            }
            self.summed += STEP;
        }
    }

    fn turn_within_step(&self, ball: Ball, seconds: f64) -> DQuat {
        let state = self.playback.shot.state(ball, self.summed + 0.5 * seconds);
        // The pocket's lining slows a ball that has dropped.
        let leaving = || Some(self.exit(ball)?.state().spin * 0.3);
        rotation(state.map(|state| state.spin).or_else(leaving).unwrap_or_default() * seconds)
    }

    /// The turns that the shot leaves, even if it was cut short.
    pub fn turns_after(&mut self) -> Turns {
        self.wind(f64::INFINITY);
        let mut turns = self.turns.clone();
        for (ball, _) in self.playback.shot.start() {
            turns.add(ball, self.turn_within_step(ball, self.time - self.summed));
        }
        turns
    }

    /// The sounds since the last call, but for those that are long past.
    pub fn sounds(&mut self) -> Vec<ShotSound> {
        let (shot, stale) = (&self.playback.shot, self.time - STALE * self.rate());
        let passed = shot.events().partition_point(|event| event.time <= self.time);
        let mut sounds = Vec::new();
        if self.heard.is_none() && stale <= 0.0 {
            sounds.extend(ShotSound::of_stroke(shot));
        }
        for event in &shot.events()[self.heard.unwrap_or(0)..passed] {
            sounds.extend(ShotSound::of_event(event).filter(|_| event.time >= stale));
        }
        self.heard = Some(passed);
        sounds
    }

    fn exit(&self, ball: Ball) -> Option<&Event> {
        self.exits.iter().find(|exit| exit.ball == ball)
    }

    pub fn figure(&self, ball: Ball, table: &Table) -> Option<Figure> {
        let (centre, opacity) = match self.playback.shot.state(ball, self.time) {
            Some(state) => (state.position, 1.0),
            None => self.leaving(ball, table)?,
        };
        let turn = self.turn_within_step(ball, self.time - self.summed) * self.turns.of(ball);
        Some(Figure { ball, centre, turn, opacity })
    }

    /// The engine forgets a ball that leaves. Here it sinks into its pocket, or skips off the rail.
    fn leaving(&self, ball: Ball, table: &Table) -> Option<(DVec3, f64)> {
        let exit = self.exit(ball)?;
        let BallState { position, velocity, .. } = exit.state();
        let since = (self.time < exit.time + EXIT).then_some(self.time - exit.time)?;
        let fall = 0.5 * GRAVITY * since * since;
        let centre = if let EventKind::Pocket(pocket) = exit.kind {
            let hole = table.hole(pocket);
            let run = (since * (0.3 + velocity.truncate().length()) / hole.radius).min(1.0);
            let height = position.z + velocity.z.min(0.0) * since - 0.6 * fall;
            position.truncate().lerp(hole.centre, run).extend(height.max(POCKETED))
        } else {
            position + velocity.with_z(0.5 * velocity.z.abs()) * since - DVec3::Z * fall
        };
        Some((centre, 1.0 - ease(2.0 * since / EXIT - 1.0)))
    }
}
