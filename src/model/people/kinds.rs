//! The records that people are made of. Each can be edited on one device while another is elsewhere.

use serde::{Deserialize, Serialize};

use super::{Look, NAME_RULE, PersonId};
use crate::model::Name;
use crate::model::aids::Aids;
use crate::model::checksum::mix;
use crate::model::records::{Kind, Put};

pub(super) const ALL: [&str; 7] =
    [Named::NAME, Pictured::NAME, Here::NAME, Aided::NAME, Removal::NAME, Same::NAME, Best::NAME];

/// Under a person's id, as are the next four.
#[derive(Clone, Serialize, Deserialize)]
pub struct Named {
    pub name: Name,
    /// Those who came earlier have less.
    pub order: usize,
    /// The checksums of their other names.
    pub known_as: Vec<u32>,
    /// Otherwise they have only a game's own save, and are a guest everywhere else.
    pub is_listed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Pictured(pub Look);

#[derive(Serialize, Deserialize)]
pub struct Here(pub bool);

#[derive(Serialize, Deserialize)]
pub struct Aided(pub Aids);

#[derive(Serialize, Deserialize)]
pub struct Removal {}

/// Two ids are one person.
#[derive(Serialize, Deserialize)]
pub struct Same {
    pub ids: [PersonId; 2],
    /// Whether two devices each gave them an id. Otherwise they were merged by hand.
    pub is_pairing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Best {
    pub person: PersonId,
    pub drill: String,
    pub score: u8,
}

impl Kind for Named {
    const NAME: &'static str = "person";

    fn is_sound(&self) -> bool {
        NAME_RULE.admit(&self.name, None).is_ok()
    }
}

impl Kind for Pictured {
    const NAME: &'static str = "look";
}

impl Kind for Here {
    const NAME: &'static str = "here";
}

impl Kind for Aided {
    const NAME: &'static str = "aids";
}

impl Kind for Removal {
    const NAME: &'static str = "removal";
}

impl Kind for Same {
    const NAME: &'static str = "same";
}

impl Kind for Best {
    const NAME: &'static str = "best";
}

impl Best {
    /// The score is its rank, so the best stays.
    pub fn put(&self) -> Put {
        Put::new(mix(&(self.person, &self.drill)), self.score.into(), self)
    }
}
