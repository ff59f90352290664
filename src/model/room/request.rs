//! What a player can ask of a room.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Party;
use crate::model::{Lineup, Name};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Move(Move),
    Command(Command),
    /// The host shows the others its people and its evening.
    Share(Party),
    Quit,
    /// A copy of this tab has taken its place.
    GiveWay,
}

/// Something at the table, for whichever of this device's seats it is due from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Play(Value),
    /// Shows the others a move that is being got ready. It is never recorded.
    Preview(Value),
    /// Locks in a secret pick.
    Pick(Value),
    Again,
}

/// Something outside the game, which the host carries out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Suggests another game, or agrees to the one that has been suggested.
    Propose(Lineup),
    /// Turns a suggestion down, or takes it back.
    Decline,
    React(Reaction),
    /// This person is to play at this device.
    Claim(Name),
    /// The host's answer to a claim on a seat that is in use.
    Allow(bool),
    /// Whether the page is out of sight.
    Aside(bool),
    /// Whether it shows some other screen than the room's.
    Elsewhere(bool),
}

/// There is no chat, so nobody can be sent anything unkind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    OneMoment,
    Thanks,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::WellPlayed, Self::Wow, Self::Oops, Self::OneMoment, Self::Thanks];
}
