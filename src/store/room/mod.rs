//! This tab's room, if it has one. An effect runs the real session: it carries out the requests
//! that are queued here, and answers with what the room looks like.

mod party;
mod reducer;
mod results;

use std::collections::VecDeque;
use std::rc::Rc;

use super::Part;
use crate::model::games::Variant;
use crate::model::network::{Code, Servers};
use crate::model::people::People;
use crate::model::room::{KeptRoom, MatchView, Opening, Phase, Request, Role, View};
use crate::model::saved::ReadError;
use crate::model::{Game, Name, StorageError};
use crate::store::Route;

#[derive(Clone, Default)]
pub struct RoomState {
    pub connection: Connection,
    /// The site's own broker, once its settings have been read.
    pub usual_server: Option<String>,
    /// The rooms that this browser is in, in tabs that may have been closed.
    pub kept: Part<Vec<KeptRoom>>,
    /// The host's people, at any other device.
    company: Option<Rc<People>>,
    /// Whether the room that is being resumed is to be gone to.
    is_wanted: bool,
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
#[derive(Clone, PartialEq)]
pub enum RoomRequest {
    Host(Servers, Opening),
    /// A guest with no name picks one inside.
    Visit {
        servers: Servers,
        code: Code,
        role: Role,
        name: Option<Name>,
    },
    /// With a kept room's text, or else with what this tab stored.
    Resume(Option<String>),
    Ask(Request),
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
    KeptRooms(Vec<KeptRoom>),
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

    /// The room, once someone has come to play.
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

    /// The room's match, if it is of this game.
    pub fn match_of<G: Game>(&self) -> Option<(&Part<MatchView>, &G)> {
        let current = self.playing().and(self.current())?;
        Some((current, current.game.get()?))
    }

    /// Where the room's game is played, once this tab has been in the room.
    pub fn venue(&self) -> Option<Route> {
        let has_entered =
            |view: &&Part<View>| !matches!(view.phase, Phase::Connecting | Phase::Failed(_));
        let view = self.view().filter(has_entered)?;
        let game = view.lineup()?.game.map(Variant::game).filter(|_| !view.is_nameless());
        Some(game.filter(|it| it.has_own_rooms()).map_or(Route::Room, Route::of))
    }

    /// An opponent at another device, if this one has a seat.
    pub fn friend(&self) -> Option<&Name> {
        let (view, current) = (self.playing()?, self.current()?);
        current.chair.and(view.bulletin.seated().find(|name| !view.is_here(name)))
    }

    /// Whether it has a game that is not over.
    pub fn is_mid_game(&self) -> bool {
        self.current().is_some_and(|it| it.results.is_empty() && it.cheat.is_none())
    }

    /// Of two seats in one room, the first.
    pub fn kept_one_a_room(&self) -> impl Iterator<Item = &KeptRoom> {
        let mut codes = Vec::new();
        self.kept.iter().filter(move |kept| {
            let is_new = !codes.contains(&kept.code);
            codes.push(kept.code);
            is_new
        })
    }

    /// The seats that guests have on this device, in the room with the `typed` code.
    pub fn kept_seats(&self, typed: &str) -> impl Iterator<Item = (&Name, &KeptRoom)> {
        let code = typed.parse();
        let rooms =
            self.kept.iter().filter(move |kept| kept.role == Role::Guest && code == Ok(kept.code));
        rooms.filter_map(|kept| Some((kept.name.as_ref()?, kept)))
    }

    pub(super) fn ask(&mut self, request: Request) {
        self.request(RoomRequest::Ask(request));
    }

    fn request(&mut self, request: RoomRequest) {
        self.requests.push_back(Part::new(request));
    }

    /// A guest who comes again under the same name, or under none, means the seat that they had.
    fn with_kept_seat(&self, request: RoomRequest) -> RoomRequest {
        let RoomRequest::Visit { code, name: Some(name), .. } = &request else { return request };
        let is_theirs =
            |(had, _): &(&Name, _)| had.key() == name.key() || People::is_stand_in(name);
        let kept =
            self.kept_seats(&code.to_string()).find(is_theirs).map(|(_, kept)| kept.text.clone());
        kept.map_or(request, |text| RoomRequest::Resume(Some(text)))
    }

    fn close(&mut self) {
        (self.connection, self.save_error, self.panel) = (Connection::None, None, None);
        (self.is_set_aside, self.company) = (false, None);
        self.request(RoomRequest::Close);
    }

    fn lineup_id(&self) -> Option<u64> {
        Some(self.playing()?.lineup()?.id)
    }
}
