//! The games that an earlier tab left unfinished. The system may end an installed app at any time.

use super::games::Resume;
use super::{Action, Journey, Reduce, Route, State};
use crate::model::games::{GameId, Variant};
use crate::words::{Message, Words};

#[derive(Clone, Default)]
pub struct Offers {
    /// Each game's session, as it was stored.
    sessions: Vec<(GameId, String)>,
    /// The games that this tab had under way as the page opened. It speaks for those not yet loaded.
    own: Vec<GameId>,
    /// What is played in each of them, where the game has no name of its own.
    variants: Vec<(GameId, Variant)>,
    /// Whether nothing has been played in this tab.
    pub is_new_start: bool,
    /// The games whose copies are to be thrown away.
    pub forgotten: Vec<GameId>,
}

#[derive(Clone)]
pub enum OfferAction {
    Found {
        offers: Vec<(GameId, String)>,
        own: Vec<GameId>,
        variants: Vec<(GameId, Variant)>,
    },
    CarryOn(GameId),
    Forget(GameId),
    /// Its copy has been thrown away.
    Forgotten(GameId),
}

impl Reduce for OfferAction {
    fn reduce(self, state: &mut State) {
        let known = state.offers.edit();
        match self {
            Self::Found { offers, own, variants } => {
                (known.sessions, known.own, known.variants) = (offers, own, variants);
            }
            Self::CarryOn(game) => {
                let Some(text) = known.withdraw(game) else { return };
                state.once_loaded(game, Resume(game, text));
                state.navigation.journey = Some(Journey::Instead(Route::of(game)));
            }
            Self::Forget(game) => {
                known.withdraw(game);
                known.forgotten.push(game);
            }
            Self::Forgotten(game) => known.forgotten.retain(|&other| other != game),
        }
    }
}

impl Offers {
    pub fn has(&self, game: GameId) -> bool {
        self.sessions.iter().any(|&(other, _)| other == game)
    }

    pub(super) fn withdraw(&mut self, game: GameId) -> Option<String> {
        self.sessions.extract_if(.., |(other, _)| *other == game).next().map(|(_, text)| text)
    }
}

impl State {
    /// What `game` is called. One that is not on the shelf goes by what is played in it.
    pub fn title_of(&self, game: GameId, words: &Words) -> Message {
        let stored =
            self.offers.variants.iter().find(|(it, _)| *it == game).map(|&(_, variant)| variant);
        let variant = self.games.lineup(game).and_then(|lineup| lineup.game).or(stored);
        if game.label_id().is_some() {
            words.label(game)
        } else {
            words.tell(&variant.unwrap_or(game.usual()))
        }
    }

    /// What leads back into `game`, if it is unfinished here or in an earlier tab.
    pub fn way_back_into(&self, game: GameId) -> Option<Action> {
        if self.offers.has(game) {
            return Some(OfferAction::CarryOn(game).into());
        }
        let is_here = self.games.status(game).is_under_way || self.waits_unloaded(game);
        is_here.then(|| Journey::To(Route::of(game)).into())
    }

    /// Whether a new game would take the place of one in which something has been played.
    pub(super) fn has_unfinished(&self, game: GameId) -> bool {
        self.games.status(game).has_progress || self.offers.has(game) || self.waits_unloaded(game)
    }

    /// Whether nobody is at play: on Home, or on the first page before anything has been begun.
    pub fn is_at_door(&self) -> bool {
        *self.route() == Route::Home
            || (*self.route() == Route::default() && self.offers.is_new_start)
    }

    /// Every unfinished game on a new start, and later only the one on show. A link comes first.
    pub fn offered(&self) -> impl Iterator<Item = GameId> {
        let (offers, route) = (&self.offers, self.route());
        let is_free = (*route == Route::Saved
            || route.game().map(Route::of).as_ref() == Some(route))
            && !self.is_playing_here();
        let is_offered =
            move |&game: &GameId| is_free && (offers.is_new_start || route.game() == Some(game));
        offers.sessions.iter().map(|&(game, _)| game).filter(is_offered)
    }

    pub(super) fn waits_unloaded(&self, game: GameId) -> bool {
        !self.games.is_loaded(game) && self.offers.own.contains(&game)
    }
}
