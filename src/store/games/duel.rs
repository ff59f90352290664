//! A duel in the store.

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::duel::{self, Duel, Step};
use crate::model::{Chair, Game, Outcome, Sound};
use crate::store::{Part, Reduce, Route, State};

pub type DuelState = Part<Option<Duel>>;

impl Reduce for duel::Action {
    fn reduce(self, state: &mut State) {
        let is_play = !matches!(self, duel::Action::Face(_) | duel::Action::Forget);
        let is_heard = state.act::<DuelState>(self).is_ok() && is_play;
        let Some(duel) = Option::as_ref(&state.games.duel).filter(|_| is_heard) else { return };
        let (step, game, feat) = (duel.step(), duel.game(), duel.game().feat());
        let outcome =
            game.results().pop().map(|it| it.score.balance()).or(game.outcomes(Chair::First).pop());
        // Between people, somebody has won whoever loses.
        let outcome = outcome.map(|it| {
            if it == Outcome::Lost && game.opponent().is_none() { Outcome::Won } else { it }
        });
        let has_winner = game.sides.is_group() && step == Step::Finished;
        match (step, if has_winner { Some(Outcome::Won) } else { outcome }) {
            (Step::Picking(_), _) if matches!(self, duel::Action::Pick(..)) => {
                state.sound(Sound::Tap);
            }
            (Step::Picking(_), _) | (_, None) => {}
            (Step::Finished, Some(Outcome::Won)) => state.sound_after_clash(Sound::Fanfare, feat),
            (_, Some(outcome)) => state.sound_after_clash(Sound::of(outcome), feat),
        }
    }
}

impl GameState for DuelState {
    type Lobby = Option<Duel>;

    fn lobby(&self) -> &Part<Self::Lobby> {
        self
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        self
    }

    /// A duel has no questions of its own, so it starts from Home.
    fn follow_link(state: &mut State) {
        if state.games.duel.is_none() {
            state.navigation.correct(Route::seating(GameId::Duel));
        }
    }
}
