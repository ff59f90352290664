//! The event loop: take the earliest prediction, resolve it, and predict again for its balls.
//!
//! Legs and events are written where they will stay, since copying them took a tenth of the time.

use super::motion::{Motion, Phase};
use super::neighbours::Neighbours;
use super::path::Path;
use super::predict::{Encounter, ball_reach, nears_origin, next_encounter};
use super::schedule::{SLOTS, Schedule, slots_in};
use super::{Ball, BallState, Event, EventKind, Pocket, ShotError, Table, contact};

/// Room for the events of nearly any break, so that the list seldom has to grow.
const USUAL_EVENTS: usize = 256;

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
}

/// A shot in progress.
struct Simulation<'table> {
    table: &'table Table,
    balls: &'table [(Ball, BallState)],
    now: f64,
    legs: [Leg<'table>; SLOTS],
    /// A bit for each slot whose ball is changing its place.
    travelling: u32,
    neighbours: Neighbours,
    schedule: Schedule,
    events: Vec<Event>,
}

/// Every event until all the balls are still.
pub(super) fn run(table: &Table, balls: &[(Ball, BallState)]) -> Result<Vec<Event>, ShotError> {
    let mut simulation = Simulation {
        table,
        balls,
        now: 0.0,
        legs: [Leg::default(); SLOTS],
        travelling: 0,
        neighbours: Neighbours::new(ball_reach(table.spec.radius)),
        schedule: Schedule::new(),
        events: Vec::with_capacity(USUAL_EVENTS),
    };
    for (slot, (_, state)) in balls.iter().enumerate() {
        let is_low = state.position.z <= table.spec.over_the_rail();
        match table.hole_under(state.position.truncate()).filter(|_| is_low) {
            Some(pocket) => simulation.drop_at_once(slot, state, pocket),
            None => simulation.launch(slot, state),
        }
    }
    while let Some((time, slot, other)) = simulation.schedule.next() {
        if simulation.events.len() == table.most_events {
            return Err(ShotError::Unsettled);
        }
        simulation.now = time;
        if slot == other { simulation.end_leg(slot) } else { simulation.collide(slot, other) }
    }
    Ok(simulation.events)
}

impl Simulation<'_> {
    fn drop_at_once(&mut self, slot: usize, state: &BallState, pocket: Pocket) {
        let motion = Motion::new(state, &self.table.spec);
        self.legs[slot] = Leg { motion, ending: Encounter::Pocket(pocket), ..Leg::default() };
        self.schedule.add(0.0, slot, slot);
    }

    fn lift(&mut self, slot: usize) {
        self.schedule.forget(slot);
        self.neighbours.remove(slot);
    }

    /// Sets a lifted ball going.
    fn launch(&mut self, slot: usize, state: &BallState) {
        let leg = &mut self.legs[slot];
        leg.motion = Motion::new(state, &self.table.spec);
        let (duration, ending) = next_encounter(&leg.motion, self.table);
        (leg.since, leg.until, leg.ending) = (self.now, self.now + duration, ending);
        self.schedule.add(leg.until, slot, slot);

        let is_travelling = !matches!(leg.motion.phase, Phase::Spinning | Phase::Still);
        self.travelling = self.travelling & !(1 << slot) | u32::from(is_travelling) << slot;
        let bounds = leg.motion.path.bounds(if is_travelling { duration } else { 0.0 });
        let near = self.neighbours.insert(slot, bounds);
        let (path, reach) = (&self.legs[slot].motion.path, ball_reach(self.table.spec.radius));
        for other in slots_in(if is_travelling { near } else { near & self.travelling }) {
            let other_leg = &self.legs[other];
            let horizon = duration.min(other_leg.until - self.now);
            let path = *path - other_leg.path_from(self.now);
            if let Some(time) = nears_origin(&path, reach, horizon) {
                self.schedule.add(self.now + time, slot, other);
            }
        }
    }

    /// The state of a ball that has just been launched, as the cloth leaves it.
    fn launched(&self, slot: usize) -> BallState {
        self.legs[slot].motion.state_after(0.0)
    }

    fn collide(&mut self, slot: usize, other: usize) {
        let [first, second] = [slot, other].map(|slot| &self.legs[slot]);
        let mut states = [first.state_at(self.now), second.state_at(self.now)];
        let pressing = first.motion.path.acceleration - second.motion.path.acceleration;
        contact::ball_on_ball(&mut states, pressing, &self.table.spec);
        self.lift(slot);
        self.lift(other);
        self.launch(slot, &states[0]);
        self.launch(other, &states[1]);
        let kind = EventKind::Collision(self.balls[other].0);
        self.note(slot, kind, [self.launched(slot), self.launched(other)]);
    }

    fn end_leg(&mut self, slot: usize) {
        self.lift(slot);
        let (leg, spec) = (&self.legs[slot], &self.table.spec);
        let mut state = match leg.ending {
            Encounter::EndOfPhase => leg.motion.final_state(spec.radius),
            _ => leg.state_at(self.now),
        };
        let kind = match leg.ending {
            Encounter::Pocket(pocket) => {
                return self.note_alone(slot, EventKind::Pocket(pocket), state);
            }
            Encounter::OffTable => return self.note_alone(slot, EventKind::OffTable, state),
            Encounter::Cushion(cushion, nose) => {
                contact::ball_on_cushion(&mut state, nose, leg.motion.path.acceleration, spec);
                Some(EventKind::Cushion(*cushion))
            }
            Encounter::EndOfPhase if leg.motion.phase == Phase::Flying => {
                contact::ball_on_slate(&mut state, spec);
                Some(EventKind::Slate)
            }
            Encounter::EndOfPhase => None,
        };
        self.launch(slot, &state);
        let kind = kind.unwrap_or(match self.legs[slot].motion.phase {
            Phase::Still => EventKind::Rests,
            Phase::Spinning => EventKind::Spins,
            _ => EventKind::Rolls,
        });
        self.note_alone(slot, kind, self.launched(slot));
    }

    #[inline]
    fn note_alone(&mut self, slot: usize, kind: EventKind, state: BallState) {
        self.note(slot, kind, [state, BallState::default()]);
    }

    #[inline]
    fn note(&mut self, slot: usize, kind: EventKind, states: [BallState; 2]) {
        self.events.push(Event { time: self.now, ball: self.balls[slot].0, kind, states });
    }
}
