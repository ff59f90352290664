//! What every game shows of a room. Its rules are in `model::room`.

mod entering;
mod games;
mod hands;
mod interlude;
mod news;
mod panels;
mod portraits;
mod strip;
mod waiting;

pub use entering::{KeptSeatButtons, OtherRole, Progress, invitation};
pub use games::GameTiles;
pub use hands::Hands;
pub use interlude::{Interlude, has_interlude};
pub use news::{foul_play, loss_by_leaving};
pub use panels::Panels;
pub use strip::{AgainButtons, AnotherGameButton, AwayStrip, RoomStrip};

use crate::model::room::MatchView;
use crate::screens::prelude::*;

/// What a game needs to show the room's match.
#[derive(Clone, PartialEq, Properties)]
pub struct RemoteProps {
    pub view: Part<MatchView>,
    /// Goes under the room's own line.
    pub warning: Html,
}
