//! A rack between shots.

use serde::{Deserialize, Serialize};

use super::Choice;
use super::spotting::{D_RADIUS, head_spot, head_string};
use crate::model::Seat;
use crate::model::games::billiards::fingerprint::Fingerprint;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Style, Table};

/// What every game remembers. It is plain data, which [`Rack::resume`](super::Rack::resume) checks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The balls on the table. A cue ball in hand lies at a legal place until it is moved.
    #[serde(rename = "balls")]
    pub layout: Layout,
    /// The side that shoots or chooses next. Once the rack is over, that which shot last.
    /// A free-for-all has no sides, and leaves it at the first.
    pub shooter: Seat,
    pub stage: Stage,
    /// Where the shooter may put the cue ball, if it is in hand.
    pub in_hand: Option<Area>,
    /// Who has the solids in eight-ball, unless the table is open.
    pub solids: Option<Seat>,
    /// Each seat's fouls in a row where three cost more, and in snooker its misses of a full ball.
    pub fouls: [u8; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Break,
    /// The shot after a clean nine-ball break, which may be a push-out.
    MayPushOut,
    Play,
    /// The shooter must choose before anyone shoots.
    Choosing(Question),
    Won(Seat),
}

/// What the rules leave to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// The eight-ball break was too weak.
    IllegalBreak,
    /// The 8 dropped on the break, and has been spotted.
    EightOnBreak,
    /// The eight-ball break was a foul, but the cue ball stayed up.
    FoulOnBreak,
    PushOut,
}

impl Question {
    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::IllegalBreak => &[Choice::PlayOn, Choice::Rerack, Choice::RerackForOpponent],
            Self::EightOnBreak => &[Choice::PlayOn, Choice::Rerack],
            Self::FoulOnBreak => &[Choice::PlayOn, Choice::TakeInHand],
            Self::PushOut => &[Choice::PlayOn, Choice::HandBack],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Area {
    Anywhere,
    /// Between the head rail and the head string. On a snooker table, in the D.
    #[serde(rename = "behind head string")]
    BehindHeadString,
}

impl Area {
    /// The nearest that a ball can be to `place` while it is just inside.
    pub(crate) fn nearest(self, place: DVec2, table: &Table) -> DVec2 {
        const MARGIN: f64 = 1e-6;
        let (mut place, mut far) = (place, table.size() - table.radius());
        if self == Self::BehindHeadString {
            far.y = head_string(table);
            if table.style() == Style::Snooker {
                place = head_spot(table).move_towards(place.min(far), D_RADIUS - MARGIN);
            }
        }
        place.clamp(DVec2::splat(table.radius() + MARGIN), far - MARGIN)
    }

    pub(super) fn contains(self, place: DVec2, table: &Table) -> bool {
        let is_near =
            || table.style() != Style::Snooker || place.distance(head_spot(table)) <= D_RADIUS;
        self == Self::Anywhere || (place.y < head_string(table) && is_near())
    }
}

/// One player's seven balls in eight-ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    /// 1 to 7.
    Solids,
    /// 9 to 15.
    Stripes,
}

impl Group {
    /// The group of `ball`. The cue ball and the 8 have none.
    pub const fn of(ball: Ball) -> Option<Self> {
        match ball.number() {
            1..=7 => Some(Self::Solids),
            9..=15 => Some(Self::Stripes),
            _ => None,
        }
    }
}

impl Position {
    /// The group that `seat` has, unless the table is open.
    pub fn group(&self, seat: Seat) -> Option<Group> {
        self.solids.map(|solids| if solids == seat { Group::Solids } else { Group::Stripes })
    }

    /// A hash that is the same on every platform, for peers to compare.
    pub fn fingerprint(&self) -> u64 {
        let stage = match self.stage {
            Stage::Break => [0, 0],
            Stage::MayPushOut => [1, 0],
            Stage::Play => [2, 0],
            Stage::Choosing(question) => [3, question as u8],
            Stage::Won(seat) => [4, seat as u8],
        };
        let mut hash = Fingerprint::default();
        hash.bytes(stage.into_iter().chain(self.fouls).chain([
            self.shooter as u8,
            self.in_hand.map_or(u8::MAX, |area| area as u8),
            self.solids.map_or(u8::MAX, |seat| seat as u8),
        ]));
        for (ball, place) in self.layout.iter() {
            hash.bytes([ball.number()]);
            hash.numbers(place.to_array());
        }
        hash.bytes(Some(self.layout.cue_ball.number()).filter(|&number| number > 0));
        hash.finish()
    }

    pub(crate) const fn winner(&self) -> Option<Seat> {
        if let Stage::Won(seat) = self.stage { Some(seat) } else { None }
    }
}
