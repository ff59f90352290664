//! What a game between two devices means for the first page's results, record and sounds.

use super::{arena, tictactoe};
use crate::browser::sound::Sound;
use crate::model::household::Change;
use crate::model::remote::{Board, Move, View};
use crate::model::results::ResultId;
use crate::model::room::Role;
use crate::model::seat::Seat;
use crate::model::tally::{Outcome, Tally};
use crate::store::room::{RoomAction, RoomMove, RoomRequest, asked_role, form_route};
use crate::store::{Action, Route, Section, State};

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        RoomAction::Request(RoomRequest::Move(RoomMove::Remote(next))).into()
    }
}

pub(super) fn reduce(state: &mut State, action: RoomAction) {
    let before = state.room.remote().cloned();
    let leads_home = action == RoomAction::Close && *state.route() == Route::home(Section::Room);
    state.apply_to_room(action);
    if leads_home {
        state.navigation.correct(Route::home(Section::Home));
    }
    arena::follow_room(state);
    let Some(view) = state.room.remote().cloned() else { return };
    let before = before.filter(|before| before.id == view.id);
    // After a reload the result is sent again, and its id keeps it from counting twice.
    if view.seat.is_some() && before.as_ref().is_none_or(|before| before.results.is_empty()) {
        log(state, &view);
    }
    if before.is_some_and(|before| before.board != view.board)
        && state.route().section == Section::Room
    {
        make_sound(state, &view);
    }
}

/// With no room, its address leads to the form that asks for a code.
pub(super) fn follow_link(state: &mut State) {
    if !state.room.is_in_use() && asked_role(state.route()).is_none() {
        state.navigation.correct(form_route(Section::Room, Role::Guest));
    }
}

fn log(state: &mut State, view: &View) {
    for (id, finished) in view.results.clone() {
        match &view.board {
            Board::TicTacToe { current, .. } => tictactoe::record_shared(state, current, id),
            _ => state.change_household_as(ResultId::new(id), Change::Finish(finished)),
        }
    }
}

/// An observer hears what the host does.
fn make_sound(state: &mut State, view: &View) {
    let seat = view.seat.unwrap_or(Seat::First);
    let of_game =
        |outcome| if outcome == Outcome::Won { Sound::Fanfare } else { Sound::of(outcome) };
    let rounds = view.board.rounds(seat);
    match (&view.board, rounds.last()) {
        (Board::TicTacToe { x, current }, _) => {
            let mark = if *x == seat { Seat::First } else { Seat::Second };
            state.sound(current.game.ending().map_or(Sound::Tap, |it| of_game(it.outcome(mark))));
        }
        (_, Some(&round)) if view.results.is_empty() => state.sound_after_drama(Sound::of(round)),
        (_, Some(_)) => state.sound_after_drama(of_game(Tally::from_iter(rounds).balance())),
        (_, None) => {}
    }
}
