//! All that the page knows.

use std::collections::BTreeMap;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use super::by_link::LinkState;
use super::games::Games;
use super::household::HouseholdState;
use super::navigation::Navigation;
use super::offers::Offers;
use super::room::RoomState;
use super::settings::SettingsState;
use super::task::{Report, Undo};
use super::{NewGame, Part, Reduce, Route};
use crate::model::games::GameId;
use crate::model::hand::Feat;
use crate::model::household::Stamped;
use crate::model::saved::ReadError;
use crate::model::{Sound, StorageError};

#[derive(Clone)]
pub struct State {
    pub navigation: Navigation,
    pub household: Part<HouseholdState>,
    pub settings: Part<SettingsState>,
    pub games: Games,
    pub room: RoomState,
    pub links: Part<BTreeMap<GameId, LinkState>>,
    pub offers: Part<Offers>,
    /// A game that would take the place of an unfinished one, while the player is asked.
    pub unconfirmed: Option<NewGame>,
    pub session_problems: Part<BTreeMap<GameId, SessionProblem>>,
    /// How the last task went, and the way to take it back, until the player moves on.
    pub report: Option<Report>,
    pub undo: Option<Undo>,
    pub language_change: LanguageChange,
    /// The latest sound that was called for. Each call is a new part.
    pub cue: Option<Part<Cue>>,
    /// When the latest action was dispatched, in seconds since 1970.
    pub(super) now: i64,
    /// Seeded as the page opens.
    pub(super) ids: Pcg64Mcg,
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
    None,
    /// The catalogue with this tag is on its way.
    Wanted(String),
    Failed,
}

impl Reduce for LanguageChange {
    fn reduce(self, state: &mut State) {
        state.language_change = self;
    }
}

pub struct Cue {
    pub sound: Sound,
    /// That of two weapons, which meet first.
    pub clash: Option<Sound>,
}

impl State {
    /// A page on which nothing has happened, with the changes that an earlier one `left` waiting.
    pub fn new(now: i64, seed: u64, left: Vec<Stamped>) -> Self {
        Self {
            navigation: Navigation::default(),
            household: Part::new(HouseholdState::open(left)),
            settings: Part::default(),

            games: Games::default(),
            room: RoomState::default(),
            links: Part::default(),
            offers: Part::default(),
            unconfirmed: None,
            session_problems: Part::default(),
            report: None,
            undo: None,
            language_change: LanguageChange::None,
            cue: None,
            now,
            ids: Pcg64Mcg::new(seed.into()),
        }
    }

    pub fn route(&self) -> &Route {
        &self.navigation.route
    }

    /// Whether the screen is that of a game which is being played.
    pub fn is_playing_here(&self) -> bool {
        let is_on = |game| self.games.status(game).is_being_played;
        (self.room.venue().is_some() && self.is_at_room()) || self.route().game().is_some_and(is_on)
    }

    /// Whether leaving the page would lose something that was played.
    pub fn has_unsaved_play(&self) -> bool {
        let is_unsaved = |problem: &SessionProblem| matches!(problem, SessionProblem::Unsaved(_));
        GameId::ALL.into_iter().any(|game| self.games.status(game).holds_unsaved_play)
            || self.household.is_at_risk()
            || self.session_problems.values().any(is_unsaved)
    }

    /// A number that tells one game or change from any other.
    pub(super) fn new_id(&mut self) -> u64 {
        self.ids.next_u64()
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.cue = Some(Part::new(Cue { sound, clash: None }));
    }

    pub(super) fn sound_after_clash(&mut self, sound: Sound, feat: Option<Feat>) {
        self.cue = Some(Part::new(Cue { sound, clash: Some(Sound::Clash(feat)) }));
    }
}
