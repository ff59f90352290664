//! The tab's own series, a linked match beside it, and how they are watched.

use crate::model::Name;
use crate::model::games::arena::{Arena, Dealing, Draft, Fight, LinkError, Series};
use crate::store::Part;

#[derive(Clone, Default)]
pub struct ArenaState {
    pub own: Part<Arena>,
    /// While the address holds a link. It plays apart, so that it never costs the tab its series.
    pub(super) replay: Option<Replay>,
    pub(super) remote: Option<FarMatch>,
    /// Whether that is the one on show.
    pub is_remote: bool,
    pub playback: Playback,
}

/// The room's match, which each device watches at its own pace.
#[derive(Clone)]
pub(super) struct FarMatch {
    pub(super) dealt: Part<Dealing>,
    pub(super) watched: Part<Arena>,
}

#[derive(Clone)]
pub(super) struct Replay {
    pub(super) query: String,
    pub(super) arena: Result<Part<Arena>, LinkError>,
}

/// How a match is being watched. None of it affects the match, and none of it is stored.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Playback {
    /// The ring or the fighters' cards, once the players have asked for either.
    pub wants_ring: Option<bool>,
    pub is_playing: bool,
    pub speed: Speed,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Speed {
    #[default]
    Normal = 1,
    Double = 2,
    Fast = 4,
    Fastest = 16,
}

impl ArenaState {
    /// The arena on show, or why the link to it cannot be played.
    pub fn shown(&self) -> Result<&Part<Arena>, &LinkError> {
        match (&self.remote, &self.replay) {
            (Some(remote), _) if self.is_remote => Ok(&remote.watched),
            (_, Some(replay)) => replay.arena.as_ref(),
            (_, None) => Ok(&self.own),
        }
    }

    pub fn is_replay(&self) -> bool {
        self.replay.is_some() && !self.is_remote
    }

    pub fn series(&self) -> Option<&Series> {
        self.shown().ok()?.series()
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.series()?.draft()
    }

    pub fn fight(&self) -> Option<&Fight> {
        self.series()?.fight()
    }

    /// The fighters' names and their match, once one has been dealt.
    pub fn bout(&self) -> Option<(&[Name; 2], &Fight)> {
        Some((self.series()?.names(), self.fight()?))
    }

    pub fn shows_ring(&self) -> bool {
        self.fight().is_some_and(|fight| self.playback.wants_ring.unwrap_or(fight.turns() > 0))
    }

    /// For a new match, which keeps only the speed.
    pub(super) fn rewind_playback(&mut self) {
        self.playback = Playback { speed: self.playback.speed, ..Playback::default() };
    }
}

impl Speed {
    pub const fn factor(self) -> u32 {
        self as u32
    }

    pub const fn next(self) -> Self {
        match self {
            Self::Normal => Self::Double,
            Self::Double => Self::Fast,
            Self::Fast => Self::Fastest,
            Self::Fastest => Self::Normal,
        }
    }
}
