//! Stores at either end of a simulated room.

use super::{at_front_door, is_going_to, seating};
use crate::model::evening::{Action, Format, Plan};
use crate::model::games::{GameId, Variant};
use crate::model::household::Change;
use crate::model::name::tests::name;
use crate::model::network::Endpoint;
use crate::model::network::simulation::{ADDRESS, Simulation, key};
use crate::model::room::{Command, Move, Opening, Party, Request, Role, Session};
use crate::model::{Chair, Chairs, Lineup, Name, Sound};
use crate::store::household::HouseholdAction;
use crate::store::room::{Connection, RoomAction, RoomRequest};
use crate::store::{Arrive, Journey, NewGame, Part, Reduce, Route, State};

struct Devices {
    world: Simulation<Session>,
    states: Vec<State>,
}

impl Devices {
    /// Ada hosts, and the others come in turn.
    fn new(game: Option<Variant>, guests: &[&str]) -> Self {
        let opening = Opening {
            lineup: Lineup::opening(0, game, name("Ada")),
            house_rules: None,
            allows_observers: true,
        };
        let mut devices = Self { world: Simulation::new(), states: Vec::new() };
        devices.add(Session::host(ADDRESS.clone(), opening, key(0), 0));
        for (seed, guest) in (1..).zip(guests) {
            devices.add(Session::visit(
                ADDRESS.clone(),
                Role::Guest,
                Some(name(guest)),
                key(seed),
                0,
            ));
        }
        devices
    }

    fn add(&mut self, session: Session) {
        let mut state = at_front_door(None);
        state.apply(HouseholdAction::Open);
        state.apply(Arrive(Route::entrance(None, Role::Guest)));
        self.states.push(state);
        self.world.add(session);
        self.settle();
    }

    fn tap(&mut self, tab: usize, action: impl Reduce) {
        self.states[tab].apply(action);
        self.settle();
    }

    /// Does what the effects do.
    fn settle(&mut self) {
        for _ in 0..4 {
            self.world.wait(0);
            for (tab, state) in self.states.iter_mut().enumerate() {
                let (room, table) = self.world.tabs[tab].endpoint.view();
                self.world.ask(tab, Request::Share(Party::of(&state.household, &room)));
                state.apply(RoomAction::Changed(Connection::Open(
                    Part::new(room),
                    table.map(Part::new),
                )));
                while let Some(RoomRequest::Ask(request)) =
                    state.room.requests.pop_front().as_deref()
                {
                    self.world.ask(tab, request.clone());
                }
                if let Some(Journey::To(route) | Journey::Instead(route)) =
                    state.navigation.journey.clone()
                {
                    state.apply(Arrive(route));
                }
            }
        }
    }

    fn agree(&mut self) {
        let lineup = self.states[0].room.view().unwrap().bulletin.proposal.clone().unwrap().lineup;
        (0..self.states.len()).for_each(|tab| self.tap(tab, Command::Propose(lineup.clone())));
    }
}

#[test]
fn a_room_leads_to_its_game_and_outlasts_a_visit_to_any_other() {
    for (game, venue) in
        [(Variant::Spock, Route::Room), (Variant::NineBall, Route::of(GameId::Billiards))]
    {
        let mut state = Devices::new(Some(game), &["Ben"]).states.remove(0);
        assert_eq!(*state.route(), venue);
        for other in GameId::ALL {
            state.apply(Arrive(Route::of(other)));
        }
        assert_eq!(state.room.friend(), Some(&name("Ben")));
        assert!(state.room.requests.is_empty());
    }
}

#[test]
fn the_first_to_enter_a_room_with_no_game_interrupts_nothing_at_the_host() {
    for route in [Route::Evening, Route::of(GameId::TicTacToe)] {
        let mut devices = Devices::new(None, &[]);
        devices.tap(0, Arrive(route.clone()));
        devices.add(Session::visit(ADDRESS.clone(), Role::Guest, Some(name("Ben")), key(1), 0));
        assert_eq!([0, 1].map(|tab| devices.states[tab].route()), [&route, &Route::Room]);
    }
}

#[test]
fn a_game_with_someone_at_another_device_is_proposed_in_the_room_and_any_other_is_played_here() {
    let mut devices = Devices::new(None, &["Ben"]);
    devices.tap(1, seating(Variant::Spock, ["Di", "Ada"]));
    devices.agree();
    assert_eq!(devices.states[1].room.current().unwrap().own, Chairs::of([Chair::First]));
    devices.states[0].apply(seating(Variant::TicTacToe, ["Ada", "Cy"]));
    assert!(is_going_to(&devices.states[0], Route::of(GameId::TicTacToe)));
}

#[test]
fn every_device_shows_the_hosts_evening_and_loses_a_result_that_is_taken_back() {
    let mut devices = Devices::new(None, &["Ben", "Cy"]);
    let players = devices.states[0].household.people.all().iter().map(|person| person.id).collect();
    devices.tap(
        0,
        Change::Begin(Plan {
            players,
            games: vec![Variant::TicTacToe],
            format: Format::RoundRobin,
        }),
    );
    devices.tap(0, Arrive(Route::Evening));
    let fixture = devices.states[0].evening().unwrap().next().unwrap();
    let seen = |state: &State| {
        (
            state.route().clone(),
            [0, 1]
                .map(|index| fixture.players[index])
                .map(|id| state.company().get(id).unwrap().name.clone()),
            state.evening().unwrap().placings(),
        )
    };
    let (_, names, _) = seen(&devices.states[0]);
    assert!(devices.states.iter().all(|state| seen(state) == seen(&devices.states[0])));

    let seating = seating(fixture.game, names.each_ref().map(Name::as_str));
    devices.tap(0, NewGame { seating, is_for_evening: true });
    devices.agree();
    assert!(devices.states.iter().all(|state| *state.route() == Route::Room));
    let tabs = names
        .map(|player| ["Ada", "Ben", "Cy"].iter().position(|&it| it == player.as_str()).unwrap());
    for (tab, square) in tabs.into_iter().cycle().zip([1, 4, 2, 5, 3]) {
        devices.tap(tab, Move::Play(square.into()));
    }
    devices.tap(0, Arrive(Route::Evening));
    devices.tap(0, Change::Evening(Action::Gather));
    assert!(devices.states.iter().all(|state| seen(state) == seen(&devices.states[0])));
    let logged = |devices: &Devices| {
        devices.states.iter().map(|state| state.household.log().len()).collect::<Vec<_>>()
    };
    assert_eq!(logged(&devices), [0, 1, 2].map(|tab| usize::from(tab == 0 || tabs.contains(&tab))));

    devices.tap(0, Change::Evening(Action::TakeBack));
    assert_eq!(logged(&devices), [0; 3]);
    assert!(devices.states.iter().all(|state| state.evening().unwrap().played().is_empty()));
}

#[test]
fn each_device_hears_a_boards_moves_and_then_its_own_result() {
    for (game, moves) in [(Variant::TicTacToe, "14253"), (Variant::FourInARow, "1212121")] {
        let mut devices = Devices::new(Some(game), &["Ben"]);
        let heard = |devices: &mut Devices| {
            [0, 1].map(|tab| devices.states[tab].cue.take().map(|cue| cue.sound))
        };
        for (turn, digit) in moves.bytes().enumerate() {
            assert_eq!(heard(&mut devices), [(turn > 0).then_some(Sound::Tap); 2]);
            devices.tap(turn % 2, Move::Play((digit - b'0').into()));
        }
        assert_eq!(heard(&mut devices), [Some(Sound::Fanfare), Some(Sound::Loss)]);
    }
}
