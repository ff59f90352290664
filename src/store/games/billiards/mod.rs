//! Billiards in the store: the tab's own game, a room that may stand in front of it, and how
//! either is being watched.

mod at_table;
mod exercises;
mod viewing;

pub use at_table::{AtTable, Page};
pub use exercises::Aside;
pub use viewing::{Leaving, Pull, Sheet, Viewing, ViewingAction};

use std::rc::Rc;

use super::GameAction;
use crate::model::games::billiards::coach::Exercise;
use crate::model::games::billiards::flow::{self, Move, Refusal, Series, Visit};
use crate::model::games::billiards::{protocol, rules};
use crate::model::household::Change;
use crate::model::results::Seating;
use crate::model::room::Phase;
use crate::model::{Model, json, query};
use crate::store::room::{Connection, RoomAction, RoomMove, RoomRequest};
use crate::store::{Action, Part, Route, Section, State};

const SEATING_PATH: &str = "seat";

#[derive(Clone, Default)]
pub struct BilliardsState {
    pub visit: Part<Visit>,
    /// Why the visit refused the last action, if it did.
    refusal: Option<Refusal>,
    viewing: Viewing,
    /// The table that the address has put in front of the game, if it has.
    exercise: Option<Rc<Exercise>>,
}

#[derive(Clone, PartialEq)]
pub enum BilliardsAction {
    Visit(flow::Action),
    /// At whichever table is on show.
    Move(Move),
    /// Makes the coach's shot the player's own, and puts its card away.
    SetCue,
    /// Once the players have confirmed it.
    Leave(Leaving),
    Viewing(ViewingAction),
    Room(RoomAction),
}

impl From<BilliardsAction> for Action {
    fn from(action: BilliardsAction) -> Self {
        GameAction::Billiards(action).into()
    }
}

impl From<flow::Action> for Action {
    fn from(action: flow::Action) -> Self {
        BilliardsAction::Visit(action).into()
    }
}

impl From<Move> for Action {
    fn from(next: Move) -> Self {
        BilliardsAction::Move(next).into()
    }
}

impl BilliardsState {
    /// A shot that was struck before a reload is not played again.
    pub(in crate::store) fn resumed(visit: Part<Visit>) -> Self {
        Self { viewing: Viewing::arriving_at(visit.series()), visit, ..Self::default() }
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.visit.series().is_some_and(|series| !series.is_race_over())
    }

    fn apply_to_visit(&mut self, action: flow::Action) {
        self.refusal = self.visit.edit().apply(action).err();
    }
}

impl State {
    /// Whether a room stands in front of the tab's own game.
    pub fn is_billiards_in_room(&self) -> bool {
        self.room.is_in_use() && !self.room.is_set_aside && self.room.venue() != Some(Section::Room)
    }

    /// The room's table, while both its seats are taken.
    fn room_table(&self) -> Option<&Part<protocol::View>> {
        self.room.billiards().filter(|view| view.phase == Phase::Playing)
    }

    /// The same, while it is the one on show.
    fn shared_table(&self) -> Option<&Part<protocol::View>> {
        self.room_table().filter(|_| !self.room.is_set_aside)
    }

    /// The room's series once its rack is over, if this device played in it, with its lineup's id.
    fn ended_in_room(&self) -> Option<(u64, &Series)> {
        let table = self.room_table().filter(|table| table.role.seat().is_some())?;
        let series = table.series.as_ref().filter(|series| series.winner().is_some())?;
        Some((self.room.view()?.lineup.as_ref()?.id, series))
    }

    /// The room's series while there is a room, and otherwise the tab's own.
    fn billiards_series(&self) -> Option<&Series> {
        if self.is_billiards_in_room() {
            self.shared_table()?.series.as_ref()
        } else {
            let BilliardsState { visit, exercise, .. } = &self.games.billiards;
            exercise.as_ref().map(|it| &it.series).or(visit.series())
        }
    }
}

