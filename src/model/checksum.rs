//! Hashes that are the same on every platform and in every release.

use std::hash::Hasher;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::json;

/// FNV-1a, which detects accidents, not forgery.
pub fn wide(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hash = fnv::FnvHasher::default();
    hash.write(bytes.as_ref());
    hash.finish()
}

/// The 32-bit form, which the crate lacks, and which stored ids and links depend on.
pub fn narrow(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// A number that depends on all of `parts`, and that no one part can steer.
pub fn mix(parts: &impl Serialize) -> u64 {
    let digest = Sha256::digest(json::to_string(parts));
    u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
}
