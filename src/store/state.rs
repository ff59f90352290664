//! All that a page knows, and the pure reducer that changes it.

use std::collections::BTreeMap;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::games::{Games, Reducers};
use super::household::HouseholdState;
use super::navigation::Navigation;
use super::offers::Offers;
use super::room::RoomState;
use super::saves::{Saves, SavesAction};
use super::settings::SettingsState;
use super::{Action, NewGame, Part, Report, Route, Section, SettingsAction};
use crate::browser::sound::Sound;
use crate::model::saved::ReadError;
use crate::model::vault::StorageError;

#[derive(Clone)]
pub struct State {
    pub navigation: Navigation,
    pub household: Part<HouseholdState>,
    pub settings: Part<SettingsState>,
    pub saves: Saves,
    pub games: Games,
    pub room: RoomState,
    pub(super) offers: Part<Offers>,
    /// A game that would take the place of an unfinished one, while the player is asked.
    pub unconfirmed: Option<NewGame>,
    pub session_problems: Part<BTreeMap<Section, SessionProblem>>,
    /// How the last change to the saves went, until the player moves on.
    pub report: Option<Report>,
    pub language_change: Option<LanguageChange>,
    /// The latest sound that was called for. Each call is a new part.
    pub cue: Option<Part<Cue>>,
    /// When the latest action was dispatched, in seconds since 1970.
    pub(super) now: i64,
    /// Seeded as the page opens.
    pub(super) ids: Pcg64Mcg,
    pub(super) reducers: &'static Reducers,
}

/// Why a reload would not bring a game back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionProblem {
    Unreadable(ReadError),
    Unsaved(StorageError),
}

/// A change of language that has not taken effect.
#[derive(Clone, PartialEq)]
pub enum LanguageChange {
    /// The catalogue with this tag is on its way.
    Wanted(String),
    Failed,
}

pub struct Cue {
    pub sound: Sound,
    /// Whether it waits for the computer to show its hand.
    pub follows_drama: bool,
}

impl State {
    /// A page on which nothing has happened, and which plays the games of these `reducers`.
    pub fn new(reducers: &'static Reducers) -> Self {
        Self {
            navigation: Navigation::default(),
            household: Part::default(),
            settings: Part::default(),
            saves: Saves::default(),
            games: Games::default(),
            room: RoomState::default(),
            offers: Part::default(),
            unconfirmed: None,
            session_problems: Part::default(),
            report: None,
            language_change: None,
            cue: None,
            now: 0,
            ids: Pcg64Mcg::new(0),
            reducers,
        }
    }

    pub fn route(&self) -> &Route {
        &self.navigation.route
    }

    /// Whether the screen is that of a game which is being played.
    pub(super) fn is_playing_here(&self) -> bool {
        let here = self.route().section;
        self.room.venue() == Some(here) || self.games.is_being_played(here)
    }

    /// Whether leaving the page would lose something that was played.
    pub fn has_unsaved_play(&self) -> bool {
        let is_unsaved = |problem: &SessionProblem| matches!(problem, SessionProblem::Unsaved(_));
        self.saves.holds_unsaved_play()
            || self.household.is_at_risk()
            || self.session_problems.values().any(is_unsaved)
    }

    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Game(action) => {
                if self.offers.is_new_start {
                    self.offers.edit().is_new_start = false;
                }
                (self.reducers.play)(self, action);
            }
            Action::Seat(new) => self.seat_or_ask(new),
            Action::Replace(is_agreed) => {
                if let Some(new) = self.unconfirmed.take().filter(|_| is_agreed) {
                    self.seat(new);
                }
            }
            Action::Room(action) => (self.reducers.room)(self, action),
            Action::Household(action) => self.apply_to_household(action),
            Action::Offer(action) => self.offers.edit().apply(action),
            Action::DeviceSettings(action) => {
                if action == SettingsAction::Mute(false) {
                    self.sound(Sound::Tap);
                }
                self.settings.edit().apply(action, self.now);
            }
            Action::Saves(SavesAction::Request(request)) => {
                self.report = None;
                self.saves.request(request);
            }
            Action::Saves(SavesAction::Read(vault)) => self.saves.receive(vault),
            Action::Saves(SavesAction::Done(report)) => {
                if let Some(request) = self.saves.finish_request() {
                    (self.reducers.hear)(self, &request, report);
                }
            }
            Action::Saves(SavesAction::Report(report)) => self.report = report,
            Action::Language(change) => self.language_change = change,
            Action::Travel(journey) => self.navigation.journey = Some(journey),
            Action::Arrive(route) => {
                (self.report, self.unconfirmed) = (None, None);
                self.household.edit().want_log(route.section.shows_log());
                self.navigation.arrive(route);
                (self.reducers.follow_link)(self);
            }
            Action::SessionStored(section, problem) => {
                let problems = self.session_problems.edit();
                problems.remove(&section);
                problems.extend(problem.map(|problem| (section, problem)));
            }
            Action::Reopen(fresh) => {
                self.games = fresh.games.clone();
                self.session_problems = fresh.session_problems.clone();
            }
        }
    }

    /// A number that tells one game or change from any other.
    pub(super) fn new_id(&mut self) -> u64 {
        self.ids.next_u64()
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.cue = Some(Part::new(Cue { sound, follows_drama: false }));
    }

    pub(super) fn sound_after_drama(&mut self, sound: Sound) {
        self.cue = Some(Part::new(Cue { sound, follows_drama: true }));
    }
}
