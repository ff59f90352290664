//! What can be asked of a [`Rack`](super::Rack), and why it may say no.

use serde::{Deserialize, Serialize};

use crate::model::Seat;
use crate::model::games::billiards::physics::{Ball, DVec2, Pocket, ShotError, Stroke};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Puts down the cue ball when it is in hand, or any ball in practice. It can be moved again.
    Place(Ball, DVec2),
    /// Takes an object ball off the table, in practice.
    Remove(Ball),
    Shoot {
        stroke: Stroke,
        call: Call,
    },
    Choose {
        choice: Choice,
        /// Shuffles the new rack, if there is one.
        seed: u64,
    },
    /// Says who has won the lot for a re-spotted black, where the shot is not trusted to.
    WinLot(Seat),
    /// Gives up a game of points.
    Concede,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Call {
    #[default]
    Nothing,
    /// This ball will drop in this pocket. It is ignored where the rules ask for no call.
    Pot(Ball, Pocket),
    /// The turn will pass whatever drops. It belongs to calling every shot.
    Safety,
    /// A free shot after a nine-ball or ten-ball break, which the opponent may hand back.
    PushOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    #[serde(rename = "play on")]
    PlayOn,
    /// Take the cue ball in hand behind the head string.
    #[serde(rename = "take in hand")]
    TakeInHand,
    #[serde(rename = "hand back")]
    HandBack,
    /// Rack again, and break. In three-cushion, spot the balls that touch.
    Rerack,
    /// Rack again, and make the opponent break. In snooker, put the balls back for a retry.
    #[serde(rename = "rerack for opponent")]
    RerackForOpponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    /// The physics refused the stroke or the balls.
    #[from]
    Shot(ShotError),
    Over,
    MustChoose,
    /// No question has this answer now.
    NotOffered,
    /// The rules do not let the shooter touch this ball.
    NotInHand(Ball),
    CueBallNeeded,
    /// The place is over a hole, in a cushion or off the table.
    OffTheCloth,
    Occupied(Ball),
    /// The cue ball is in hand only behind the head string.
    PastHeadString,
    /// The cue ball is in hand only in snooker's D.
    OutsideTheD,
    /// The shot needs a [`Call::Pot`].
    MustCall,
    /// The ball is not the shooter's to pocket.
    CannotCall(Ball),
    NoSafety,
    NoPushOut,
    /// A position to resume contradicts itself.
    Impossible,
}
