//! Reaching a lobby without naming it, so that it can be downloaded later than the store.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use super::{GameState, Games};
use crate::model::games::GameId;
use crate::model::hand::Ruleset;
use crate::model::saved::{ReadError, Resumable};
use crate::model::{AnyGame, Lineup, Lobby, Match, Seating, StorageError};
use crate::store::{Action, Part, Reduce, SessionProblem, State, by_link};

#[derive(Clone, Default)]
pub(super) struct Loading {
    loaded: BTreeMap<GameId, Hooks>,
    /// Oldest first.
    waiting: Vec<(GameId, Action)>,
}

#[derive(Clone, Copy)]
struct Hooks {
    resume: fn(&mut Games, &str) -> Result<(), ReadError>,
    seat: fn(&mut State, Seating),
    follow_link: fn(&mut State),
    follow_room: fn(&mut State),
    follow_household: fn(&mut State),
    keep_result: fn(&mut State, &AnyGame, u64),
    status: fn(&Games) -> Status,
    lineup: fn(&Games) -> Option<&Lineup>,
}

/// What its [`GameState`] says of a game. All is false until that is loaded.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each answers a question of its own")]
pub struct Status {
    pub is_under_way: bool,
    pub has_progress: bool,
    pub is_being_played: bool,
    pub is_catching_up: bool,
    pub holds_unsaved_play: bool,
    pub ruleset: Option<&'static Ruleset>,
}

/// A lobby has been downloaded. With its session, if the tab has one.
#[derive(Clone)]
pub struct Load<L>(Option<String>, PhantomData<L>);

/// A game's session has been written, or could not be.
#[derive(Clone)]
pub struct SessionStored(pub GameId, pub Option<StorageError>);

#[derive(Clone)]
pub struct Resume(pub GameId, pub String);

#[derive(Clone)]
pub struct Seat(pub Seating);

impl<L> Load<L> {
    pub const fn new(session: Option<String>) -> Self {
        Self(session, PhantomData)
    }
}

impl<L: GameState> Reduce for Load<L> {
    fn reduce(self, state: &mut State) {
        let hooks = Hooks {
            resume: |games, text| {
                let (game, lobby) = (L::of_mut(games), Resumable::resume(text)?);
                *game = L::default();
                *game.lobby_mut() = Part::new(lobby);
                Ok(())
            },
            seat: |state, seating| {
                state.change_lobby::<L, _>(|lobby, id| lobby.seat(seating.clone(), id));
                L::after_seating(state, seating);
            },
            follow_link: |state| {
                // Decided as it is compiled, so that no other game's download has these.
                if const { L::GAME.has_links() } && state.route().is_by_link() {
                    by_link::follow_link(state, L::GAME);
                } else {
                    L::follow_link(state);
                }
            },
            follow_room: L::follow_room,
            follow_household: L::follow_household,
            keep_result: L::keep_result,
            lineup: |games| L::of(games).lobby().current().map(Match::lineup),
            status: |games| Status {
                is_under_way: L::of(games).lobby().is_under_way(),
                has_progress: L::of(games).lobby().has_progress(),
                is_being_played: L::of(games).is_being_played(),
                is_catching_up: L::of(games).is_catching_up(),
                holds_unsaved_play: L::of(games).holds_unsaved_play(),
                ruleset: L::RULESET,
            },
        };
        let loading = state.games.loading.edit();
        loading.loaded.insert(L::GAME, hooks);
        let due: Vec<_> = loading.waiting.extract_if(.., |(game, _)| *game == L::GAME).collect();
        self.0.into_iter().for_each(|text| state.apply(Resume(L::GAME, text)));
        for (_, action) in due {
            state.apply(action);
        }
        if state.route().game() == Some(L::GAME) {
            (hooks.follow_link)(state);
        }
        L::follow_room(state);
    }
}

/// A session that cannot be read is reported, and its game starts afresh.
impl Reduce for Resume {
    fn reduce(self, state: &mut State) {
        let Some(hooks) = state.games.hooks(self.0) else { return };
        if let Err(why) = (hooks.resume)(&mut state.games, &self.1) {
            state.session_problems.edit().insert(self.0, SessionProblem::Unreadable(why));
        }
    }
}

impl Reduce for Seat {
    fn reduce(self, state: &mut State) {
        if let Some(hooks) = state.games.hooks(self.0.venue()) {
            (hooks.seat)(state, self.0);
        }
    }
}

impl Reduce for SessionStored {
    fn reduce(self, state: &mut State) {
        let (problems, offers) = (state.session_problems.edit(), state.offers.edit());
        problems.remove(&self.0);
        problems.extend(self.1.map(|why| (self.0, SessionProblem::Unsaved(why))));
        offers.is_new_start = false;
        offers.withdraw(self.0);
    }
}

impl Games {
    pub fn is_loaded(&self, game: GameId) -> bool {
        self.hooks(game).is_some()
    }

    pub fn status(&self, game: GameId) -> Status {
        self.hooks(game).map(|hooks| (hooks.status)(self)).unwrap_or_default()
    }

    pub fn lineup(&self, game: GameId) -> Option<&Lineup> {
        (self.hooks(game)?.lineup)(self)
    }

    fn hooks(&self, game: GameId) -> Option<Hooks> {
        self.loading.loaded.get(&game).copied()
    }
}

impl State {
    pub(in crate::store) fn once_loaded(&mut self, game: GameId, action: impl Into<Action>) {
        if self.games.is_loaded(game) {
            self.apply(action);
        } else {
            self.games.loading.edit().waiting.push((game, action.into()));
        }
    }

    pub(in crate::store) fn follow_link(&mut self) {
        if let Some(hooks) = self.route().game().and_then(|game| self.games.hooks(game)) {
            (hooks.follow_link)(self);
        }
        self.follow_room();
    }

    pub(in crate::store) fn keep_result(&mut self, game: GameId, played: &AnyGame, id: u64) {
        if let Some(hooks) = self.games.hooks(game) {
            (hooks.keep_result)(self, played, id);
        }
    }

    pub(in crate::store) fn follow_household(&mut self) {
        for hooks in self.games.loading.clone().loaded.values() {
            (hooks.follow_household)(self);
        }
    }

    pub(in crate::store) fn follow_room(&mut self) {
        for hooks in self.games.loading.clone().loaded.values() {
            (hooks.follow_room)(self);
        }
    }
}
