//! The settings and recent names that all games share.

use super::{Reduce, State};
use crate::model::games::GameId;
use crate::model::saved::ReadError;
use crate::model::settings::{DeviceSettings, Settings, TextSize};
use crate::model::{Name, Sound};

#[derive(Clone, Default, derive_more::Deref)]
pub struct SettingsState {
    #[deref]
    current: DeviceSettings,
    /// Why what is stored cannot be read. It is then never overwritten, and changes stay in memory.
    pub unreadable: Option<ReadError>,
    /// Counts this page's own changes, which are the ones to store.
    pub edits: u32,
}

#[derive(Clone, PartialEq)]
pub enum SettingsAction {
    Mute(bool),
    FaceToFace(bool),
    TextSize(TextSize),
    Set(Settings),
    /// With the key of the screen on which it was given.
    Remember(Name, &'static str),
    Forget(Name),
    BackedUp,
    PutOffInstall,
    /// Forgets the names that were given in one game, or in any.
    ForgetNames(Option<GameId>),
    /// Throws away what is stored, readable or not.
    Reset,
    /// What is stored now, perhaps by another tab.
    Read(Result<DeviceSettings, ReadError>),
}

impl Reduce for SettingsAction {
    fn reduce(self, state: &mut State) {
        if self == Self::Mute(false) {
            state.sound(Sound::Tap);
        }
        state.settings.edit().apply(self, state.now);
    }
}

impl SettingsState {
    fn apply(&mut self, action: SettingsAction, now: i64) {
        match action {
            SettingsAction::Read(stored) => return self.receive(stored),
            SettingsAction::Mute(is_on) => self.current.is_muted = is_on,
            SettingsAction::FaceToFace(is_on) => self.current.is_face_to_face = is_on,
            SettingsAction::TextSize(size) => self.current.text_size = size,
            SettingsAction::Set(settings) => self.current.set(settings),
            SettingsAction::Remember(name, game) => self.current.remember(&name, game),
            SettingsAction::Forget(name) => self.current.forget(&name),
            SettingsAction::BackedUp => self.current.backed_up_at = Some(now),
            SettingsAction::PutOffInstall => self.current.install_put_off_at = Some(now),
            SettingsAction::ForgetNames(game) => self.current.forget_names(game.map(GameId::key)),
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
