//! What a visitor and the host say to each other, as JSON. See `docs/network.md`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::Batch;
use super::{Bulletin, Command, DeviceId, Party, Role};
use crate::model::History;
use crate::model::network::{Failure, Key};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToHost {
    Enter {
        role: Role,
        /// A device that has been here proves its pass.
        returning: Option<(DeviceId, Key)>,
        /// The match that it has a copy of.
        table: Option<u64>,
    },
    Entries(Batch),
    Preview(Preview),
    Command(Command),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToVisitor {
    /// A new device is given its id and its pass.
    Welcome(DeviceId, Key),
    /// With the proof that this is the host who gave that pass.
    WelcomeBack(Key),
    /// Either the entry or a claim.
    Refused(Failure),
    Bulletin(Box<Bulletin>),
    Party(Party),
    /// A match of the bulletin's lineup. All its entries follow.
    Start(History),
    Entries(Batch),
    Preview(Preview),
    Closed,
}

/// A move that is being got ready, after so many entries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Preview(pub usize, pub Value);
