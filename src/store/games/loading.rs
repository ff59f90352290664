//! Reaching a lobby without naming it, so that it can be downloaded later than the store.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use super::{Games, Lobby};
use crate::model::games::GameId;
use crate::model::results::Seating;
use crate::model::saved::{ReadError, Resumable};
use crate::model::vault::StorageError;
use crate::store::{Action, Part, Reduce, SessionProblem, State};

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
    status: fn(&Games) -> Status,
}

/// What its [`Lobby`] says of a game. All is false until that is loaded.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each answers a question of its own")]
pub struct Status {
    pub is_under_way: bool,
    pub has_progress: bool,
    pub is_being_played: bool,
    pub is_catching_up: bool,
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

impl<L: Lobby> Reduce for Load<L> {
    fn reduce(self, state: &mut State) {
        let hooks = Hooks {
            resume: |games, text| {
                *L::of_mut(games) = L::resumed(Part::new(Resumable::resume(text)?));
                Ok(())
            },
            seat: L::seat,
            follow_link: L::follow_link,
            follow_room: L::follow_room,
            status: |games| Status {
                is_under_way: L::of(games).is_under_way(),
                has_progress: L::of(games).has_progress(),
                is_being_played: L::of(games).is_being_played(),
                is_catching_up: L::of(games).is_catching_up(),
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
            L::follow_link(state);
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

    pub(in crate::store) fn follow_room(&mut self) {
        for hooks in self.games.loading.clone().loaded.values() {
            (hooks.follow_room)(self);
        }
    }
}
