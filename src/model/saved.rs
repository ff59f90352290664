//! What every stored value has in common: JSON with a `version`, read with care.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum ReadError {
    /// It is not what Parlour writes.
    Damaged,
    /// Its version is later than this release knows.
    Newer,
}

/// A model that can pick up where it left off.
pub trait Resumable: Sized {
    /// The text to store, or `None` when nothing should be kept.
    fn save(&self) -> Option<String>;

    /// Opens what [`Resumable::save`] wrote, in this release or an earlier one.
    fn resume(text: &str) -> Result<Self, ReadError>;
}

/// Reads a JSON object whose `version` is from 1 to `newest`.
pub(crate) fn read<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, ReadError> {
    version(text, newest)?;
    parse(text)
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|_| ReadError::Damaged)
}

/// It is read alone first, since a later format may have any shape.
pub(super) fn version(text: &str, newest: u32) -> Result<u32, ReadError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = parse(text)?;
    check_version(version, newest).and(Ok(version))
}

pub(super) fn check_version(version: u32, newest: u32) -> Result<(), ReadError> {
    match version {
        0 => Err(ReadError::Damaged),
        _ if version > newest => Err(ReadError::Newer),
        _ => Ok(()),
    }
}
