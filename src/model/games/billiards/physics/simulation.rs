//! The event loop: take the earliest prediction, resolve it, and predict again for its balls.

use super::motion::{Motion, Phase};
use super::path::{Bounds, Path};
use super::predict::{Encounter, ball_reach, nears_origin, next_encounter};
use super::schedule::{SLOTS, Schedule, slots_in};
use super::start::Start;
use super::{Ball, BallState, Event, EventKind, Pocket, Table, contact};

/// One ball's present motion, and what will end it unless another ball does.
#[derive(Clone, Copy, Default)]
struct Leg<'table> {
    motion: Motion,
    since: f64,
    until: f64,
    ending: Encounter<'table>,
}

impl Leg<'_> {
    fn path_from(&self, time: f64) -> Path {
        self.motion.path.after(time - self.since)
    }

    fn state_at(&self, time: f64) -> BallState {
        self.motion.state_after(time - self.since)
    }

    fn is_travelling(&self) -> bool {
        !matches!(self.motion.phase, Phase::Spinning | Phase::Still)
    }
}

/// A shot in progress, which yields its events in order. It never allocates.
pub(super) struct Simulation<'table> {
    table: &'table Table,
    balls: &'table [(Ball, BallState)],
    now: f64,
    legs: [Leg<'table>; SLOTS],
    /// The ground that each leg covers.
    bounds: [Bounds; SLOTS],
    schedule: Schedule,
}

impl<'table> Simulation<'table> {
    pub fn new(table: &'table Table, start: &'table Start) -> Self {
        let mut simulation = Self {
            table,
            balls: start.balls(),
            now: 0.0,
            legs: [Leg::default(); SLOTS],
            bounds: [Bounds::NOWHERE; SLOTS],
            schedule: Schedule::new(start.balls().len()),
        };
        for (slot, (_, state)) in start.balls().iter().enumerate() {
            let is_low = state.position.z <= table.spec.over_the_rail();
            match table.hole_under(state.position.truncate()).filter(|_| is_low) {
                Some(pocket) => simulation.drop_at_once(slot, state, pocket),
                None => _ = simulation.launch(slot, state),
            }
        }
        simulation
    }

    fn drop_at_once(&mut self, slot: usize, state: &BallState, pocket: Pocket) {
        let motion = Motion::new(state, &self.table.spec);
        self.legs[slot] = Leg { motion, ending: Encounter::Pocket(pocket), ..Leg::default() };
        self.schedule.add(0.0, slot, slot);
    }

    fn lift(&mut self, slot: usize) {
        self.schedule.forget(slot);
        self.bounds[slot] = Bounds::NOWHERE;
    }

    /// Sets a lifted ball going, and returns its state as the cloth leaves it.
    fn launch(&mut self, slot: usize, state: &BallState) -> BallState {
        let motion = Motion::new(state, &self.table.spec);
        let (duration, ending) = next_encounter(&motion, self.table);
        let leg = Leg { motion, since: self.now, until: self.now + duration, ending };
        let bounds = motion.path.bounds(if leg.is_travelling() { duration } else { 0.0 });
        self.schedule.add(leg.until, slot, slot);

        let (mut near, reach) = (0, ball_reach(self.table.spec.radius));
        for (index, other) in self.bounds[..self.balls.len()].iter().enumerate() {
            near |= u32::from(bounds.is_near(other, reach)) << index;
        }
        for other in slots_in(near) {
            let other_leg = &self.legs[other];
            if leg.is_travelling() || other_leg.is_travelling() {
                let horizon = duration.min(other_leg.until - self.now);
                let path = motion.path - other_leg.path_from(self.now);
                if let Some(time) = nears_origin(&path, reach, horizon) {
                    self.schedule.add(self.now + time, slot, other);
                }
            }
        }
        self.legs[slot] = leg;
        self.bounds[slot] = bounds;
        motion.state_after(0.0)
    }

    fn collide(&mut self, slot: usize, other: usize) -> (EventKind, [BallState; 2]) {
        let [first, second] = [slot, other].map(|slot| &self.legs[slot]);
        let mut states = [first.state_at(self.now), second.state_at(self.now)];
        let pressing = first.motion.path.acceleration - second.motion.path.acceleration;
        contact::ball_on_ball(&mut states, pressing, &self.table.spec);
        self.lift(slot);
        self.lift(other);
        let states = [self.launch(slot, &states[0]), self.launch(other, &states[1])];
        (EventKind::Collision(self.balls[other].0), states)
    }

    fn end_leg(&mut self, slot: usize) -> (EventKind, BallState) {
        self.lift(slot);
        let (leg, spec) = (&self.legs[slot], &self.table.spec);
        match leg.ending {
            Encounter::Pocket(pocket) => (EventKind::Pocket(pocket), leg.state_at(self.now)),
            Encounter::OffTable => (EventKind::OffTable, leg.state_at(self.now)),
            Encounter::Cushion(cushion, nose) => {
                let mut state = leg.state_at(self.now);
                let pressing = leg.motion.path.acceleration;
                contact::ball_on_cushion(&mut state, nose, pressing, spec);
                (EventKind::Cushion(*cushion), self.launch(slot, &state))
            }
            Encounter::EndOfPhase if leg.motion.phase == Phase::Flying => {
                let mut state = leg.motion.final_state(spec.radius);
                contact::ball_on_slate(&mut state, spec);
                (EventKind::Slate, self.launch(slot, &state))
            }
            Encounter::EndOfPhase => {
                let state = self.launch(slot, &leg.motion.final_state(spec.radius));
                let kind = match self.legs[slot].motion.phase {
                    Phase::Still => EventKind::Rests,
                    Phase::Spinning => EventKind::Spins,
                    _ => EventKind::Rolls,
                };
                (kind, state)
            }
        }
    }
}

impl Iterator for Simulation<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let (time, slot, other) = self.schedule.next()?;
        self.now = time;
        let (kind, states) = if slot == other {
            let (kind, state) = self.end_leg(slot);
            (kind, [state, BallState::default()])
        } else {
            self.collide(slot, other)
        };
        Some(Event { time, ball: self.balls[slot].0, kind, states })
    }
}
