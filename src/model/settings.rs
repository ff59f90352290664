//! What all the games remember about the people who share the tablet.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::saved::{self, ReadError};
use super::{Name, NameRule, calendar, json};

const VERSION: u32 = 1;
/// Together these keep the stored form under 1,000 UTF-16 units.
const MOST_NAMES: usize = 8;
const KEPT: NameRule = NameRule { min: 1, max: 20 };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DeviceSettings {
    pub is_muted: bool,
    pub is_face_to_face: bool,
    reads_aloud: bool,
    pub text_size: TextSize,
    /// When everything was last downloaded, in seconds since 1970.
    pub backed_up_at: Option<i64>,
    /// When the offer to install was last put off.
    pub install_put_off_at: Option<i64>,
    /// Each name with the game that it was given in, newest first.
    names: Vec<(Name, String)>,
}

#[derive(Deserialize, Serialize)]
struct Stored {
    version: u32,
    muted: bool,
    face_to_face: bool,
    names: Vec<String>,
    games: Vec<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reads_aloud: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    backed_up_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    install_put_off_at: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text_size: Option<TextSize>,
}

/// It suits a screen and its reader, so it is in no backup.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TextSize {
    #[default]
    Usual,
    Large,
    Largest,
}

/// What a backup keeps of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub muted: bool,
    pub face_to_face: bool,
    pub reads_aloud: bool,
}

impl DeviceSettings {
    pub(crate) const fn portable(&self) -> Settings {
        Settings {
            muted: self.is_muted,
            face_to_face: self.is_face_to_face,
            reads_aloud: self.reads_aloud,
        }
    }

    pub(crate) const fn set(&mut self, Settings { muted, face_to_face, reads_aloud }: Settings) {
        (self.is_muted, self.is_face_to_face, self.reads_aloud) =
            (muted, face_to_face, reads_aloud);
    }

    /// Whether the offer to install has not been put off within a month of `now`.
    pub fn may_offer_install(&self, now: i64) -> bool {
        self.install_put_off_at.is_none_or(|then| (now - then).abs() > 30 * calendar::DAY)
    }

    /// Notes that `name` was given in `game`. A long name would fit no other game, and is left out.
    pub fn remember(&mut self, name: &Name, game: &str) {
        if KEPT.admit(name, None).is_ok() {
            self.names.retain(|(known, place)| known.key() != name.key() || place != game);
            self.names.insert(0, (name.clone(), game.to_owned()));
            self.names.truncate(MOST_NAMES);
        }
    }

    /// Forgets the names that were given in `game`, or with `None` in any game.
    pub fn forget_names(&mut self, game: Option<&str>) {
        self.names.retain(|(_, place)| game.is_some_and(|game| game != place));
    }

    /// Forgets one name, wherever it was given.
    pub fn forget(&mut self, name: &Name) {
        self.names.retain(|(known, _)| known.key() != name.key());
    }

    /// The recent names that fit `rule` and are not `taken`, newest first and each once.
    pub fn offers(&self, rule: NameRule, taken: Option<&Name>) -> Vec<Name> {
        let mut keys = HashSet::new();
        let fits = |name: &&Name| rule.admit(name, taken).is_ok() && keys.insert(name.key());
        self.names.iter().map(|(name, _)| name).filter(fits).cloned().collect()
    }

    pub fn names(&self) -> Vec<Name> {
        self.offers(KEPT, None)
    }

    pub fn save(&self) -> String {
        let (names, games) =
            self.names.iter().map(|(name, game)| (name.as_str().to_owned(), game.clone())).unzip();
        let Settings { muted, face_to_face, reads_aloud } = self.portable();
        json::to_string(&Stored {
            version: VERSION,
            muted,
            face_to_face,
            names,
            games,
            reads_aloud,
            backed_up_at: self.backed_up_at,
            install_put_off_at: self.install_put_off_at,
            text_size: Some(self.text_size).filter(|&size| size != TextSize::Usual),
        })
    }

    pub fn open(text: &str) -> Result<Self, ReadError> {
        let stored: Stored = saved::read(text, VERSION)?;
        if stored.names.len() != stored.games.len() || stored.names.len() > MOST_NAMES {
            return Err(ReadError::Damaged);
        }
        let names = (stored.names.iter().zip(stored.games))
            .map(|(name, game)| Some((KEPT.parse(name).ok()?, game)))
            .collect::<Option<_>>()
            .ok_or(ReadError::Damaged)?;
        let is_date = |time: &i64| calendar::SECONDS.contains(time);
        Ok(Self {
            is_muted: stored.muted,
            is_face_to_face: stored.face_to_face,
            reads_aloud: stored.reads_aloud,
            text_size: stored.text_size.unwrap_or_default(),
            backed_up_at: stored.backed_up_at.filter(is_date),
            install_put_off_at: stored.install_put_off_at.filter(is_date),
            names,
        })
    }
}
