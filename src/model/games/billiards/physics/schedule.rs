//! The predicted events, kept until something makes them untrue.

use std::hint::select_unpredictable;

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
    /// Symmetric. Only those of `partners` mean anything.
    times: [[f64; SLOTS]; SLOTS],
    /// For each ball, a bit for each partner whose time is set. Most have none.
    partners: [u32; SLOTS],
    /// The earliest time in each row, and its partner.
    soonest: [(f64, usize); SLOTS],
    /// A bit for each row that may have a time.
    busy: u32,
}

impl Schedule {
    pub fn new() -> Self {
        let times = [[0.0; SLOTS]; SLOTS];
        Self { times, partners: [0; SLOTS], soonest: [(NEVER, 0); SLOTS], busy: 0 }
    }

    /// The earliest event, with the lower slot first.
    #[inline]
    pub fn next(&self) -> Option<(f64, usize, usize)> {
        let (time, slot) = earliest(self.busy, |slot| self.soonest[slot].0);
        let partner = self.soonest[slot].1;
        (time < NEVER).then(|| (time, slot.min(partner), slot.max(partner)))
    }

    #[inline]
    pub fn add(&mut self, time: f64, one: usize, other: usize) {
        for (slot, partner) in [(one, other), (other, one)] {
            self.times[slot][partner] = time;
            self.partners[slot] |= 1 << partner;
            self.busy |= u32::from(time < NEVER) << slot;
            let soonest = &mut self.soonest[slot];
            *soonest = select_unpredictable(time < soonest.0, (time, partner), *soonest);
        }
    }

    /// Drops every prediction about the ball in `slot`.
    #[inline]
    pub fn forget(&mut self, slot: usize) {
        self.soonest[slot].0 = NEVER;
        self.busy &= !(1 << slot);
        for row in slots_in(std::mem::take(&mut self.partners[slot]) & !(1 << slot)) {
            self.partners[row] &= !(1 << slot);
            if self.soonest[row].1 == slot {
                self.soonest[row] =
                    earliest(self.partners[row], |partner| self.times[row][partner]);
            }
        }
    }
}

/// The least time among `slots`, and the first that has it.
#[inline]
fn earliest(slots: u32, time: impl Fn(usize) -> f64) -> (f64, usize) {
    // Times are never negative, so their bits are in the same order, and quicker to choose between.
    let (bits, slot) = slots_in(slots).fold((NEVER.to_bits(), 0), |least, slot| {
        let bits = time(slot).to_bits();
        select_unpredictable(bits < least.0, (bits, slot), least)
    });
    (f64::from_bits(bits), slot)
}
