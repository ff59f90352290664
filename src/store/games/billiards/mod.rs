//! Billiards in the store: the tab's own game, a room that may stand in front of it, and how
//! either is being watched.

mod at_table;
mod exercises;
mod viewing;

pub use at_table::{AtTable, Page};
pub use exercises::Aside;
pub use viewing::{Leaving, Pull, Sheet, Viewing, ViewingAction};

use std::rc::Rc;

use super::GameState;
use crate::model::games::GameId;
use crate::model::games::billiards::coach::Exercise;
use crate::model::games::billiards::flow::{self, Move, Play, Refusal, Series, Visit};
use crate::model::games::billiards::rules;
use crate::model::room::{self, MatchView};
use crate::model::{Seating, json};
use crate::store::room::{Connection, RoomAction};
use crate::store::{Part, Reduce, Route, State};

#[derive(Clone, Default)]
pub struct BilliardsState {
    pub visit: Part<Visit>,
    /// Why the visit refused the last action, if it did.
    refusal: Option<Refusal>,
    viewing: Viewing,
    /// The table that the address has put in front of the game, if it has.
    exercise: Option<Rc<Exercise>>,
    /// The table that was last on show, with its match's id if it was a room's, and its turn.
    shown: Option<(Option<u64>, u32)>,
    /// The room's table as it was last heard of, and with the shot that is being got ready.
    shared: Option<(Part<MatchView>, Rc<Series>)>,
    was_in_room: bool,
}

#[derive(Clone, PartialEq)]
pub enum BilliardsAction {
    /// Makes the coach's shot the player's own, and puts its card away.
    SetCue,
    /// Once the players have confirmed it.
    Leave(Leaving),
}

impl GameState for BilliardsState {
    type Lobby = Visit;

    fn lobby(&self) -> &Part<Self::Lobby> {
        &self.visit
    }

    fn lobby_mut(&mut self) -> &mut Part<Self::Lobby> {
        &mut self.visit
    }

    fn after_seating(state: &mut State, _: Seating) {
        (state.games.billiards.shown, state.games.billiards.refusal) = (None, None);
        state.room.is_set_aside = state.room.is_in_use();
    }

    fn follow_link(state: &mut State) {
        let aside = Aside::at(state.route()).filter(|_| !state.is_billiards_in_room());
        let exercise = aside.and_then(Aside::exercise).map(Rc::new);
        let billiards = &mut state.games.billiards;
        if exercise.is_some() || billiards.exercise.is_some() {
            (billiards.exercise, billiards.refusal, billiards.shown) = (exercise, None, None);
        }
    }

    fn follow_room(state: &mut State) {
        let shared = state.room.match_of::<Series>().map(|(view, series)| {
            // On its own turn this device's aim is ahead of the room's.
            let is_ahead = |(last, _): &(Part<MatchView>, _)| {
                last == view || (last.game == view.game && view.is_own_turn())
            };
            let shown = state.games.billiards.shared.take().filter(is_ahead).map(|(_, it)| it);
            let readied = || view.preview::<Play>().and_then(|play| play.readied(series).ok());
            (
                view.clone(),
                shown.unwrap_or_else(|| readied().unwrap_or_else(|| series.clone()).into()),
            )
        });
        state.games.billiards.shared = shared;
        // A game at this device that a link interrupted is still there afterwards.
        let is_in_room = state.is_billiards_in_room();
        let billiards = &mut state.games.billiards;
        let has_left = std::mem::replace(&mut billiards.was_in_room, is_in_room) && !is_in_room;
        if has_left && billiards.visit.series().is_none() {
            act(state, flow::Action::NewGame);
        }
        settle(state);
    }
}

fn act(state: &mut State, action: flow::Action) {
    state.games.billiards.refusal = state.act::<BilliardsState>(action).err();
}

impl State {
    /// Whether a room stands in front of the tab's own game.
    pub fn is_billiards_in_room(&self) -> bool {
        self.room.is_in_use() && !self.room.is_set_aside && self.room.venue() != Some(Route::Room)
    }

    /// The room's match, while it is the one on show.
    fn shared_table(&self) -> Option<&Part<MatchView>> {
        self.games
            .billiards
            .shared
            .as_ref()
            .map(|(view, _)| view)
            .filter(|_| !self.room.is_set_aside)
    }

    /// The room's series while there is a room, and otherwise the tab's own.
    fn billiards_series(&self) -> Option<&Series> {
        if self.is_billiards_in_room() {
            self.games.billiards.shared.as_ref().map(|(_, series)| &**series)
        } else {
            let BilliardsState { visit, exercise, .. } = &self.games.billiards;
            exercise.as_ref().map(|it| &it.series).or(visit.series())
        }
    }
}

impl Reduce for flow::Action {
    fn reduce(self, state: &mut State) {
        if matches!(self, Self::Start(_)) {
            bring_aids(state);
        }
        act(state, self);
        settle(state);
    }
}

