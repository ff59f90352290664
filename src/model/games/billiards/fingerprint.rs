//! A hash that is the same on every platform, so that peers can compare states.

use std::hash::Hasher;

use fnv::FnvHasher;

/// 64-bit FNV-1a. It detects accidents, not forgery.
#[derive(Default)]
pub(super) struct Fingerprint(FnvHasher);

impl Fingerprint {
    pub fn bytes(&mut self, bytes: impl IntoIterator<Item = u8>) {
        for byte in bytes {
            self.0.write_u8(byte);
        }
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        // Adding zero turns -0 into 0, which platforms may choose between in `min` and `max`.
        self.bytes(numbers.into_iter().flat_map(|number| (number + 0.0).to_le_bytes()));
    }

    pub fn finish(self) -> u64 {
        self.0.finish()
    }
}
