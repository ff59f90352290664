//! Tic-tac-toe by link in the store.

use crate::model::Model;
use crate::model::games::GameId;
use crate::model::games::tictactoe::Side;
use crate::model::games::tictactoe::post::{self, Delivery, Letter, LetterError, LinkGames};
use crate::model::household::Change;
use crate::model::people::People;
use crate::model::results::ResultId;
use crate::model::saved::ReadError;
use crate::model::sound::Sound;
use crate::model::vault::StorageError;
use crate::store::{Journey, Part, Reduce, Route, SessionProblem, State};

pub const PATH: &str = "post";

#[derive(Clone, Default)]
pub struct PostState {
    pub link_games: Part<LinkGames>,
    /// Another tab may change them at any time, so they are known only while their screen is on show.
    pub is_read: bool,
    /// How many of this page's own changes have yet to be written.
    pub edits: u32,
    /// The last link and what it was, until a move is made or its game is left.
    pub delivery: Option<(Letter, Delivery)>,
    pub problem: Option<SessionProblem>,
}

#[derive(Clone, PartialEq)]
pub enum PostAction {
    Read(Result<LinkGames, ReadError>),
    Written(Option<StorageError>),
    Left,
}

/// The list of games, or the game with this `id`.
pub fn route(id: Option<u64>) -> Route {
    let query = id.map(|id| format!("game={id:x}")).unwrap_or_default();
    Route::page_of(GameId::TicTacToe, PATH).with_query(query)
}

/// Why the link in the address cannot be read, if it cannot.
pub fn link_error(route: &Route) -> Option<LetterError> {
    Letter::from_query(route.query()).err().filter(|_| Letter::is_in(route.query()))
}

impl PostState {
    fn read(&mut self, stored: Result<LinkGames, ReadError>) {
        match stored {
            // What could not be written must not give way to what is older.
            _ if matches!(self.problem, Some(SessionProblem::Unsaved(_))) => {}
            Ok(link_games) => (self.link_games, self.problem) = (Part::new(link_games), None),
            Err(why) => self.problem = Some(SessionProblem::Unreadable(why)),
        }
    }
}

impl Reduce for PostAction {
    fn reduce(self, state: &mut State) {
        let post = &mut state.games.tictactoe.post;
        match self {
            Self::Read(stored) => {
                post.read(stored);
                if !std::mem::replace(&mut post.is_read, true) {
                    follow_link(state);
                }
            }
            Self::Written(error) => {
                (post.edits, post.problem) = (0, error.map(SessionProblem::Unsaved));
            }
            Self::Left => post.is_read = false,
        }
    }
}

impl Reduce for post::Action {
    fn reduce(self, state: &mut State) {
        play(state, self);
    }
}

fn play(state: &mut State, action: post::Action) {
    let (id, is_move) = (action.game(), matches!(action, post::Action::Place(..)));
    let was_over = state
        .games
        .tictactoe
        .post
        .link_games
        .game(id)
        .is_some_and(|it| it.letter.game.ending().is_some());
    if state.games.tictactoe.post.link_games.edit().apply(action).is_err() {
        return;
    }
    state.games.tictactoe.post.delivery = None;
    if is_move {
        state.sound(Sound::Tap);
    }
    if *state.route() != route(Some(id)) {
        state.navigation.journey = Some(Journey::To(route(Some(id))));
    }
    state.games.tictactoe.post.edits += 1;
    if !was_over {
        log_if_over(state, id);
    }
}

/// Takes a link in, and leaves only its game in the address, so that a reload is no repeat.
pub(super) fn follow_link(state: &mut State) {
    if !state.games.tictactoe.post.is_read {
        return;
    }
    let query = state.route().query().to_owned();
    let Ok(letter) = Letter::from_query(&query) else {
        state
            .games
            .tictactoe
            .post
            .delivery
            .take_if(|(letter, _)| Some(letter.id) != Letter::id_in(&query));
        return;
    };
    let id = letter.id;
    let delivery = state.games.tictactoe.post.link_games.edit().deliver(letter.clone());
    state.games.tictactoe.post.delivery = Some((letter, delivery));
    state.navigation.correct(route(Some(id)));
    if delivery == Delivery::Unchecked {
        // Only the whole log can say whether a game that has been forgotten here was counted.
        state.household.edit().want_log(true);
    }
    if matches!(delivery, Delivery::Next | Delivery::Unchecked) {
        state.games.tictactoe.post.edits += 1;
        log_if_over(state, id);
    }
}

fn log_if_over(state: &mut State, id: u64) {
    let Some(current) =
        state.games.tictactoe.post.link_games.game(id).map(post::PostGame::as_match)
    else {
        return;
    };
    if let Some(finished) = current.finished() {
        for name in current.sides.iter().map(Side::name).filter(|it| !People::is_stand_in(it)) {
            if state.household.people.find(&name).is_none() {
                state.change_household(Change::Meet(name));
            }
        }
        state.change_household_as(ResultId::new(id), Change::Finish(finished));
        super::record_shared(state, &current, id);
    }
}
