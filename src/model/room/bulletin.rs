//! Who is in a room, and what is on. The host keeps it, and sends it to everyone.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Reaction;
use super::limits::PLAYERS;
use crate::model::network::Failure;
use crate::model::people::People;
use crate::model::{Chair, Chairs, Lineup, Name};

/// The host gives one to each browser that it lets in. It is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId(pub u64);

impl DeviceId {
    pub const HOST: Self = Self(0);
    /// Until a visitor is given its own. It holds no seat.
    pub const NONE: Self = Self(u64::MAX);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bulletin {
    /// Whoever opened the room, and then all who play at other devices. Anyone else is at the host's.
    pub players: Vec<Player>,
    pub whereabouts: BTreeMap<DeviceId, Whereabouts>,
    pub observers: usize,
    pub allows_observers: bool,
    /// Until it has a match, it is only what the next to come will play.
    pub lineup: Option<Lineup>,
    pub has_match: bool,
    pub proposal: Option<Proposal>,
    /// The chair that has tried to change one of its entries, which only the host sees happen.
    pub cheat: Option<Chair>,
    /// Seats that are to move if the host allows it, oldest first.
    pub claims: Vec<Player>,
    pub notice: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub device: DeviceId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Whereabouts {
    pub is_lost: bool,
    /// In another app.
    pub is_aside: bool,
    /// At another of Parlour's screens.
    pub is_elsewhere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: Name,
    pub from: DeviceId,
    pub lineup: Lineup,
    /// Someone at each device that has yet to agree.
    pub awaited: Vec<Name>,
}

/// News that passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    Said(Name, Reaction),
    Declined(Name),
    Quit(Name),
    /// A device with another version has called. The failure is as the host sees it.
    Mismatch(Failure),
}

impl Bulletin {
    pub fn host(&self) -> Option<&Name> {
        self.players.first().map(|player| &player.name)
    }

    /// The same, unless they have moved to another device.
    pub fn host_in_person(&self) -> Option<&Name> {
        self.names_at(DeviceId::HOST).next()
    }

    pub fn player(&self, name: &Name) -> Option<&Player> {
        let key = name.key();
        self.players.iter().find(|player| player.name == *name || player.name.key() == key)
    }

    pub fn holder(&self, name: &Name) -> DeviceId {
        self.player(name).map_or(DeviceId::HOST, |player| player.device)
    }

    pub fn names_at(&self, device: DeviceId) -> impl Iterator<Item = &Name> {
        self.players.iter().filter(move |player| player.device == device).map(|player| &player.name)
    }

    pub fn plays_at(&self, device: DeviceId) -> bool {
        device == DeviceId::HOST || self.names_at(device).next().is_some()
    }

    /// That of the match that is on.
    pub fn on_table(&self) -> Option<&Lineup> {
        self.lineup.as_ref().filter(|_| self.has_match)
    }

    /// The people in that match.
    pub fn seated(&self) -> impl Iterator<Item = &Name> {
        self.on_table().into_iter().flat_map(Lineup::people_names)
    }

    pub fn chair_of(&self, name: &Name) -> Option<Chair> {
        self.on_table()?.chair_of(name)
    }

    /// Every computer plays at the host's.
    pub fn chairs_at(&self, device: DeviceId) -> Chairs {
        let Some(lineup) = self.on_table() else { return Chairs::default() };
        let people = lineup.people();
        let holder = |(chair, name)| if people[chair] { self.holder(name) } else { DeviceId::HOST };
        lineup.names.seated().map(|it| holder(it) == device).collect()
    }

    pub fn has_chair_at(&self, device: DeviceId) -> bool {
        !self.chairs_at(device).is_blank()
    }

    pub fn whereabouts_of(&self, name: &Name) -> Whereabouts {
        self.whereabouts.get(&self.holder(name)).copied().unwrap_or_default()
    }

    /// Whether there is anyone to play with, or a match that needs nobody else.
    pub(super) fn is_playing(&self) -> bool {
        self.has_match || self.players.iter().any(|player| player.device != DeviceId::HOST)
    }

    /// A tablet that was opened by nobody in particular takes no place.
    pub fn is_full(&self) -> bool {
        let is_nobody =
            |first: &Player| first.device == DeviceId::HOST && People::is_stand_in(&first.name);
        self.players.len() >= PLAYERS + usize::from(self.players.first().is_some_and(is_nobody))
    }

    /// What someone who gives no name can be called here. They would like it to be `wanted`.
    pub fn free_stand_in(&self, wanted: &Name) -> Option<Name> {
        let is_free = |name: &Name| self.player(name).is_none() && self.chair_of(name).is_none();
        let others = Name::guests().into_iter().chain([2, 1].map(Name::numbered));
        [wanted.clone()].into_iter().chain(others).find(is_free)
    }

    /// Who speaks for `device`: its player in `lineup`, or else its first.
    pub(super) fn speaker(&self, device: DeviceId, lineup: Option<&Lineup>) -> Option<Name> {
        let seated =
            lineup.iter().flat_map(|it| it.people_names()).find(|name| self.holder(name) == device);
        seated.or_else(|| self.names_at(device).next()).or(self.host()).cloned()
    }

    pub(super) fn is_sound(&self) -> bool {
        let lineups = [self.lineup.as_ref(), self.proposal.as_ref().map(|it| &it.lineup)];
        (1..=PLAYERS + 1).contains(&self.players.len())
            && self.lineup.is_some()
            && lineups.into_iter().flatten().all(Lineup::is_sound)
    }
}
