//! What the store asks of the room's real session.

use crate::model::games::billiards::flow::{self, Terms};
use crate::model::name::Name;
use crate::model::remote;
use crate::model::room::{Command, Lineup, RoomCode, Server};

/// Each try at one form has the same `token`, so that a seat granted as a try failed is not lost.
#[derive(Clone, PartialEq)]
pub enum RoomRequest {
    Host {
        server: Server,
        opening: Opening,
        allows_observers: bool,
        token: u64,
    },
    /// To play under `name`, or without one to watch.
    Visit {
        server: Server,
        code: RoomCode,
        name: Option<Name>,
        token: u64,
    },
    /// With a kept seat's text, or else with what this tab stored.
    Resume(Option<String>),
    Move(RoomMove),
    Command(Command),
    /// Leaves the room, and shows that it has been left.
    Quit,
    /// Leaves any room, and forgets it.
    Close,
}

/// What a new room starts with.
#[derive(Clone, PartialEq)]
pub enum Opening {
    Lineup(Lineup),
    Billiards(Terms),
}

#[derive(Clone, Copy, PartialEq)]
pub enum RoomMove {
    Remote(remote::Move),
    Billiards(flow::Move),
}
