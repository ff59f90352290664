//! Four in a row in the store.

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::fourinarow::{Action, Visit};
use crate::model::{Lobby, Sound};
use crate::store::{Part, Reduce, Route, State};

pub type FourInARowState = Part<Visit>;

impl Reduce for Action {
    fn reduce(self, state: &mut State) {
        let is_barred = matches!(self, Self::Undo | Self::TakeHint) && state.is_evenings_game();
        if is_barred || state.act::<FourInARowState>(self).is_err() {
            return;
        }
        if let (Self::Drop(_) | Self::ComputerDrops(_), Some(current)) =
            (self, state.games.fourinarow.current())
        {
            let game = current.game();
            state.sound(match game.winner().map(|winner| game.sides[winner].level()) {
                Some(None) => Sound::Fanfare,
                Some(Some(_)) => Sound::Loss,
                None if game.board.is_over() => Sound::Tie,
                None => Sound::Tap,
            });
        }
    }
}

impl GameState for FourInARowState {
    type Lobby = Visit;

    fn lobby(&self) -> &Part<Visit> {
        self
    }

    fn lobby_mut(&mut self) -> &mut Part<Visit> {
        self
    }

    /// It has no questions of its own, so it starts from Home.
    fn follow_link(state: &mut State) {
        if state.games.fourinarow.current().is_none() && !state.route().is_by_link() {
            state.navigation.correct(Route::seating(GameId::FourInARow));
        }
    }
}
