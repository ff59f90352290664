//! Games by link in the store.

use super::{Journey, Reduce, Route, State};
use crate::model::Sound;
use crate::model::by_link::{self, Delivery, Letter, LinkGame, LinkGames, LinkRules};
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::people::People;
use crate::model::results::ResultId;

#[derive(Clone, Default)]
pub struct LinkState {
    /// There once their screen has been shown.
    pub rules: Option<LinkRules>,
    /// The last link and what it was, until a move is made or its game is left.
    pub delivery: Option<(Letter, Delivery)>,
}

/// The screen of a game's games by link is on show.
#[derive(Clone)]
pub struct ShowLinks(pub GameId, pub LinkRules);

impl State {
    /// Only the household can say what a link is, so there are none until that has been read.
    pub fn link_games(&self, game: GameId) -> Option<LinkGames> {
        let rules = self.links.get(&game)?.rules.filter(|_| self.household.is_read)?;
        Some(LinkGames::read(rules, self.household.records()))
    }

    fn links_of(&mut self, game: GameId) -> &mut LinkState {
        self.links.edit().entry(game).or_default()
    }
}

impl Reduce for ShowLinks {
    fn reduce(self, state: &mut State) {
        if state.links_of(self.0).rules.replace(self.1).is_none() {
            follow_link(state, self.0);
        }
    }
}

/// In the game that is on show.
impl Reduce for by_link::Action {
    fn reduce(self, state: &mut State) {
        let Some((game, mut games)) =
            state.route().game().and_then(|it| Some((it, state.link_games(it)?)))
        else {
            return;
        };
        let (id, is_move) = (self.game(), matches!(self, Self::Play(..)));
        if games.apply(self).is_err() {
            return;
        }
        state.links_of(game).delivery = None;
        if is_move {
            state.sound(Sound::Tap);
        }
        if *state.route() != Route::by_link(game, Some(id)) {
            state.navigation.journey = Some(Journey::To(Route::by_link(game, Some(id))));
        }
        games.game(id).into_iter().for_each(|changed| keep(state, game, changed));
    }
}

/// Takes a link in, and leaves only its game in the address, so that a reload is no repeat.
pub(super) fn follow_link(state: &mut State, game: GameId) {
    let (query, games, links) =
        (state.route().query().to_owned(), state.link_games(game), state.links_of(game));
    let Some((rules, mut games)) = links.rules.zip(games) else { return };
    let Ok(letter) = Letter::from_query(rules, &query) else {
        links.delivery.take_if(|(letter, _)| Some(letter.id) != Letter::id_in(&query));
        return;
    };
    let (id, delivery) = (letter.id, games.deliver(letter.clone()));
    links.delivery = Some((letter, delivery));
    state.navigation.correct(Route::by_link(game, Some(id)));
    if let (Delivery::Next | Delivery::Unchecked, Some(changed)) = (delivery, games.game(id)) {
        keep(state, game, changed);
    }
}

/// A result's id keeps it from counting twice.
fn keep(state: &mut State, game: GameId, changed: &LinkGame) {
    state.change_household(Change::Put(vec![changed.put(state.now)]));
    let Some(current) = changed.letter.as_match() else { return };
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
