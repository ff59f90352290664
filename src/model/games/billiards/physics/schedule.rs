//! The predicted events, kept until something makes them untrue.

use super::Ball;

const NEVER: f64 = f64::INFINITY;
/// A slot is a ball's place among those that began the shot.
pub(super) const SLOTS: usize = Ball::MOST_AT_ONCE;

/// The slots whose bits are set, in order.
pub(super) fn slots_in(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = Some(bits.trailing_zeros() as usize).filter(|&slot| slot < SLOTS)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// When each pair of balls meets. A ball paired with itself stands for its event alone.
pub(super) struct Schedule {
    balls: usize,
    /// Symmetric.
    times: [[f64; SLOTS]; SLOTS],
    /// For each ball, a bit for each partner whose time is set. Most have none.
    partners: [u32; SLOTS],
    /// The earliest time in each row, and its partner.
    soonest: [(f64, usize); SLOTS],
}

impl Schedule {
    pub fn new(balls: usize) -> Self {
        let times = [[NEVER; SLOTS]; SLOTS];
        Self { balls, times, partners: [0; SLOTS], soonest: [(NEVER, 0); SLOTS] }
    }

    /// The earliest event, with the lower slot first.
    pub fn next(&self) -> Option<(f64, usize, usize)> {
        let mut next = (NEVER, 0, 0);
        for (slot, &(time, partner)) in self.soonest[..self.balls].iter().enumerate() {
            if time < next.0 {
                next = (time, slot, partner);
            }
        }
        let (time, slot, partner) = next;
        (time < NEVER).then(|| (time, slot.min(partner), slot.max(partner)))
    }

    pub fn add(&mut self, time: f64, one: usize, other: usize) {
        for (slot, partner) in [(one, other), (other, one)] {
            self.times[slot][partner] = time;
            self.partners[slot] |= 1 << partner;
            if time < self.soonest[slot].0 {
                self.soonest[slot] = (time, partner);
            }
        }
    }

    /// Drops every prediction about the ball in `slot`.
    pub fn forget(&mut self, slot: usize) {
        self.soonest[slot].0 = NEVER;
        for row in slots_in(std::mem::take(&mut self.partners[slot])) {
            self.partners[row] &= !(1 << slot);
            if self.soonest[row].1 == slot {
                self.soonest[row].0 = NEVER;
                for partner in slots_in(self.partners[row]) {
                    let time = self.times[row][partner];
                    if time < self.soonest[row].0 {
                        self.soonest[row] = (time, partner);
                    }
                }
            }
        }
    }
}
