//! Each game's lobby: its model, and what its actions mean for the other parts of the store.

pub mod arena;
pub mod billiards;
pub mod duel;
mod loading;
pub mod saw;
pub mod spock;
pub mod tictactoe;

pub use loading::{Load, SessionStored};
pub(super) use loading::{Resume, Seat};

use super::{Part, State};
use crate::model::games::{GameId, with_games};
use crate::model::results::Seating;
use crate::model::saved::Resumable;

/// A game's part of the store. Its own actions call [`State::finish`] when a game ends.
pub trait Lobby: Listed + Clone + Default + 'static {
    /// What a reload brings back.
    type Session: Resumable + Default;

    fn resumed(session: Part<Self::Session>) -> Self;

    fn session(&self) -> &Part<Self::Session>;

    /// Starts a game at once for these players.
    fn seat(state: &mut State, seating: Seating);

    /// Acts on one of its addresses, which has just been reached.
    fn follow_link(_: &mut State) {}

    /// Keeps up with the room and the address, after either has changed.
    fn follow_room(_: &mut State) {}

    /// Whether the tab's own session has begun and is not over.
    fn is_under_way(&self) -> bool;

    /// The same, once something has been played in it that a new game would lose.
    fn has_progress(&self) -> bool {
        self.is_under_way()
    }

    /// Whether it is under way, also in play that is not the tab's to keep.
    fn is_being_played(&self) -> bool {
        self.is_under_way()
    }

    /// Whether it is still showing a room's match whose result is known already.
    fn is_catching_up(&self) -> bool {
        false
    }
}

/// Where a lobby is kept. The list of games implements it.
pub trait Listed {
    const GAME: GameId;

    fn of(games: &Games) -> &Self;

    fn of_mut(games: &mut Games) -> &mut Self;
}

macro_rules! lobbies {
    ($($game:ident in $key:ident { part: $part:ident, lobby: $lobby:ident, $($rest:tt)* })*) => {
        #[derive(Clone, Default)]
        pub struct Games {
            $(pub $key: $key::$lobby,)*
            loading: Part<loading::Loading>,
        }

        $(impl Listed for $key::$lobby {
            const GAME: GameId = GameId::$game;

            fn of(games: &Games) -> &Self {
                &games.$key
            }

            fn of_mut(games: &mut Games) -> &mut Self {
                &mut games.$key
            }
        })*
    };
}
with_games!(lobbies);
