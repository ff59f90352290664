//! What the two players tell each other outside the game.

use serde::{Deserialize, Serialize};

use super::Lineup;
use crate::model::seat::Seat;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Suggests another game, or agrees to the one that the other has suggested.
    Propose(Lineup),
    /// Turns a suggestion down, or takes it back.
    Decline,
    React(Reaction),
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

/// What has come of the commands. The host keeps it, and sends it to everyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulletin {
    pub proposal: Option<(Seat, Lineup)>,
    pub reaction: Option<(Seat, Reaction)>,
    pub aside: [bool; 2],
    pub elsewhere: [bool; 2],
}
