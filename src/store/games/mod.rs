//! Each game's part of the store: its model, and what its actions mean for the other parts.

pub mod arena;
pub mod billiards;
mod duel;
mod pages;
pub mod post;
mod remote;
mod saw;
pub mod spock;
pub mod tictactoe;

pub use pages::{BILLIARDS_PAGE, FIRST_PAGE, FRONT_DOOR, Reducers};

use super::{Action, Part, Section, State};
use crate::games::with_games;
use crate::model::results::Seating;
use crate::model::saved::Resumable;

/// A game's part of the store.
pub trait Lobby: Clone + Default {
    type Action;
    /// What a reload brings back.
    type Session: Resumable + Default;

    fn resumed(session: Part<Self::Session>) -> Self;

    fn session(&self) -> &Part<Self::Session>;

    /// It calls [`State::finish`] when a game ends.
    fn reduce(state: &mut State, action: Self::Action);

    /// Starts a game at once for these players.
    fn seat(state: &mut State, seating: Seating);

    /// Acts on one of its addresses, which has just been reached.
    fn follow_link(_: &mut State) {}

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
}

macro_rules! parts {
    ($($section:ident in $key:ident { part: $part:ident, $($rest:tt)* })*) => {
        #[derive(Clone, Default)]
        pub struct Games {
            $(pub $key: $key::$part,)*
            pub post: post::PostState,
            pub billiards: billiards::BilliardsState,
        }

        #[derive(Clone, PartialEq)]
        pub enum GameAction {
            $($section(<$key::$part as Lobby>::Action),)*
            Post(post::PostAction),
            Billiards(billiards::BilliardsAction),
        }

        /// Each of these goes to the game that it concerns.
        impl Games {
            fn reduce(state: &mut State, action: GameAction) {
                match action {
                    $(GameAction::$section(action) => $key::$part::reduce(state, action),)*
                    GameAction::Post(_) | GameAction::Billiards(_) => {}
                }
            }

            fn seat(state: &mut State, game: Section, seating: Seating) {
                match game {
                    $(Section::$section => $key::$part::seat(state, seating),)*
                    _ => {}
                }
            }

            fn follow_link(state: &mut State) {
                match state.route().section {
                    $(Section::$section => $key::$part::follow_link(state),)*
                    _ => {}
                }
            }

            pub(super) fn is_under_way(&self, game: Section) -> bool {
                match game {
                    $(Section::$section => self.$key.is_under_way(),)*
                    _ => game == Section::Billiards && self.billiards.is_under_way(),
                }
            }

            pub(super) fn has_progress(&self, game: Section) -> bool {
                match game {
                    $(Section::$section => self.$key.has_progress(),)*
                    _ => self.is_under_way(game),
                }
            }

            pub(super) fn is_being_played(&self, game: Section) -> bool {
                match game {
                    $(Section::$section => self.$key.is_being_played(),)*
                    _ => self.is_under_way(game),
                }
            }
        }
    };
}
with_games!(parts);

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}
