//! Four in a row in the store.

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::fourinarow::{Action, Contest, Visit};
use crate::model::lobby::Lobby;
use crate::model::seat::Seat;
use crate::model::sound::Sound;
use crate::store::{Part, Reduce, Route, State};

#[derive(Clone, Default)]
pub struct FourInARowState {
    pub visit: Part<Visit>,
    /// The room's match as it was last heard: its id, and how many moves it had.
    heard: Option<(u64, usize)>,
}

impl Reduce for Action {
    fn reduce(self, state: &mut State) {
        let is_barred = matches!(self, Self::Undo | Self::TakeHint) && state.is_evenings_game();
        if is_barred || state.act::<FourInARowState>(self).is_err() {
            return;
        }
        if let (Self::Drop(_) | Self::ComputerDrops(_), Some(current)) =
            (self, state.games.fourinarow.visit.clone().current())
        {
            let game = current.game();
            state.sound(sound(game, |winner| game.sides[winner].level().is_none()));
        }
    }
}

impl GameState for FourInARowState {
    type Lobby = Visit;

    fn lobby(&self) -> &Part<Visit> {
        &self.visit
    }

    fn lobby_mut(&mut self) -> &mut Part<Visit> {
        &mut self.visit
    }

    /// It has no questions of its own, so it starts from Home.
    fn follow_link(state: &mut State) {
        if state.games.fourinarow.visit.current().is_none() && !state.route().is_by_link() {
            state.navigation.correct(Route::seating(GameId::FourInARow));
        }
    }

    fn follow_room(state: &mut State) {
        let room = state.room.clone();
        let Some((view, game)) = room.match_of::<Contest>() else { return };
        let moves = game.board.columns().len();
        let before = state.games.fourinarow.heard.replace((view.id, moves));
        if before.is_some_and(|it| it.0 == view.id && it.1 != moves)
            && *state.route() == Route::Room
        {
            state.sound(sound(game, |winner| view.seat() != Some(winner.other())));
        }
    }
}

fn sound(game: &Contest, is_cheered: impl Fn(Seat) -> bool) -> Sound {
    match game.winner() {
        Some(winner) if is_cheered(winner) => Sound::Fanfare,
        Some(_) => Sound::Loss,
        None if game.board.is_over() => Sound::Tie,
        None => Sound::Tap,
    }
}
