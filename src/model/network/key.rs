//! Secrets, and the proofs and chance that are made from them. All of it is HMAC-SHA-256.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::Code;
use crate::model::{Salt, json};

/// Makes each guess at a code this many times dearer.
const STRETCHING: u32 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] pub [u8; 32]);

impl Key {
    pub(super) fn stretched(code: Code) -> Self {
        let code = code.to_string();
        Self(pbkdf2::pbkdf2_hmac_array::<Sha256, 32>(code.as_bytes(), b"parlour", STRETCHING))
    }

    /// A proof of knowing this key, which holds only for `subject`. It is as good a key itself.
    pub fn sign(&self, subject: &impl Serialize) -> Self {
        Self(self.mac(subject).finalize().into_bytes().into())
    }

    pub fn has_signed(&self, subject: &impl Serialize, proof: &Self) -> bool {
        self.mac(subject).verify_slice(&proof.0).is_ok()
    }

    /// Half of it, which is enough for a name at the broker.
    pub(super) fn word(&self) -> String {
        hex::encode(self.first::<16>())
    }

    fn first<const BYTES: usize>(&self) -> [u8; BYTES] {
        std::array::from_fn(|index| self.0[index])
    }

    fn mac(&self, subject: &impl Serialize) -> Hmac<Sha256> {
        let block: [u8; 64] = std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0));
        Hmac::new(&block.into()).chain_update(json::to_string(subject))
    }
}

/// Chance from a seed that getrandom gave. No draw tells anything of another.
#[derive(Debug)]
pub struct Entropy(pub Key);

impl Entropy {
    pub fn key(&mut self) -> Key {
        self.0 = self.0.sign(&"next");
        self.0.sign(&"draw")
    }

    pub fn number(&mut self) -> u64 {
        u64::from_le_bytes(self.key().first())
    }

    pub fn salt(&mut self) -> Salt {
        Salt(self.key().first())
    }
}
