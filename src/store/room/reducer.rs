//! What a room's news means for the address, and for the household's people.

use super::results::follow_match;
use super::{Connection, RoomAction, RoomRequest};
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::name::Name;
use crate::model::people::People;
use crate::model::results::{Seating, Side};
use crate::model::room::{Command, Invitation, Lineup, Move, Phase, Role};
use crate::model::seat::Seat;
use crate::store::{Journey, Part, Reduce, Route, State};

impl Reduce for RoomAction {
    fn reduce(self, state: &mut State) {
        let room = &mut state.room;
        match self {
            Self::Close => state.close_room(),
            Self::Return => state.go_to_room(),
            Self::Show(panel) => room.panel = panel,
            Self::Done => _ = room.requests.pop_front(),
            Self::UsualServer(server) => room.usual_server = Some(server),
            Self::KeptSeats(seats) => room.kept_seats = Part::new(seats),
            Self::Saved(error) => room.save_error = error,
            Self::Changed(connection) => state.change_room(connection),
        }
        state.follow_room();
    }
}

impl Reduce for RoomRequest {
    fn reduce(self, state: &mut State) {
        if !matches!(self, Self::Command(Command::Elsewhere(_))) {
            state.room.panel = None;
        }
        state.room.request(state.room.with_kept_seat(self));
    }
}

impl Reduce for Move {
    fn reduce(self, state: &mut State) {
        RoomRequest::Move(self).reduce(state);
    }
}

impl Reduce for Command {
    fn reduce(self, state: &mut State) {
        RoomRequest::Command(self).reduce(state);
    }
}

impl State {
    /// Whether the address is an invitation to another room than the one that this tab is in.
    pub fn is_invited_elsewhere(&self) -> bool {
        let code = self.route().asked_role().map(|_| Invitation::read(self.route().query()).room);
        let view = self.room.view().filter(|view| view.phase.is_open());
        code.zip(view).is_some_and(|(code, view)| !code.is_empty() && code.parse() != Ok(view.code))
    }

    /// Whether the screen on show is the room's own.
    pub fn is_at_room(&self) -> bool {
        let here = self.route().game().map(Route::of);
        matches!(self.route(), Route::Room | Route::Entrance { .. })
            || (here.is_some() && self.room.venue() == here && !self.room.is_set_aside)
    }

    /// The friend who would be left waiting, if this screen were left.
    pub fn waiting_friend(&self) -> Option<&Name> {
        let is_unwatched = GameId::ALL.into_iter().any(|it| self.games.status(it).is_catching_up);
        self.room
            .friend()
            .filter(|_| self.is_at_room() && (self.room.is_mid_game() || is_unwatched))
    }

    /// Whether `name` is the person at the room's other device.
    pub fn is_friend(&self, name: &Name) -> bool {
        let person = |name| self.household.people.find(name).map(|person| person.id);
        let friend =
            self.room.friend().filter(|_| self.room.view().is_some_and(|it| it.voice().is_some()));
        person(name).is_some_and(|id| friend.and_then(person) == Some(id))
    }

    /// An invitation takes the place of a room that is over, and leads into one that is not.
    pub(in crate::store) fn answer_door(&mut self) {
        let is_over = match &self.room.connection {
            Connection::Unresumable(_) => true,
            Connection::Open(view, _) => !view.phase.is_live(),
            Connection::None | Connection::Resuming => false,
        };
        let has_failed = self.room.view().is_some_and(|it| matches!(it.phase, Phase::Failed(_)));
        if has_failed || (is_over && self.route().asked_role().is_some()) {
            self.room.close();
        }
        if *self.route() == Route::Room && !self.room.is_in_use() {
            self.navigation.correct(Route::entrance(None, Role::Guest));
        }
        self.leave_form();
    }

    /// Suggests the game in the room if one of its players is at the other device. Says whether.
    pub(in crate::store) fn propose(&mut self, seating: &Seating) -> bool {
        let Side::Named(second) = &seating.second else { return false };
        let (Some(view), Some(friend)) = (self.room.playing(), self.room.friend()) else {
            return false;
        };
        let Some(seat) = view.voice() else {
            return false;
        };
        let (own, starter) = match [&seating.first, second].map(|name| self.is_friend(name)) {
            [false, true] => (seating.first.clone(), seat),
            [true, false] => (second.clone(), seat.other()),
            _ => return false,
        };
        let mut names = [own, friend.clone()];
        names.rotate_left(seat as usize);
        let Seating { game, is_side_by_side, seed: id, .. } = *seating;
        let lineup =
            Lineup { id, game: Some(game), is_side_by_side, names, computers: [None; 2], starter };
        self.room.request(RoomRequest::Command(Command::Propose(lineup)));
        true
    }

    /// Also leaves the room's screen, unless that is an invitation to another.
    fn close_room(&mut self) {
        let way_out = match self.route().game() {
            _ if !self.is_at_room() || self.is_invited_elsewhere() => None,
            Some(game) => Some(Route::of(game)),
            None => (*self.route() == Route::Room).then_some(Route::Home),
        };
        self.room.close();
        if let Some(route) = way_out.filter(|route| route != self.route()) {
            self.navigation.correct(route);
        }
    }

    fn change_room(&mut self, connection: Connection) {
        let (before, was_resuming) =
            (self.room.lineup_id(), self.room.connection == Connection::Resuming);
        let last = self.room.current().cloned();
        self.room.connection = connection;
        if self.room.playing().is_none() {
            self.room.panel = None;
        } else if self.room.lineup_id() != before && !was_resuming {
            self.meet_players();
            self.room.panel = None;
            self.go_to_room();
        }
        self.leave_form();
        follow_match(self, last.as_deref());
    }

    /// Both count in this device's standings, and can take part in its evening.
    fn meet_players(&mut self) {
        let view = self.room.playing().filter(|view| view.role.seat().is_some()).cloned();
        for name in Seat::BOTH.into_iter().filter_map(|seat| view.as_ref()?.name(seat)) {
            if !People::is_stand_in(name) {
                self.change_household(Change::Meet(name.clone()));
            }
        }
    }

    fn leave_form(&mut self) {
        let is_in = self.room.view().is_some_and(|view| view.phase.is_open());
        if is_in && self.route().asked_role().is_some() && !self.is_invited_elsewhere() {
            self.go_to_room();
        }
    }

    fn go_to_room(&mut self) {
        let Some(table) = self.room.venue() else { return };
        self.room.is_set_aside = false;
        if self.route().asked_role().is_some() {
            self.navigation.correct(table.clone());
        }
        if *self.route() != table {
            self.navigation.journey = Some(Journey::To(table));
        }
    }
}
