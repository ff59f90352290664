//! The moments at which a ball's motion changes.

use super::{Ball, BallState, Cushion, Pocket};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    /// It met this ball, whose number is higher.
    Collision(Ball),
    /// It met a rail or a jaw. The point of a pocket counts as part of its rail.
    Cushion(Cushion),
    /// It came down on the slate.
    Slate,
    Pocket(Pocket),
    /// It came down to the height of the rails, outside the cushions.
    OffTable,
    Rolls,
    Spins,
    Rests,
}

/// A change in the motion of one ball, or of two that collide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Seconds since the shot began.
    pub time: f64,
    pub ball: Ball,
    pub kind: EventKind,
    /// The second is used only by a collision.
    pub(super) states: [BallState; 2],
}

impl Event {
    /// Each ball involved, just afterwards. A ball that leaves is given as it left.
    pub fn after(&self) -> impl Iterator<Item = (Ball, BallState)> + use<> {
        let other = match self.kind {
            EventKind::Collision(other) => Some((other, self.states[1])),
            _ => None,
        };
        std::iter::once((self.ball, self.states[0])).chain(other)
    }

    /// That of its own `ball`, just afterwards.
    pub(crate) const fn state(&self) -> BallState {
        self.states[0]
    }

    /// The same for any ball, if it is involved.
    pub(crate) fn state_of(&self, ball: Ball) -> Option<BallState> {
        self.after().find_map(|(involved, state)| (involved == ball).then_some(state))
    }

    /// Whether the ball is no longer on the table.
    pub fn removes_ball(&self) -> bool {
        matches!(self.kind, EventKind::Pocket(_) | EventKind::OffTable)
    }
}