pub(super) fn reduce(state: &mut State, action: BilliardsAction) {
    let which_table = |it: &State| {
        let lineup = it.shared_table().and(it.room.view()).and_then(|it| it.lineup.as_ref());
        it.billiards_series().map(|_| lineup.map(|lineup| lineup.id))
    };
    let turn = |it: &State| it.billiards_series().map(Series::turn);
    let (table_before, turn_before) = (which_table(state), turn(state));
    let was_under_way = own_series(state).is_some_and(|series| series.winner().is_none());
    let ended_before = state.ended_in_room().map(|(id, _)| id);
    let leads_home = match action {
        BilliardsAction::Room(RoomAction::Close) => {
            state.is_billiards_in_room() || state.room.view().is_none()
        }
        _ => action == BilliardsAction::Leave(Leaving::NewGame),
    };
    let leads_home = leads_home && !state.is_invited_elsewhere();
    // Whoever takes up the cue takes it as it is shown.
    let is_taken_up = match action {
        BilliardsAction::Move(next) => !matches!(next, Move::TakeHint | Move::AllowCoach(_)),
        BilliardsAction::Viewing(ViewingAction::Pull(pull)) => pull.is_some(),
        _ => action == BilliardsAction::SetCue,
    };
    if let Some(hint) = state.games.billiards.viewing.hint.take_if(|_| is_taken_up) {
        state.games.billiards.viewing.sheet = None;
        hint.moves().for_each(|next| play(state, next));
    }
    match action {
        BilliardsAction::SetCue => {}
        BilliardsAction::Visit(action) => state.games.billiards.apply_to_visit(action),
        BilliardsAction::Move(next) => play(state, next),
        BilliardsAction::Leave(leaving) => leave(state, leaving),
        BilliardsAction::Viewing(action) => state.games.billiards.viewing.apply(action),
        BilliardsAction::Room(RoomAction::Close) => close_room(state),
        BilliardsAction::Room(action) => state.apply_to_room(action),
    }

    if which_table(state) != table_before {
        state.games.billiards.viewing = Viewing::arriving_at(state.billiards_series());
    } else if turn(state) != turn_before {
        state.games.billiards.viewing.pull = None;
    }
    if let Some(finished) = own_series(state).filter(|_| was_under_way).and_then(Series::finished) {
        state.finish(finished);
    }
    // A rack that ended while this device was away from its room is news too.
    if let Some((_, series)) = state.ended_in_room().filter(|&(id, _)| Some(id) != ended_before)
        && let Some(finished) = series.finished()
    {
        state.change_household_as(series.result_id(), Change::Finish(finished));
    }
    if leads_home && *state.route() != Route::home(Section::Billiards) {
        state.navigation.correct(Route::home(Section::Billiards));
    }
    settle(state);
}

fn play(state: &mut State, next: Move) {
    let viewing = &mut state.games.billiards.viewing;
    match next {
        Move::Strike if viewing.is_mistyped => return,
        Move::Strike => viewing.sheet = None,
        _ => {}
    }
    if state.is_billiards_in_room() {
        state.room.request(RoomRequest::Move(RoomMove::Billiards(next)));
    } else if let Some(exercise) = &mut state.games.billiards.exercise {
        state.games.billiards.refusal = Rc::make_mut(exercise).apply(next).err();
        state.keep_best();
    } else {
        state.games.billiards.apply_to_visit(flow::Action::Move(next));
    }
}

fn leave(state: &mut State, leaving: Leaving) {
    match (leaving, state.is_billiards_in_room()) {
        (Leaving::NewGame, false) => state.games.billiards.apply_to_visit(flow::Action::NewGame),
        (Leaving::Quit, false) => state.games.billiards.apply_to_visit(flow::Action::Quit),
        (Leaving::NewGame, true) => close_room(state),
        (Leaving::Quit, true) => state.room.request(RoomRequest::Quit),
        (Leaving::Concede, _) => {
            state.games.billiards.viewing.leaving = None;
            play(state, Move::Play(rules::Action::Concede));
        }
    }
}

/// A game at this device that a link interrupted is still there afterwards.
fn close_room(state: &mut State) {
    state.apply_to_room(RoomAction::Close);
    if state.games.billiards.visit.series().is_none() {
        state.games.billiards.apply_to_visit(flow::Action::NewGame);
    }
}

fn own_series(state: &State) -> Option<&Series> {
    state.games.billiards.visit.series()
}

/// The address by which the first page hands these players over.
pub(super) fn seating_route(seating: &Seating) -> Route {
    let query = query::encode(&json::to_string(seating));
    Route::new(Section::Billiards, SEATING_PATH).with_query(query)
}

pub(super) fn follow_link(state: &mut State) {
    let aside = Aside::at(state.route()).filter(|_| !state.is_billiards_in_room());
    let exercise = aside.and_then(Aside::exercise).map(Rc::new);
    if exercise.is_some() || state.games.billiards.exercise.is_some() {
        (state.games.billiards.exercise, state.games.billiards.refusal) = (exercise, None);
        state.games.billiards.viewing = Viewing::arriving_at(state.billiards_series());
    }
    if state.route().path == SEATING_PATH {
        if let Ok(seating) = serde_json::from_str::<Seating>(
            &query::parts(&state.route().query).pop().unwrap_or_default().0,
        ) {
            use flow::Action::{Agree, NewGame, Select, Start};
            let terms = state.games.billiards.visit.terms().for_seating(&seating);
            state.room.is_set_aside = state.room.is_in_use();
            for action in [NewGame, Select(terms.options), Agree(terms), Start(seating.seed)] {
                reduce(state, BilliardsAction::Visit(action));
            }
        }
        state.navigation.correct(Route::home(Section::Billiards));
    }
    state.answer_door();
    settle(state);
}

/// Lets go of a cue that may not strike, and leaves a page that has nothing to show.
fn settle(state: &mut State) {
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
        state.navigation.correct(Route::home(Section::Billiards));
    }
}
