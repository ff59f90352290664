//! Games by link in the store.

use super::{Journey, Part, Reduce, Route, SessionProblem, State};
use crate::model::Model;
use crate::model::by_link::{self, Delivery, Letter, LinkGames, LinkRules};
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::people::People;
use crate::model::results::ResultId;
use crate::model::saved::ReadError;
use crate::model::sound::Sound;
use crate::model::vault::StorageError;

#[derive(Clone, Default)]
pub struct LinkState {
    pub games: Part<LinkGames>,
    /// There once the games have been read. Another tab may change them at any time, so they are
    /// known only while their screen is on show.
    pub rules: Option<LinkRules>,
    /// How many of this page's own changes have yet to be written.
    pub edits: u32,
    /// The last link and what it was, until a move is made or its game is left.
    pub delivery: Option<(Letter, Delivery)>,
    pub problem: Option<SessionProblem>,
}

#[derive(Clone)]
pub enum LinkAction {
    Read(GameId, LinkRules, Result<LinkGames, ReadError>),
    Written(GameId, Option<StorageError>),
    Left(GameId),
}

impl State {
    fn links_of(&mut self, game: GameId) -> &mut LinkState {
        self.links.edit().entry(game).or_default()
    }
}

impl Reduce for LinkAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::Read(game, rules, stored) => {
                let links = state.links_of(game);
                match stored {
                    // What could not be written must not give way to what is older.
                    _ if matches!(links.problem, Some(SessionProblem::Unsaved(_))) => {}
                    Ok(games) => (links.games, links.problem) = (Part::new(games), None),
                    Err(why) => links.problem = Some(SessionProblem::Unreadable(why)),
                }
                if links.rules.replace(rules).is_none() {
                    follow_link(state, game);
                }
            }
            Self::Written(game, error) => {
                let links = state.links_of(game);
                (links.edits, links.problem) = (0, error.map(SessionProblem::Unsaved));
            }
            Self::Left(game) => state.links_of(game).rules = None,
        }
    }
}

/// In the game that is on show.
impl Reduce for by_link::Action {
    fn reduce(self, state: &mut State) {
        let Some(game) = state.route().game() else { return };
        let (id, is_move, links) =
            (self.game(), matches!(self, Self::Play(..)), state.links_of(game));
        let was_over = links.games.game(id).is_some_and(|it| it.letter.turn().is_none());
        if links.games.edit().apply(self).is_err() {
            return;
        }
        (links.delivery, links.edits) = (None, links.edits + 1);
        if is_move {
            state.sound(Sound::Tap);
        }
        if *state.route() != Route::by_link(game, Some(id)) {
            state.navigation.journey = Some(Journey::To(Route::by_link(game, Some(id))));
        }
        if !was_over {
            log_if_over(state, game, id);
        }
    }
}

/// Takes a link in, and leaves only its game in the address, so that a reload is no repeat.
pub(super) fn follow_link(state: &mut State, game: GameId) {
    let (query, links) = (state.route().query().to_owned(), state.links_of(game));
    let Some(rules) = links.rules else { return };
    let Ok(letter) = Letter::from_query(rules, &query) else {
        links.delivery.take_if(|(letter, _)| Some(letter.id) != Letter::id_in(&query));
        return;
    };
    let (id, delivery) = (letter.id, links.games.edit().deliver(letter.clone()));
    let is_news = matches!(delivery, Delivery::Next | Delivery::Unchecked);
    (links.delivery, links.edits) = (Some((letter, delivery)), links.edits + u32::from(is_news));
    state.navigation.correct(Route::by_link(game, Some(id)));
    if delivery == Delivery::Unchecked {
        // Only the whole log can say whether a game that has been forgotten here was counted.
        state.household.edit().want_log(true);
    }
    if is_news {
        log_if_over(state, game, id);
    }
}

fn log_if_over(state: &mut State, game: GameId, id: u64) {
    let Some(current) = state.links_of(game).games.game(id).and_then(|it| it.letter.as_match())
    else {
        return;
    };
    for (id, finished) in current.results() {
        for name in current.lineup().names.iter().filter(|it| !People::is_stand_in(it)) {
            if state.household.people.find(name).is_none() {
                state.change_household(Change::Meet(name.clone()));
            }
        }
        state.change_household_as(ResultId::new(id), Change::Finish(finished));
        state.keep_result(game, current.game(), id);
    }
}
