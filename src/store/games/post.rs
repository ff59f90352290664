//! Tic-tac-toe by link in the store.

use super::{GameAction, tictactoe};
use crate::browser::sound::Sound;
use crate::model::Model;
use crate::model::games::tictactoe::Side;
use crate::model::games::tictactoe::post::{self, Delivery, Letter, LetterError, LinkGames};
use crate::model::household::Change;
use crate::model::people::People;
use crate::model::saved::ReadError;
use crate::model::vault::StorageError;
use crate::store::{Action, Journey, Part, Route, Section, SessionProblem, State};

pub const PATH: &str = "post";

#[derive(Clone, Default)]
pub struct PostState {
    pub link_games: Part<LinkGames>,
    /// Counts this page's own changes, which are the only ones to be written.
    pub(in crate::store) edits: u32,
    /// The last link and what it was, until a move is made or its game is left.
    pub delivery: Option<(Letter, Delivery)>,
    pub problem: Option<SessionProblem>,
}

#[derive(Clone, PartialEq)]
pub enum PostAction {
    Play(post::Action),
    Read(Result<LinkGames, ReadError>),
    Written(Option<StorageError>),
}

impl From<PostAction> for Action {
    fn from(action: PostAction) -> Self {
        GameAction::Post(action).into()
    }
}

impl From<post::Action> for Action {
    fn from(action: post::Action) -> Self {
        PostAction::Play(action).into()
    }
}

/// The list of games, or the game with this `id`.
pub fn route(id: Option<u64>) -> Route {
    let query = id.map(|id| format!("game={id:x}")).unwrap_or_default();
    Route::new(Section::TicTacToe, PATH).with_query(query)
}

/// Why the link in the address cannot be read, if it cannot.
pub fn link_error(route: &Route) -> Option<LetterError> {
    Letter::from_query(&route.query).err().filter(|_| Letter::is_in(&route.query))
}

impl PostState {
    pub(in crate::store) fn read(&mut self, stored: Result<LinkGames, ReadError>) {
        match stored {
            // What could not be written must not give way to what is older.
            _ if matches!(self.problem, Some(SessionProblem::Unsaved(_))) => {}
            Ok(link_games) => (self.link_games, self.problem) = (Part::new(link_games), None),
            Err(why) => self.problem = Some(SessionProblem::Unreadable(why)),
        }
    }
}

pub(super) fn reduce(state: &mut State, action: PostAction) {
    match action {
        PostAction::Play(action) => play(state, action),
        PostAction::Read(stored) => state.games.post.read(stored),
        PostAction::Written(error) => state.games.post.problem = error.map(SessionProblem::Unsaved),
    }
}

fn play(state: &mut State, action: post::Action) {
    let (id, is_move) = (action.game(), matches!(action, post::Action::Place(..)));
    let was_over =
        state.games.post.link_games.game(id).is_some_and(|it| it.letter.game.ending().is_some());
    if state.games.post.link_games.edit().apply(action).is_err() {
        return;
    }
    state.games.post.delivery = None;
    if is_move {
        state.sound(Sound::Tap);
    }
    if *state.route() != route(Some(id)) {
        state.navigation.journey = Some(Journey::To(route(Some(id))));
    }
    state.games.post.edits += 1;
    if !was_over {
        log_if_over(state, id);
    }
}

/// Takes a link in, and leaves only its game in the address, so that a reload is no repeat.
pub(super) fn follow_link(state: &mut State) {
    let query = state.route().query.clone();
    let Ok(letter) = Letter::from_query(&query) else {
        state.games.post.delivery.take_if(|(letter, _)| Some(letter.id) != Letter::id_in(&query));
        return;
    };
    let id = letter.id;
    let delivery = state.games.post.link_games.edit().deliver(letter.clone());
    state.games.post.delivery = Some((letter, delivery));
    state.navigation.correct(route(Some(id)));
    if delivery == Delivery::Unchecked {
        // Only the whole log can say whether a game that has been forgotten here was counted.
        state.household.edit().want_log(true);
    }
    if matches!(delivery, Delivery::Next | Delivery::Unchecked) {
        state.games.post.edits += 1;
        log_if_over(state, id);
    }
}

fn log_if_over(state: &mut State, id: u64) {
    let Some(current) = state.games.post.link_games.game(id).map(post::PostGame::as_match) else {
        return;
    };
    if current.game.ending().is_some() {
        for name in current.sides.iter().map(Side::name).filter(|it| !People::is_stand_in(it)) {
            if state.household.people.find(&name).is_none() {
                state.change_household(Change::Meet(name));
            }
        }
        tictactoe::record_shared(state, &current, id);
    }
}
