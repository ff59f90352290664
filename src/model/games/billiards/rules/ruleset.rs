//! What is agreed before a rack.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::book::{Calling, Rules, State};
use super::games::{
    carom, cutthroat, eight_ball, killer, practice, rotation, snooker, straight_pool,
};
use super::{Company, Stage};
use crate::model::SeededDice;
use crate::model::aids::Calls;
use crate::model::games::billiards::physics::{Ball, Equipment, Style, Table, TableSize};

/// The scores that a game of points can be played to.
pub(crate) const TARGETS: [u8; 5] = [5, 10, 25, 50, 100];

/// In the order that they are offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    EightBall,
    NineBall,
    TenBall,
    StraightPool,
    Snooker,
    SixRed,
    ThreeCushion,
    StraightRail,
    Killer,
    Cutthroat,
}

impl Kind {
    /// Those that are played between two sides.
    pub fn two_sided() -> impl Iterator<Item = Self> {
        Self::iter().filter(|kind| !kind.is_free_for_all())
    }

    /// Whether each plays for themselves, however many they are.
    pub const fn is_free_for_all(self) -> bool {
        matches!(self, Self::Killer | Self::Cutthroat)
    }

    /// What each begins with.
    pub(crate) const fn lives(self) -> u8 {
        if matches!(self, Self::Killer) { 3 } else { 0 }
    }

    pub fn token(self) -> &'static str {
        self.into()
    }

    pub(super) fn rules(self) -> &'static dyn Rules {
        match self {
            Self::EightBall => &eight_ball::EightBall,
            Self::NineBall => &rotation::Rotation::NineBall,
            Self::TenBall => &rotation::Rotation::TenBall,
            Self::StraightPool => &straight_pool::StraightPool,
            Self::Snooker => &snooker::Snooker { rows: &[1, 2, 3, 4, 5] },
            Self::SixRed => &snooker::Snooker { rows: &[1, 2, 3] },
            Self::ThreeCushion => &carom::Carom { cushions: 3 },
            Self::StraightRail => &carom::Carom { cushions: 0 },
            Self::Killer => &killer::Killer,
            Self::Cutthroat => &cutthroat::Cutthroat { players: 3 },
        }
    }

    /// Its table, which for pool has this size.
    pub(crate) const fn style(self, size: TableSize) -> Style {
        match self {
            Self::EightBall
            | Self::NineBall
            | Self::TenBall
            | Self::StraightPool
            | Self::Killer
            | Self::Cutthroat => Style::Pool(size),
            Self::Snooker | Self::SixRed => Style::Snooker,
            Self::ThreeCushion | Self::StraightRail => Style::Carom,
        }
    }

    /// The score that it is played to unless another is agreed, if it is played to one.
    pub(crate) const fn usual_target(self) -> Option<u8> {
        match self {
            Self::StraightPool => Some(25),
            Self::ThreeCushion => Some(5),
            Self::StraightRail => Some(10),
            _ => None,
        }
    }

    /// Whether it is won on points. Such a game opens with a careful shot, not a hard one.
    pub fn has_points(self) -> bool {
        self.usual_target().is_some() || self.style(TableSize::default()) == Style::Snooker
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    pub kind: Kind,
    /// Whether one player has its table and balls, with no fouls and no end.
    pub is_practice: bool,
    pub equipment: Equipment,
    /// In eight-ball and nine-ball, whether each shot after the break needs a call.
    pub call_every_shot: bool,
    /// In nine-ball, whether three balls must drop or pass the head string on the break.
    pub three_ball_break: bool,
    /// The score that wins straight pool and the carom games.
    pub target: u8,
    #[serde(default, skip_serializing_if = "Company::is_usual")]
    pub company: Company,
}

impl Ruleset {
    /// The usual terms. Pool is on a seven-foot table.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            is_practice: false,
            equipment: kind.style(TableSize::default()).equipment(),
            call_every_shot: false,
            three_ball_break: false,
            target: kind.usual_target().unwrap_or_default(),
            company: Company {
                players: if kind == Kind::Cutthroat { 3 } else { 2 },
                ..Company::default()
            },
        }
    }

    /// Another game, for its usual company, with as many of these terms as suit it.
    pub(crate) fn for_game(self, kind: Kind) -> Self {
        let equipment = kind.style(self.equipment.pool_size().unwrap_or_default()).equipment();
        let kept = if kind == self.kind { self } else { Self::new(kind) };
        let call_every_shot = self.call_every_shot && !kind.is_free_for_all();
        Self {
            equipment,
            is_practice: false,
            call_every_shot,
            company: Self::new(kind).company,
            ..kept
        }
    }

    /// Whether it is a real rack of eight-ball, and not practice with its balls.
    pub(crate) fn is_eight_ball(self) -> bool {
        self.kind == Kind::EightBall && !self.is_practice
    }

    pub(super) fn rules(self) -> &'static dyn Rules {
        match self.kind {
            _ if self.is_practice => &practice::Practice,
            Kind::Cutthroat if self.company.players == 5 => &cutthroat::Cutthroat { players: 5 },
            kind => kind.rules(),
        }
    }

    /// What the game asks the player at the table to announce, as their aids have it.
    pub(super) fn calling(self, state: &State) -> Calling {
        let calls = self.company.aids[self.player(&state.position, &state.ledger)].calls;
        let call_every_shot = self.call_every_shot || calls == Calls::Always;
        match self.rules().calling(Self { call_every_shot, ..self }, state) {
            Calling::Pot | Calling::PotOrSafety if calls == Calls::Never => Calling::Nothing,
            calling => calling,
        }
    }

    /// For a game whose only calls are those that the house rule asks for, after the break.
    pub(super) fn house_calling(self, state: &State, calling: Calling) -> Calling {
        let is_called = self.call_every_shot && state.position.stage != Stage::Break;
        if is_called { calling } else { Calling::Nothing }
    }

    pub(crate) fn balls(self) -> Vec<Ball> {
        let mut layout =
            self.kind.rules().rack(&Table::new(self.equipment), &mut SeededDice::new(0));
        layout[Ball::CUE].get_or_insert_default();
        layout.iter().map(|(ball, _)| ball).collect()
    }

    /// Whether the table and the target suit the game.
    pub(crate) fn is_sound(self) -> bool {
        self.equipment.style() == self.kind.style(self.equipment.pool_size().unwrap_or_default())
            && self.kind.usual_target().is_some() == (self.target > 0)
            && !(self.is_practice && (self.kind.is_free_for_all() || !self.company.is_usual()))
    }
}
