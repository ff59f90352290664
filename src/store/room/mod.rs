//! This tab's room, if it has one. An effect runs the real session: it carries out the requests
//! that are queued here, and answers with what the room looks like.

mod reducer;
mod results;

use std::collections::VecDeque;

use super::Part;
use crate::model::game::Game;
use crate::model::games::Variant;
use crate::model::name::Name;
use crate::model::people::People;
use crate::model::room::{
    Command, KeptSeat, Lineup, MatchView, Move, Phase, RoomCode, Server, View,
};
use crate::model::saved::ReadError;
use crate::model::storage::StorageError;
use crate::store::Route;

#[derive(Clone, Default)]
pub struct RoomState {
    pub connection: Connection,
    /// The site's own broker, once its settings have been read.
    pub usual_server: Option<String>,
    /// The seats that guests have on this device, in tabs that may have been closed.
    kept_seats: Part<Vec<KeptSeat>>,
    /// Why a reload would lose the seat, if it would.
    pub save_error: Option<StorageError>,
    pub panel: Option<Panel>,
    /// Whether a game at this device has taken its place at that game's address. It stays open.
    pub is_set_aside: bool,
    /// Oldest first.
    pub requests: VecDeque<Part<RoomRequest>>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Connection {
    #[default]
    None,
    /// The tab was in a room before it was loaded.
    Resuming,
    Unresumable(ReadError),
    Open(Part<View>, Option<Part<MatchView>>),
}

/// What the store asks of the room's real session.
///
/// Each try at one form has the same `token`, so that a seat granted as a try failed is not lost.
#[derive(Clone, PartialEq)]
pub enum RoomRequest {
    /// With the `snapshot` of a game whose house rules have been chosen.
    Host {
        server: Server,
        lineup: Lineup,
        snapshot: Option<String>,
        allows_observers: bool,
        token: u64,
    },
    /// To play under `name`, or without one to watch.
    Visit {
        server: Server,
        code: RoomCode,
        name: Option<Name>,
        token: u64,
    },
    /// With a kept seat's text, or else with what this tab stored.
    Resume(Option<String>),
    Move(Move),
    Command(Command),
    /// Leaves the room, and shows that it has been left.
    Quit,
    /// Leaves any room, and forgets it.
    Close,
}

/// A dialog over the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Reactions,
    Games,
    Leaving,
}

#[derive(Clone, PartialEq)]
pub enum RoomAction {
    Close,
    /// Leads back to its game.
    Return,
    Show(Option<Panel>),
    /// The oldest request has been carried out.
    Done,
    UsualServer(String),
    KeptSeats(Vec<KeptSeat>),
    Changed(Connection),
    Saved(Option<StorageError>),
}

impl RoomState {
    pub fn resuming(is_set_aside: bool) -> Self {
        let requests = [Part::new(RoomRequest::Resume(None))].into();
        Self { connection: Connection::Resuming, requests, is_set_aside, ..Self::default() }
    }

    pub fn view(&self) -> Option<&Part<View>> {
        if let Connection::Open(view, _) = &self.connection { Some(view) } else { None }
    }

    /// The room, while both its seats are taken.
    pub fn playing(&self) -> Option<&Part<View>> {
        self.view().filter(|view| view.phase == Phase::Playing)
    }

    pub fn is_in_use(&self) -> bool {
        self.connection != Connection::None
    }

    pub fn is_connecting(&self) -> bool {
        self.view().is_some_and(|view| view.phase == Phase::Connecting)
    }

    pub fn current(&self) -> Option<&Part<MatchView>> {
        if let Connection::Open(_, current) = &self.connection { current.as_ref() } else { None }
    }

    /// The room's match, if it is of this game and both seats are taken.
    pub fn match_of<G: Game>(&self) -> Option<(&Part<MatchView>, &G)> {
        let current = self.playing().and(self.current())?;
        Some((current, current.game.get()?))
    }

    /// Where the room's game is played, once this tab has been in the room.
    pub fn venue(&self) -> Option<Route> {
        let has_entered =
            |view: &&Part<View>| !matches!(view.phase, Phase::Connecting | Phase::Failed(_));
        let game = self.view().filter(has_entered)?.lineup.as_ref()?.game.map(Variant::game);
        Some(game.filter(|it| it.has_own_rooms()).map_or(Route::Room, Route::of))
    }

    /// The player at the other device, if this one has a seat.
    pub fn friend(&self) -> Option<&Name> {
        let view = self.playing()?;
        view.name(view.role.seat()?.other())
    }

    /// Whether it has a game that is not over.
    fn is_mid_game(&self) -> bool {
        self.current().is_some_and(|it| it.results.is_empty() && it.cheat.is_none())
    }

    /// The seat that this device has in the room with the `typed` code.
    pub fn kept_seat(&self, typed: &str) -> Option<&KeptSeat> {
        self.kept_seats.iter().find(|seat| typed.parse() == Ok(seat.code))
    }

    pub(super) fn request(&mut self, request: RoomRequest) {
        self.requests.push_back(Part::new(request));
    }

    /// A guest who comes again under the same name, or under none, means the seat that they had.
    fn with_kept_seat(&self, request: RoomRequest) -> RoomRequest {
        let RoomRequest::Visit { code, name: Some(name), .. } = &request else { return request };
        let is_theirs = |seat: &&KeptSeat| {
            seat.code == *code && (seat.name.key() == name.key() || People::is_stand_in(name))
        };
        let kept = self.kept_seats.iter().find(is_theirs);
        kept.map_or(request, |seat| RoomRequest::Resume(Some(seat.text.clone())))
    }

    fn close(&mut self) {
        (self.connection, self.save_error, self.panel) = (Connection::None, None, None);
        self.is_set_aside = false;
        self.request(RoomRequest::Close);
    }

    fn lineup_id(&self) -> Option<u64> {
        Some(self.playing()?.lineup.as_ref()?.id)
    }
}
