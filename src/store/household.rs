//! The settings and recent names that all games share.

use std::ops::Deref;

use super::Section;
use crate::model::household::{Household, Settings};
use crate::model::name::Name;
use crate::model::saved::ReadError;

#[derive(Clone, Default)]
pub struct HouseholdState {
    current: Household,
    /// Why what is stored cannot be read. It is then never overwritten, and changes stay in memory.
    pub unreadable: Option<ReadError>,
    /// Counts this page's own changes, which are the ones to store.
    pub(super) edits: u32,
}

#[derive(Clone, PartialEq)]
pub enum HouseholdAction {
    Mute(bool),
    FaceToFace(bool),
    Set(Settings),
    Remember(Name, Section),
    Forget(Name),
    BackedUp,
    PutOffInstall,
    /// Forgets the names that were given in one game, or in any.
    ForgetNames(Option<Section>),
    /// Throws away what is stored, readable or not.
    Reset,
    /// What is stored now, perhaps by another tab.
    Read(Result<Household, ReadError>),
}

impl HouseholdState {
    pub(super) fn apply(&mut self, action: HouseholdAction, now: i64) {
        match action {
            HouseholdAction::Read(stored) => return self.receive(stored),
            HouseholdAction::Mute(is_on) => self.current.is_muted = is_on,
            HouseholdAction::FaceToFace(is_on) => self.current.is_face_to_face = is_on,
            HouseholdAction::Set(settings) => self.current.set(settings),
            HouseholdAction::Remember(name, game) => self.current.remember(&name, game.key()),
            HouseholdAction::Forget(name) => self.current.forget(&name),
            HouseholdAction::BackedUp => self.current.backed_up_at = Some(now),
            HouseholdAction::PutOffInstall => self.current.install_put_off_at = Some(now),
            HouseholdAction::ForgetNames(game) => self.current.forget_names(game.map(Section::key)),
            HouseholdAction::Reset => self.receive(Ok(Household::default())),
        }
        self.edits = self.edits.wrapping_add(1);
    }

    fn receive(&mut self, stored: Result<Household, ReadError>) {
        self.unreadable = stored.as_ref().err().copied();
        if let Ok(stored) = stored {
            self.current = stored;
        }
    }
}

impl Deref for HouseholdState {
    type Target = Household;

    fn deref(&self) -> &Household {
        &self.current
    }
}