/// At whichever table is on show.
impl Reduce for Move {
    fn reduce(self, state: &mut State) {
        if !matches!(self, Self::TakeHint | Self::AllowCoach(_)) {
            take_up_cue(state);
        }
        play(state, self);
        settle(state);
    }
}

impl Reduce for ViewingAction {
    fn reduce(self, state: &mut State) {
        if matches!(self, Self::Pull(Some(_))) {
            take_up_cue(state);
        }
        state.games.billiards.viewing.apply(self);
        settle(state);
    }
}

impl Reduce for BilliardsAction {
    fn reduce(self, state: &mut State) {
        match self {
            Self::SetCue => take_up_cue(state),
            Self::Leave(leaving) => leave(state, leaving),
        }
        settle(state);
    }
}

/// Gives those who are about to play their own aids.
fn bring_aids(state: &mut State) {
    let mut terms = state.games.billiards.visit.terms().clone();
    if !terms.is_practice() {
        terms.options.company.aids = state.household.people.aids_of(terms.lineup(0).names.iter());
        act(state, flow::Action::Agree(terms));
    }
}

/// Whoever takes up the cue takes it as it is shown.
fn take_up_cue(state: &mut State) {
    if let Some(hint) = state.games.billiards.viewing.hint.take() {
        state.games.billiards.viewing.sheet = None;
        hint.moves().for_each(|next| play(state, next));
    }
}

fn play(state: &mut State, next: Move) {
    let viewing = &mut state.games.billiards.viewing;
    match next {
        Move::Strike if viewing.is_mistyped => return,
        Move::Strike => viewing.sheet = None,
        _ => {}
    }
    if state.is_billiards_in_room() {
        state.games.billiards.refusal = play_in_room(state, next).err();
    } else if let Some(exercise) = &mut state.games.billiards.exercise {
        state.games.billiards.refusal = Rc::make_mut(exercise).apply(next).err();
        state.keep_best();
    } else {
        act(state, flow::Action::Move(next));
    }
}

/// A shot is got ready here and only shown to the others. The match takes whatever ends a turn.
fn play_in_room(state: &mut State, next: Move) -> Result<(), Refusal> {
    let (view, series) = state.games.billiards.shared.as_mut().ok_or(Refusal::NotNow)?;
    let request = match (next, Play::of(next, series)) {
        (Move::Rematch(_), _) => room::Move::Again,
        _ if !view.is_own_turn() => return Err(Refusal::NotNow),
        (_, Some(play)) => play.made(series).map(|_| room::Move::Play(json::to_value(&play)))?,
        (_, None) => {
            Rc::make_mut(series).apply(next)?;
            room::Move::Preview(json::to_value(&Play::shot(series)))
        }
    };
    state.room.ask(room::Request::Move(request));
    Ok(())
}

fn leave(state: &mut State, leaving: Leaving) {
    match (leaving, state.is_billiards_in_room()) {
        (Leaving::NewGame, false) => {
            act(state, flow::Action::NewGame);
            state.navigation.correct(Route::of(GameId::Billiards));
        }
        (Leaving::Quit, false) => act(state, flow::Action::Quit),
        (Leaving::NewGame, true) => state.apply(RoomAction::Close),
        (Leaving::Quit, true) => state.room.ask(room::Request::Quit),
        (Leaving::Concede, _) => {
            state.games.billiards.viewing.leaving = None;
            play(state, Move::Play(rules::Action::Concede));
        }
    }
}

/// Starts afresh at another table, lets go of a cue that may not strike, and leaves an empty page.
fn settle(state: &mut State) {
    let id = state.shared_table().map(|view| view.id);
    // A shot that was struck while the player was elsewhere is not played again.
    let series =
        state.billiards_series().filter(|_| state.route().game() == Some(GameId::Billiards));
    let (shown, fresh) = (series.map(|it| (id, it.turn())), Viewing::arriving_at(series));
    let billiards = &mut state.games.billiards;
    match (std::mem::replace(&mut billiards.shown, shown), shown) {
        (before, now) if before == now => {}
        (Some((before, _)), Some((now, _))) if before == now => {
            (billiards.viewing.pull, billiards.refusal) = (None, None);
        }
        _ => billiards.viewing = fresh,
    }
    let table = state.at_table();
    if !table.as_ref().is_some_and(|table| table.can_shoot() && !table.viewing.is_mistyped) {
        state.games.billiards.viewing.pull = None;
    }
    let is_empty = match (Page::at(state.route()), table) {
        (None, _) => false,
        (Some(Page::Review), Some(table)) => !table.can_review(),
        (Some(page), Some(table)) => page == Page::Replay && table.series.last_shot().is_none(),
        (Some(_), None) => state.room.connection != Connection::Resuming,
    };
    if is_empty {
        state.navigation.correct(Route::of(GameId::Billiards));
    }
}
