//! This tab's room, if it has one. An effect runs the real session: it carries out the requests
//! that are queued here, and answers with what the room looks like.

mod reducer;
mod request;
mod routes;

use std::collections::VecDeque;

pub use request::{Opening, RoomMove, RoomRequest};
pub use routes::{asked_role, form_route};

use super::{Action, Part, Section};
use crate::model::games::billiards::protocol;
use crate::model::name::Name;
use crate::model::people::People;
use crate::model::remote;
use crate::model::room::{Command, KeptSeat, Phase, View};
use crate::model::saved::ReadError;
use crate::model::vault::StorageError;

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
    /// Whether a game of billiards at this device has taken its place on that page. It stays open.
    pub is_set_aside: bool,
    /// Oldest first.
    pub(super) requests: VecDeque<Part<RoomRequest>>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Connection {
    #[default]
    None,
    /// The tab was in a room before it was loaded.
    Resuming,
    Unresumable(ReadError),
    /// With the game, if it is one of this page's.
    Open(Part<View>, Option<TableView>),
}

#[derive(Clone, PartialEq)]
pub enum TableView {
    Remote(Part<remote::View>),
    Billiards(Part<protocol::View>),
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
    Request(RoomRequest),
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

impl From<RoomAction> for Action {
    fn from(action: RoomAction) -> Self {
        Self::Room(action)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        RoomAction::Request(RoomRequest::Command(command)).into()
    }
}

impl RoomState {
    pub(super) fn resuming(is_set_aside: bool) -> Self {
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

    pub fn remote(&self) -> Option<&Part<remote::View>> {
        if let Connection::Open(_, Some(TableView::Remote(view))) = &self.connection {
            Some(view)
        } else {
            None
        }
    }

    pub fn billiards(&self) -> Option<&Part<protocol::View>> {
        if let Connection::Open(_, Some(TableView::Billiards(view))) = &self.connection {
            Some(view)
        } else {
            None
        }
    }

    /// Where the room's game is played, once this tab has been in the room.
    pub fn venue(&self) -> Option<Section> {
        let has_entered =
            |view: &&Part<View>| !matches!(view.phase, Phase::Connecting | Phase::Failed(_));
        self.view().filter(has_entered)?.lineup.as_ref().map(routes::venue)
    }

    /// The player at the other device, if this one has a seat.
    pub fn friend(&self) -> Option<&Name> {
        let view = self.playing()?;
        view.name(view.role.seat()?.other())
    }

    /// Whether this page has a game that is not over.
    fn is_mid_game(&self) -> bool {
        self.remote().is_some_and(|it| it.results.is_empty() && it.cheat.is_none())
            || self
                .billiards()
                .and_then(|it| it.series.as_ref())
                .is_some_and(|it| it.winner().is_none())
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
