//! Each game's lobby, and what its actions mean for the other parts of the store.

mod loading;

pub use loading::{Load, SessionStored};
pub(super) use loading::{Resume, Seat};

use super::{Part, State};
use crate::model::formats::Session;
use crate::model::games::{GameId, folders, with_games};
use crate::model::hand::Ruleset;
use crate::model::household::Change;
use crate::model::results::{ResultId, Side};
use crate::model::{AnyGame, Lobby, Seating};

with_games!(folders);

/// A game's part of the store. Only its lobby is needed: the rest is for what is particular to it.
pub trait GameState: Listed + Clone + Default + 'static {
    type Lobby: Session;

    /// What its rules are drawn from, if it is a game of weapons.
    const RULESET: Option<&'static Ruleset> = None;

    fn lobby(&self) -> &Part<Self::Lobby>;

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby>;

    /// Follows a match that was started from Home or by an evening.
    fn after_seating(_: &mut State, _: Seating) {}

    /// Acts on one of its addresses, which has just been reached.
    fn follow_link(_: &mut State) {}

    /// Keeps up with the room and the address, after either has changed.
    fn follow_room(_: &mut State) {}

    /// Keeps up with a task, which may have made room in the household.
    fn follow_household(_: &mut State) {}

    /// Hears of a match by link that has ended, with its result's id.
    fn keep_result(_: &mut State, _: &AnyGame, _: u64) {}

    /// Whether it is under way, also in play that is not the tab's to keep.
    fn is_being_played(&self) -> bool {
        self.lobby().is_under_way()
    }

    /// Whether it is still showing a room's match whose result is known already.
    fn is_catching_up(&self) -> bool {
        false
    }

    /// Whether closing the page would lose something of its own.
    fn holds_unsaved_play(&self) -> bool {
        false
    }
}

/// Where a game's state is kept. The list of games implements it.
pub trait Listed {
    const GAME: GameId;

    fn of(games: &Games) -> &Self;

    fn of_mut(games: &mut Games) -> &mut Self;
}

type LobbyAction<G> = <<G as GameState>::Lobby as Lobby>::Action;
type LobbyRefusal<G> = <<G as GameState>::Lobby as Lobby>::Refusal;

impl State {
    fn act<G: GameState>(&mut self, action: LobbyAction<G>) -> Result<(), LobbyRefusal<G>> {
        self.change_lobby::<G, _>(|lobby, id| lobby.act(action, id))
    }

    /// Gives `change` a fresh id, and logs any result that it brings about.
    fn change_lobby<G: GameState, T>(&mut self, change: impl FnOnce(&mut G::Lobby, u64) -> T) -> T {
        let id = self.new_id();
        let lobby = G::of_mut(&mut self.games).lobby_mut().edit();
        let (known, outcome) = (lobby.results(), change(lobby, id));
        for (id, finished) in lobby.results().into_iter().filter(|it| !known.contains(it)) {
            if finished.sides.iter().any(|side| matches!(side, Side::Named(_))) {
                self.change_household_as(ResultId::new(id), Change::Finish(finished));
            }
        }
        outcome
    }
}

macro_rules! states {
    ($($game:ident in $key:ident { part: $part:ident, state: $state:ident, $($rest:tt)* })*) => {
        #[derive(Clone, Default)]
        pub struct Games {
            $(pub $key: $key::$state,)*
            loading: Part<loading::Loading>,
        }

        $(impl Listed for $key::$state {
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
with_games!(states);
