//! What a room's news means for the address, and for the household's people.

use super::{Connection, RoomAction, RoomRequest, asked_role};
use crate::model::household::Change;
use crate::model::name::Name;
use crate::model::people::People;
use crate::model::results::{Seating, Side};
use crate::model::room::{Command, Invitation, Lineup};
use crate::model::seat::Seat;
use crate::store::{Journey, Part, Route, Section, State};

impl State {
    /// Whether the address is an invitation to another room than the one that this tab is in.
    pub fn is_invited_elsewhere(&self) -> bool {
        let code = asked_role(self.route()).map(|_| Invitation::read(&self.route().query).room);
        let view = self.room.view().filter(|view| view.phase.is_open());
        code.zip(view).is_some_and(|(code, view)| !code.is_empty() && code.parse() != Ok(view.code))
    }

    /// Whether the screen on show is the room's own.
    pub fn is_at_room(&self) -> bool {
        let here = self.route().section;
        here == Section::Room
            || (self.room.venue() == Some(here) && !self.room.is_set_aside)
            || asked_role(self.route()).is_some()
    }

    /// The friend who would be left waiting, if this screen were left.
    pub fn waiting_friend(&self) -> Option<&Name> {
        let arena = &self.games.arena;
        let is_unwatched = arena.is_remote && arena.fight().is_some_and(|it| it.ending().is_none());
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

    pub(in crate::store) fn apply_to_room(&mut self, action: RoomAction) {
        let room = &mut self.room;
        match action {
            RoomAction::Request(request) => {
                if !matches!(request, RoomRequest::Command(Command::Elsewhere(_))) {
                    room.panel = None;
                }
                room.request(room.with_kept_seat(request));
            }
            RoomAction::Close => room.close(),
            RoomAction::Return => self.go_to_room(),
            RoomAction::Show(panel) => room.panel = panel,
            RoomAction::Done => _ = room.requests.pop_front(),
            RoomAction::UsualServer(server) => room.usual_server = Some(server),
            RoomAction::KeptSeats(seats) => room.kept_seats = Part::new(seats),
            RoomAction::Saved(error) => room.save_error = error,
            RoomAction::Changed(connection) => self.change_room(connection),
        }
    }

    /// An invitation takes the place of a room that is over, and leads into one that is not.
    pub(in crate::store) fn answer_door(&mut self) {
        let is_over = match &self.room.connection {
            Connection::Unresumable(_) => true,
            Connection::Open(view, _) => !view.phase.is_live(),
            Connection::None | Connection::Resuming => false,
        };
        if is_over && asked_role(self.route()).is_some() {
            self.room.close();
        }
        self.leave_form();
    }

    /// Suggests the game in the room if one of its players is at the other device. Says whether.
    pub(in crate::store) fn propose(&mut self, seating: &Seating) -> bool {
        let Side::Named(second) = &seating.second else { return false };
        let (Some(view), Some(friend)) = (self.room.playing(), self.room.friend()) else {
            return false;
        };
        let Some(seat) = view.voice().filter(|_| Section::of(seating).has_rooms()) else {
            return false;
        };
        let (own, starter) = match [&seating.first, second].map(|name| self.is_friend(name)) {
            [false, true] => (seating.first.clone(), seat),
            [true, false] => (second.clone(), seat.other()),
            _ => return false,
        };
        if !view.can_propose() {
            self.go_to_room();
            return true;
        }
        let mut names = [own, friend.clone()];
        names.rotate_left(seat as usize);
        let Seating { game, is_side_by_side, seed: id, .. } = *seating;
        let lineup = Lineup { id, game: Some(game), is_side_by_side, names, starter };
        self.room.request(RoomRequest::Command(Command::Propose(lineup)));
        true
    }

    fn change_room(&mut self, connection: Connection) {
        let (before, was_resuming) =
            (self.room.lineup_id(), self.room.connection == Connection::Resuming);
        self.room.connection = connection;
        if self.room.playing().is_none() {
            self.room.panel = None;
        } else if self.room.lineup_id() != before && !was_resuming {
            self.meet_players();
            self.room.panel = None;
            self.go_to_room();
        }
        self.leave_form();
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
        if is_in && asked_role(self.route()).is_some() && !self.is_invited_elsewhere() {
            self.go_to_room();
        }
    }

    fn go_to_room(&mut self) {
        let Some(table) = self.room.venue().map(Route::home) else { return };
        self.room.is_set_aside = false;
        if asked_role(self.route()).is_some() {
            self.navigation.correct(Route::home(self.route().section));
        }
        if *self.route() != table {
            self.navigation.journey = Some(Journey::To(table));
        }
    }
}
