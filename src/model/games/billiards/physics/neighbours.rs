//! Which balls' legs come near enough to each other to be worth solving.

use super::path::Bounds;
use super::schedule::SLOTS;

/// A multiple of four, so that the comparisons are made several at once.
const LANES: usize = SLOTS.next_multiple_of(4);
/// In metres. It is more than the rounding to `f32` on the largest table.
const ROUNDING: f64 = 1e-4;

/// The rectangle that each leg covers, as `left`, `bottom`, `-right` and `-top`.
pub(super) struct Neighbours {
    reach: f64,
    sides: [[f32; LANES]; 4],
    /// A bit for each slot that has one.
    present: u32,
}

impl Neighbours {
    pub fn new(reach: f64) -> Self {
        Self { reach: reach + ROUNDING, sides: [[0.0; LANES]; 4], present: 0 }
    }

    pub fn remove(&mut self, slot: usize) {
        self.present &= !(1 << slot);
    }

    /// Returns a bit for each other slot whose rectangle may be within reach of this one.
    #[expect(clippy::needless_bitwise_bool, reason = "with no branches, it is vectorised")]
    #[inline]
    pub fn insert(&mut self, slot: usize, Bounds { low, high }: Bounds) -> u32 {
        let (most, least) = ((high + self.reach).as_vec2(), (self.reach - low).as_vec2());
        let [left, bottom, right, top] = &self.sides;
        let mut near = 0;
        for lane in 0..LANES {
            let is_near = (left[lane] <= most.x)
                & (bottom[lane] <= most.y)
                & (right[lane] <= least.x)
                & (top[lane] <= least.y);
            near |= if is_near { 1 << lane } else { 0 };
        }
        near &= self.present;
        let (low, high) = (low.as_vec2(), high.as_vec2());
        for (sides, side) in self.sides.iter_mut().zip([low.x, low.y, -high.x, -high.y]) {
            sides[slot] = side;
        }
        self.present |= 1 << slot;
        near
    }
}
