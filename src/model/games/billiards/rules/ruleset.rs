//! What is agreed before a rack.

use serde::{Deserialize, Serialize};

use super::book::Rules;
use super::games::{carom, eight_ball, nine_ball, practice, snooker, straight_pool, ten_ball};
use crate::model::dice::SeededDice;
use crate::model::games::billiards::physics::{Ball, Equipment, Table, TableSize};

/// The scores that a game of points can be played to.
pub(crate) const TARGETS: [u8; 5] = [5, 10, 25, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    EightBall,
    NineBall,
    TenBall,
    StraightPool,
    Snooker,
    SixRed,
    ThreeCushion,
    StraightRail,
}

impl Kind {
    /// In the order that they are offered.
    pub const ALL: &[Self] = &[
        Self::EightBall,
        Self::NineBall,
        Self::TenBall,
        Self::StraightPool,
        Self::Snooker,
        Self::SixRed,
        Self::ThreeCushion,
        Self::StraightRail,
    ];

    pub const fn token(self) -> &'static str {
        match self {
            Self::EightBall => "eight-ball",
            Self::NineBall => "nine-ball",
            Self::TenBall => "ten-ball",
            Self::StraightPool => "straight-pool",
            Self::Snooker => "snooker",
            Self::SixRed => "six-red",
            Self::ThreeCushion => "three-cushion",
            Self::StraightRail => "straight-rail",
        }
    }

    pub(super) fn rules(self) -> &'static dyn Rules {
        match self {
            Self::EightBall => &eight_ball::EightBall,
            Self::NineBall => &nine_ball::NineBall,
            Self::TenBall => &ten_ball::TenBall,
            Self::StraightPool => &straight_pool::StraightPool,
            Self::Snooker => &snooker::Snooker { rows: &[1, 2, 3, 4, 5] },
            Self::SixRed => &snooker::Snooker { rows: &[1, 2, 3] },
            Self::ThreeCushion => &carom::Carom { cushions: 3 },
            Self::StraightRail => &carom::Carom { cushions: 0 },
        }
    }

    /// Its table, which for pool has this size.
    pub(crate) const fn equipment(self, size: TableSize) -> Equipment {
        match self {
            Self::EightBall | Self::NineBall | Self::TenBall | Self::StraightPool => {
                Equipment::Pool(size)
            }
            Self::Snooker | Self::SixRed => Equipment::Snooker,
            Self::ThreeCushion | Self::StraightRail => Equipment::Carom,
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
        self.usual_target().is_some() || self.equipment(TableSize::default()) == Equipment::Snooker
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
}

impl Ruleset {
    /// The usual terms. Pool is on a seven-foot table.
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            is_practice: false,
            equipment: kind.equipment(TableSize::default()),
            call_every_shot: false,
            three_ball_break: false,
            target: kind.usual_target().unwrap_or_default(),
        }
    }

    /// Another game, with as many of these terms as suit it.
    pub(crate) fn for_game(self, kind: Kind) -> Self {
        let equipment = kind.equipment(self.equipment.pool_size().unwrap_or_default());
        let kept = if kind == self.kind { self } else { Self::new(kind) };
        Self { equipment, is_practice: false, call_every_shot: self.call_every_shot, ..kept }
    }

    pub(super) fn rules(self) -> &'static dyn Rules {
        if self.is_practice { &practice::Practice } else { self.kind.rules() }
    }

    pub(crate) fn balls(self) -> Vec<Ball> {
        let mut layout =
            self.kind.rules().rack(&Table::new(self.equipment), &mut SeededDice::new(0));
        layout[Ball::CUE].get_or_insert_default();
        layout.iter().map(|(ball, _)| ball).collect()
    }

    /// Whether the table and the target suit the game.
    pub(crate) fn is_sound(self) -> bool {
        let size = self.equipment.pool_size();
        let table = size.map_or(self.equipment, Equipment::Pool);
        table == self.kind.equipment(size.unwrap_or_default())
            && self.kind.usual_target().is_some() == (self.target > 0)
    }
}
