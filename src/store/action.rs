//! Everything that can happen on a page.

use super::games::GameAction;
use super::room::RoomAction;
use super::saves::SavesAction;
use super::{
    HouseholdAction, Journey, LanguageChange, NewGame, OfferAction, Part, Route, SaveRequest,
    Section, SessionProblem, SettingsAction, State,
};

#[derive(Clone, PartialEq)]
pub enum Action {
    Game(GameAction),
    /// Starts a game and goes to it, unless it would end another, which is asked first.
    Seat(NewGame),
    /// The answer to that question.
    Replace(bool),
    Household(HouseholdAction),
    DeviceSettings(SettingsAction),
    Saves(SavesAction),
    Room(RoomAction),
    Offer(OfferAction),
    Language(Option<LanguageChange>),
    /// Asks the browser to go somewhere. It answers with [`Action::Arrive`].
    Travel(Journey),
    /// The address has changed, for whatever reason.
    Arrive(Route),
    /// A game's session has been written, or could not be.
    SessionStored(Section, Option<SessionProblem>),
    /// The page has been brought back by Back, and another has played on in the meantime.
    Reopen(Part<State>),
}

impl From<SettingsAction> for Action {
    fn from(action: SettingsAction) -> Self {
        Self::DeviceSettings(action)
    }
}

impl From<SavesAction> for Action {
    fn from(action: SavesAction) -> Self {
        Self::Saves(action)
    }
}

impl From<SaveRequest> for Action {
    fn from(request: SaveRequest) -> Self {
        SavesAction::Request(request).into()
    }
}

impl From<Journey> for Action {
    fn from(journey: Journey) -> Self {
        Self::Travel(journey)
    }
}
