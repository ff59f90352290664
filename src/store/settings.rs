//! The settings and recent names that all games share.

use std::ops::Deref;

use super::Section;
use crate::model::name::Name;
use crate::model::saved::ReadError;
use crate::model::settings::{DeviceSettings, Settings};

#[derive(Clone, Default)]
pub struct SettingsState {
    current: DeviceSettings,
    /// Why what is stored cannot be read. It is then never overwritten, and changes stay in memory.
    pub unreadable: Option<ReadError>,
    /// Counts this page's own changes, which are the ones to store.
    pub(super) edits: u32,
}

#[derive(Clone, PartialEq)]
pub enum SettingsAction {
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
    Read(Result<DeviceSettings, ReadError>),
}

impl SettingsState {
    pub(super) fn apply(&mut self, action: SettingsAction, now: i64) {
        match action {
            SettingsAction::Read(stored) => return self.receive(stored),
            SettingsAction::Mute(is_on) => self.current.is_muted = is_on,
            SettingsAction::FaceToFace(is_on) => self.current.is_face_to_face = is_on,
            SettingsAction::Set(settings) => self.current.set(settings),
            SettingsAction::Remember(name, game) => self.current.remember(&name, game.key()),
            SettingsAction::Forget(name) => self.current.forget(&name),
            SettingsAction::BackedUp => self.current.backed_up_at = Some(now),
            SettingsAction::PutOffInstall => self.current.install_put_off_at = Some(now),
            SettingsAction::ForgetNames(game) => self.current.forget_names(game.map(Section::key)),
            SettingsAction::Reset => self.receive(Ok(DeviceSettings::default())),
        }
        self.edits = self.edits.wrapping_add(1);
    }

    fn receive(&mut self, stored: Result<DeviceSettings, ReadError>) {
        self.unreadable = stored.as_ref().err().copied();
        if let Ok(stored) = stored {
            self.current = stored;
        }
    }
}

impl Deref for SettingsState {
    type Target = DeviceSettings;

    fn deref(&self) -> &DeviceSettings {
        &self.current
    }
}
