//! Locking a pick in without showing it: a salted SHA-256 hash first, and the pick afterwards.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::model::{Salt, json};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret {
    /// A turn of chance needs only the salt.
    pub pick: Option<serde_json::Value>,
    pub salt: Salt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    /// A seal holds only for its `occasion`, so the other seat cannot answer with a copy of it.
    pub fn seal(&self, occasion: &impl Serialize) -> Seal {
        Seal(Sha256::digest(json::to_string(&(occasion, self))).into())
    }
}
