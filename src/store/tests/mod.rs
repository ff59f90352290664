//! The reducer, with no browser.

mod household;
mod matches;
mod room;

use super::games::Load;
use super::games::saw::SawState;
use super::games::tictactoe::TicTacToeState;
use super::{Arrive, Journey, Part, Replace, Route, SessionProblem, State};
use crate::model::Seating;
use crate::model::games::{GameId, Variant, saw};
use crate::model::hand::Weapon::Rock;
use crate::model::name::tests::name;
use crate::model::results::Side;
use crate::model::room::Role;
use crate::model::saved::{ReadError, Resumable};
use crate::store::HouseholdAction;

fn at_front_door(session: Option<String>) -> State {
    let mut state = State::new(0, 1, Vec::new());
    state.apply(HouseholdAction::Open);
    state.apply(Load::<SawState>::new(session));
    state
}

fn seating(game: Variant, [first, second]: [&str; 2]) -> Seating {
    let (first, second) = (name(first), Side::Named(name(second)));
    Seating { is_side_by_side: game == Variant::Saw, seed: 1, ..Seating::new(game, first, second) }
}

fn after_one_pick() -> State {
    let mut state = at_front_door(None);
    state.apply(seating(Variant::Saw, ["Alice", "Bobby"]));
    state.apply(saw::Action::FirstPick(Rock));
    state
}

fn is_going_to(state: &State, route: Route) -> bool {
    state.navigation.journey == Some(Journey::To(route))
}

#[test]
fn every_route_is_read_back_from_its_hash() {
    let of_game =
        |game| [Route::of(game), Route::seating(game), Route::entrance(Some(game), Role::Host)];
    let others = [
        Route::Home,
        Route::People(None),
        Route::Standings(None),
        Route::Evening,
        Route::Podium(7),
        Route::Saved,
        Route::Room,
    ];
    let with_query = Route::entrance(None, Role::Guest).with_query("room=7K3QM-X0D1F");
    for route in GameId::ALL.into_iter().flat_map(of_game).chain(others).chain([with_query]) {
        assert_eq!(Route::read(&route.hash()), route);
    }
}

#[test]
fn an_address_is_read_as_a_message_leaves_it_and_an_unknown_one_leads_to_the_front_door() {
    for hash in ["#/saved.", "#/Saved/", "#saved)", "#/saved "] {
        assert_eq!(Route::read(hash), Route::Saved, "{hash}");
    }
    for hash in ["", "#", "#/saw", "#/chess", "#/%"] {
        assert_eq!(Route::read(hash), Route::default(), "{hash}");
    }
}

#[test]
fn players_wait_for_a_game_that_is_still_being_downloaded() {
    let mut state = at_front_door(None);
    state.apply(seating(Variant::TicTacToe, ["Ada", "Ben"]));
    assert!(is_going_to(&state, Route::of(GameId::TicTacToe)));
    assert!(!state.games.status(GameId::TicTacToe).is_under_way);
    state.apply(Load::<TicTacToeState>::new(None));
    assert!(state.games.status(GameId::TicTacToe).is_under_way);
}

#[test]
fn a_reload_carries_on_and_a_session_that_cannot_be_read_says_why() {
    let before = after_one_pick();
    assert_eq!(at_front_door(before.games.saw.save()).games.saw.view(), before.games.saw.view());
    for (text, why) in [("{", ReadError::Damaged), (r#"{"version":99}"#, ReadError::Newer)] {
        let state = at_front_door(Some(text.to_owned()));
        assert_eq!(state.session_problems[&GameId::Saw], SessionProblem::Unreadable(why));
    }
}

#[test]
fn the_rooms_address_without_a_room_leads_to_the_form() {
    let mut state = at_front_door(None);
    state.apply(Arrive(Route::Room));
    assert_eq!(state.route(), &Route::entrance(None, Role::Guest));
}
