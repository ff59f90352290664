//! What is known of the scores of positions that have been searched, in 32 MB.

const INDEX_BITS: u32 = 21;
const KEY_BITS: u32 = 56;
/// Being odd, it gives no two keys the same product.
const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
/// Further from nought than any score.
pub const BEYOND: i32 = 32;

/// Each bucket holds the entry that took most work, and the latest.
///
/// An entry's bytes are the least score, the most, the logarithm of its work, and what the index
/// does not say of the key. One of all noughts says nothing.
pub struct Table(Vec<[u64; 2]>);

#[derive(Clone, Copy)]
pub struct Slot {
    index: usize,
    check: u64,
}

const WORK: u64 = 1 << 16;
const CHECK_SHIFT: u32 = 24;

impl Slot {
    pub fn of(key: u64) -> Self {
        let scattered = key.wrapping_mul(SCATTER) << (u64::BITS - KEY_BITS);
        let index = usize::try_from(scattered >> (u64::BITS - INDEX_BITS)).unwrap_or_default();
        Self { index, check: scattered << INDEX_BITS >> CHECK_SHIFT }
    }

    const fn holds(self, entry: u64) -> bool {
        entry >> CHECK_SHIFT == self.check
    }
}

impl Table {
    pub fn new() -> Self {
        Self(vec![[0; 2]; 1 << INDEX_BITS])
    }

    pub fn clear(&mut self) {
        self.0.fill([0; 2]);
    }

    /// The least and the most that the score can be.
    pub fn bounds(&self, slot: Slot) -> (i32, i32) {
        let entry = self.0[slot.index].into_iter().find(|&entry| slot.holds(entry));
        let [least, most, ..] = entry.unwrap_or(0).to_le_bytes().map(i32::from);
        (least - BEYOND, BEYOND - most)
    }

    pub fn note(&mut self, slot: Slot, (least, most): (i32, i32), nodes: u64) {
        let work = |entry: u64| entry.to_le_bytes()[2];
        let entry = (slot.check << CHECK_SHIFT)
            | (WORK * u64::from(nodes.max(1).ilog2()))
            | (u64::from((BEYOND - most).cast_unsigned()) << 8)
            | u64::from((least + BEYOND).cast_unsigned());
        let bucket = &mut self.0[slot.index];
        *bucket = match *bucket {
            [kept, latest] if slot.holds(kept) => [entry, latest],
            [kept, _] if work(entry) >= work(kept) => [entry, kept],
            // Each rival wears it down, so that an earlier game's entries give way.
            [kept, _] => [kept - WORK, entry],
        };
    }
}
