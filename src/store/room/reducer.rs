//! What a room's news means for the address, and for the household's people.

use super::results::{follow_match, keep_results};
use super::{Connection, RoomAction, RoomRequest};
use crate::model::games::GameId;
use crate::model::household::Change;
use crate::model::network::Invitation;
use crate::model::people::People;
use crate::model::room::{Command, Move, Phase, Player, Request, Role, View};
use crate::model::{Lineup, Name, Seating};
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
            Self::KeptRooms(rooms) => room.kept = Part::new(rooms),
            Self::Saved(error) => room.save_error = error,
            Self::Changed(connection) => state.change_room(connection),
        }
        state.follow_room();
    }
}

impl Reduce for RoomRequest {
    fn reduce(self, state: &mut State) {
        let request = state.room.with_kept_seat(self);
        if matches!(request, Self::Resume(_)) {
            (state.room.connection, state.room.is_wanted) = (Connection::Resuming, true);
        }
        state.room.request(request);
    }
}

impl Reduce for Request {
    fn reduce(self, state: &mut State) {
        if !matches!(self, Self::Share(_) | Self::Command(Command::Elsewhere(_))) {
            state.room.panel = None;
        }
        state.room.ask(self);
    }
}

impl Reduce for Move {
    fn reduce(self, state: &mut State) {
        Request::Move(self).reduce(state);
    }
}

impl Reduce for Command {
    fn reduce(self, state: &mut State) {
        Request::Command(self).reduce(state);
    }
}

impl State {
    /// Whether the address is an invitation to another room than the one that this tab is in.
    pub fn is_invited_elsewhere(&self) -> bool {
        let code =
            self.route().asked_role().map(|_| Invitation::read(self.route().query(), "").code);
        let view = self.room.view().filter(|view| view.phase.is_open());
        code.zip(view)
            .is_some_and(|(code, view)| !code.is_empty() && code.parse() != Ok(view.address.code))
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

    /// Whether `name` plays in the room, at another device than this.
    pub fn is_friend(&self, name: &Name) -> bool {
        let view = self.room.view().filter(|view| view.has_voice());
        view.zip(self.in_room(name)).is_some_and(|(view, player)| player.device != view.device)
    }

    /// The room's player who is this person, though the two may call them differently.
    fn in_room(&self, name: &Name) -> Option<&Player> {
        let person = |name| self.household.people.find(name).map(|person| person.id);
        let id = person(name)?;
        self.room.view()?.bulletin.players.iter().find(|player| person(&player.name) == Some(id))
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

    /// What is to be played in the room: if someone is at another device, or all should see it.
    pub(in crate::store) fn room_lineup(
        &self,
        seating: &Seating,
        is_for_evening: bool,
    ) -> Option<Lineup> {
        let (view, lineup) = (self.room.view()?, seating.lineup(seating.seed));
        let is_for_all = is_for_evening && view.phase == Phase::Playing && view.role == Role::Host;
        // A group can have guests in it, who are nobody's people.
        let is_guest_elsewhere = |name| {
            lineup.names.is_group()
                && view.has_voice()
                && view.bulletin.player(name).is_some()
                && !view.is_here(name)
        };
        let is_apart =
            lineup.people_names().any(|name| self.is_friend(name) || is_guest_elsewhere(name));
        let as_in_room =
            |name: &Name| self.in_room(name).map_or(name, |player| &player.name).clone();
        let lineup = Lineup { names: lineup.names.map(as_in_room), ..lineup };
        ((is_for_all || is_apart) && lineup.is_sound()).then_some(lineup)
    }

    pub(in crate::store) fn propose(&mut self, lineup: Lineup) {
        let Some(view) = self.room.view().cloned() else { return };
        // Whoever is new to the room is at the device that names them.
        let is_new = |name: &&Name| view.bulletin.player(name).is_none() && !view.is_here(name);
        for name in lineup.people_names().filter(is_new) {
            self.room.ask(Request::Command(Command::Claim(name.clone())));
        }
        self.room.ask(Request::Command(Command::Propose(lineup)));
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
        let (lineup, was_resuming) =
            (self.room.lineup_id(), self.room.connection == Connection::Resuming);
        let (before, last) = (self.room.view().cloned(), self.room.current().cloned());
        let (was_following, venue) =
            (self.follows_room(), self.room.venue().filter(|_| self.is_at_room()));
        self.room.connection = connection;
        let view = self.room.view().cloned();
        let is_new_game =
            self.room.playing().is_some() && self.room.lineup_id() != lineup && !was_resuming;
        if is_new_game || self.room.playing().is_none() {
            self.room.panel = None;
        }
        let is_occupied = matches!(self.route(), Route::Game { .. } | Route::Evening);
        let is_following =
            was_following || matches!(self.route(), Route::Seating(_) | Route::Group(_));
        let is_called = is_new_game
            && view.as_ref().is_some_and(|view| {
                if view.bulletin.has_match {
                    is_following || view.bulletin.has_chair_at(view.device)
                } else {
                    // The first to come finds no game, and interrupts none.
                    !is_occupied && (is_following || lineup.is_none())
                }
            });
        let has_moved = venue.is_some() && venue != self.room.venue();
        if std::mem::take(&mut self.room.is_wanted) || is_called || has_moved {
            self.go_to_room();
        }
        self.leave_form();
        let before = before.filter(|before| before.phase.is_open());
        self.follow_party(before.as_ref().map(|before| &before.party).filter(|_| !was_resuming));
        if let Some(view) = view {
            self.meet_players(&view, before.as_deref());
            keep_results(self, &view, before.as_deref());
        }
        follow_match(self, last.as_deref());
    }

    /// They count in this device's standings, and can take part in its evening.
    fn meet_players(&mut self, view: &View, before: Option<&View>) {
        let met = |view: &View| {
            let is_seated = view.bulletin.has_chair_at(view.device);
            let opponents = view.bulletin.seated().filter(|_| is_seated);
            let names = view.bulletin.players.iter().map(|player| &player.name).chain(opponents);
            names.filter(|_| view.has_voice()).cloned().collect::<Vec<_>>()
        };
        let known = before.map(met).unwrap_or_default();
        for name in
            met(view).into_iter().filter(|name| !known.contains(name) && !People::is_stand_in(name))
        {
            self.change_household(Change::Meet(name));
        }
    }

    fn leave_form(&mut self) {
        let is_in = self.room.view().is_some_and(|view| view.phase.is_open());
        if is_in && self.route().asked_role().is_some() && !self.is_invited_elsewhere() {
            self.go_to_room();
        }
    }

    pub(super) fn go_to_room(&mut self) {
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
