//! FNV-1a, which is the same on every platform and in every release. It detects accidents, not forgery.

use std::hash::Hasher;

pub fn wide(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hash = fnv::FnvHasher::default();
    hash.write(bytes.as_ref());
    hash.finish()
}

/// The 32-bit form, which the crate lacks, and which stored ids and links depend on.
pub fn narrow(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
