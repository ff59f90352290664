//! Which games each bundle plays.

use super::{GameAction, Games, Lobby, arena, billiards, duel, post, remote, saw, spock};
use crate::model::household::Change;
use crate::model::results::Seating;
use crate::store::room::RoomAction;
use crate::store::{Journey, Report, Route, SaveRequest, Section, SettingsAction, State};

/// The games of one page. Each page names its own, so that neither downloads the other's rules.
pub struct Reducers {
    pub(in crate::store) play: fn(&mut State, GameAction),
    pub(in crate::store) seat: fn(&mut State, Seating),
    pub(in crate::store) room: fn(&mut State, RoomAction),
    /// Acts on the address that has just been reached.
    pub(in crate::store) follow_link: fn(&mut State),
    /// Acts on the end of a change to the saves.
    pub(in crate::store) hear: fn(&mut State, &SaveRequest, Option<Report>),
}

pub static FRONT_DOOR: Reducers = Reducers {
    play: |state, action| {
        if let GameAction::Saw(action) = action {
            saw::SawState::reduce(state, action);
        }
    },
    // The duel is stored, and then found by the whole page that its address starts.
    seat: |state, seating| {
        duel::DuelState::seat(state, seating);
        state.navigation.journey = Some(Journey::To(Route::home(Section::Duel)));
    },
    room: |_, _| {},
    follow_link: |_| {},
    hear: |_, _, _| {},
};

pub static FIRST_PAGE: Reducers = Reducers {
    play: |state, action| match action {
        GameAction::Post(action) => post::reduce(state, action),
        action => Games::reduce(state, action),
    },
    seat,
    room: remote::reduce,
    follow_link: |state| {
        state.answer_door();
        arena::follow_room(state);
        match state.route().section {
            Section::Room => remote::follow_link(state),
            Section::TicTacToe if state.route().path == post::PATH => post::follow_link(state),
            _ => Games::follow_link(state),
        }
    },
    hear: |state, request, report| match report {
        None => {}
        Some(Report::Restored { has_changed }) => restore_the_rest(state, request, has_changed),
        Some(Report::PlayerMoved { from, to }) => spock::follow_save(state, from, to),
        Some(Report::GamesRecorded(result)) => state.games.tictactoe.not_recorded = result.err(),
        report => state.report = report,
    },
};

pub static BILLIARDS_PAGE: Reducers = Reducers {
    play: |state, action| {
        if let GameAction::Billiards(action) = action {
            billiards::reduce(state, action);
        }
    },
    seat: |_, _| {},
    room: |state, action| billiards::reduce(state, billiards::BilliardsAction::Room(action)),
    follow_link: billiards::follow_link,
    hear: |_, _, _| {},
};

fn seat(state: &mut State, seating: Seating) {
    if state.propose(&seating) {
        return;
    }
    let route = match Section::of(&seating) {
        Section::Billiards => billiards::seating_route(&seating),
        section => {
            Games::seat(state, section, seating);
            Route::home(section)
        }
    };
    state.navigation.journey = Some(Journey::To(route));
}

/// The games' saves go first, since it is they that may not fit.
fn restore_the_rest(state: &mut State, request: &SaveRequest, mut has_changed: bool) {
    let SaveRequest::Restore(backup, ..) = request else { return };
    let household = backup.household_for(&state.household);
    if state.household.preview(&household).is_ok_and(|additions| !additions.is_nothing()) {
        state.change_household(Change::Restore(household));
        has_changed = true;
    }
    if let Some(settings) = backup.settings().filter(|&it| it != state.settings.portable()) {
        state.apply(SettingsAction::Set(settings).into());
        has_changed = true;
    }
    state.report = Some(Report::Restored { has_changed });
}
