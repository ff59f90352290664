//! The three levels, and every number that sets them apart.

use serde::{Deserialize, Serialize};

use self::Round::{LookFurther, Try, Vary};
use super::slip::{Hand, Noise, Slip};
use crate::model::games::billiards::physics::Style;
use crate::model::games::billiards::rules::{Rack, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// Tries the obvious pot, and misses more often than not.
    Easy,
    /// Picks the surest pot, with no thought for the next.
    Medium,
    /// Seldom misses, and plans the whole rack.
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Expert];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub noise: Noise,
    /// Whether an Expert looks only one shot ahead, as the first release's did. It is a yardstick.
    pub is_first_expert: bool,
    /// Once it has a plan and has tried so many shots, it begins no new round of its search.
    pub budget: usize,
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self { level, noise: Noise::Own, is_first_expert: false, budget: usize::MAX }
    }
}

impl Computer {
    pub(super) fn skill(self, game: &Rack) -> &'static Skill {
        match self.level {
            Level::Easy => &EASY,
            Level::Medium => &MEDIUM,
            Level::Expert if self.is_first_expert => &FIRST_EXPERT,
            Level::Expert if game.ruleset().is_eight_ball() => &EIGHT_BALL_EXPERT,
            Level::Expert => &EXPERT,
        }
    }

    pub(super) fn hand(self, game: &Rack) -> Hand {
        let (usual, table) = (self.skill(game).unsteadiness, game.table().style());
        Hand::Own(match table {
            _ if self.noise == Noise::Olympiad => return Hand::Olympiad,
            _ if game.position().stage == Stage::Break && table != Style::Carom => ON_THE_BREAK,
            Style::Snooker => Slip { direction: usual.direction * SNOOKER_CARE, ..usual },
            _ => usual,
        })
    }
}

/// How much it cares where the balls come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Foresight {
    None,
    NextShot,
    WholeRack,
}

/// How steady a level's hand is, and how much it considers.
#[derive(Debug)]
pub(super) struct Skill {
    /// The standard deviation of each error.
    unsteadiness: Slip,
    pub foresight: Foresight,
    /// It looks no further once it has a plan worth this much.
    pub content_with: f64,
    /// How many of the easiest pots it considers.
    pub pots: usize,
    /// How many directions it tries when looking for a way round by the cushions.
    pub directions: u32,
    /// How many strokes it tries when looking for a carom.
    pub caroms: u32,
    /// How many breaks it tries.
    pub breaks: u32,
    /// Whether it knows the best breaks, and looks for banks and jumps.
    pub knows_tricks: bool,
    pub speeds: &'static [f64],
    /// Where it may put the tip for a pot: side, then height.
    pub tips: &'static [[f64; 2]],
    pub rounds: Rounds,
}

/// How ideas of each kind are sifted.
#[derive(Debug)]
pub(super) struct Rounds {
    pub pots: &'static [Round],
    pub breaks: &'static [Round],
    pub others: &'static [Round],
}

impl Rounds {
    const fn alike(rounds: &'static [Round]) -> Self {
        Self { pots: rounds, breaks: rounds, others: rounds }
    }
}

/// What is done with so many of the best plans, and how often with each.
#[derive(Clone, Copy, Debug)]
pub(super) enum Round {
    /// Put the aim of every one right, and play it perfectly.
    First,
    /// Play it with a slip.
    Try(usize, usize),
    /// The same, and then search for the next shot.
    LookFurther(usize, usize),
    /// Make a new idea from it, by small changes.
    Vary(usize, usize),
}

/// Every level aims this much truer at snooker, or an easy frame would take a thousand shots.
const SNOOKER_CARE: f64 = 0.45;
/// Every level breaks with the same hand, as a wilder one would foul half the time.
const ON_THE_BREAK: Slip = Slip::new(0.002, 0.04, 0.01, 0.02);

const EASY: Skill = Skill {
    unsteadiness: Slip::new(0.027, 0.15, 0.05, 0.05),
    foresight: Foresight::None,
    content_with: 0.25,
    pots: 2,
    directions: 36,
    caroms: 100,
    breaks: 3,
    knows_tricks: false,
    speeds: &[1.0, 1.7],
    tips: &[[0.0, 0.0]],
    rounds: Rounds::alike(&[Try(2, 2)]),
};

const MEDIUM: Skill = Skill {
    unsteadiness: Slip::new(0.0055, 0.08, 0.025, 0.03),
    foresight: Foresight::None,
    content_with: 0.3,
    pots: 4,
    directions: 90,
    caroms: 300,
    breaks: 3,
    knows_tricks: false,
    speeds: &[0.8, 1.3, 2.1],
    tips: &[[0.0, 0.0], [0.0, -0.3]],
    rounds: Rounds::alike(&[Try(12, 4), Try(4, 12)]),
};

const FIRST_EXPERT: Skill = Skill {
    unsteadiness: Slip::new(0.0012, 0.03, 0.005, 0.015),
    foresight: Foresight::NextShot,
    content_with: 0.7,
    pots: 6,
    directions: 360,
    caroms: 3000,
    breaks: 3,
    knows_tricks: false,
    speeds: &[0.35, 0.5, 0.7, 0.95, 1.25, 1.6, 2.1, 2.8],
    tips: &[
        [0.0, 0.0],
        [0.0, -0.2],
        [0.0, -0.42],
        [0.0, 0.35],
        [0.3, 0.2],
        [-0.3, 0.2],
        [0.3, -0.25],
        [-0.3, -0.25],
    ],
    rounds: Rounds::alike(&[Try(96, 4), Try(24, 12), Try(6, 40)]),
};

#[rustfmt::skip]
const EXPERT: Skill = Skill {
    foresight: Foresight::WholeRack,
    content_with: 0.6,
    pots: 7,
    breaks: 96,
    knows_tricks: true,
    speeds: &[0.4, 0.6, 0.85, 1.15, 1.5, 2.0, 2.7, 3.6],
    tips: &[
        [0.0, 0.0], [0.0, -0.2], [0.0, -0.42], [0.0, 0.2], [0.0, 0.42],
        [0.3, 0.2], [-0.3, 0.2], [0.3, -0.25], [-0.3, -0.25], [0.4, 0.0], [-0.4, 0.0],
    ],
    rounds: Rounds {
        pots: &[
            Try(240, 4), Try(80, 10), Vary(12, 16), Try(120, 8), Try(40, 24), LookFurther(24, 2),
            Vary(6, 16), Try(60, 16), Try(16, 60), LookFurther(10, 5), Try(6, 150), LookFurther(4, 10),
        ],
        breaks: &[Try(96, 12), Try(32, 30), Try(10, 80)],
        others: &[Try(120, 3), Try(40, 8), Vary(8, 12), Try(60, 6), Try(20, 20), Try(6, 70), LookFurther(3, 8)],
    },
    ..FIRST_EXPERT
};

/// On this crowded table it pays to hit hard into clusters, and to look on when the pots lead
/// nowhere. The same gains nothing at nine-ball or ten-ball, and shortens breaks at snooker.
const EIGHT_BALL_EXPERT: Skill =
    Skill { content_with: 0.86, speeds: &[0.4, 0.65, 0.95, 1.35, 1.85, 2.55, 3.6, 5.0], ..EXPERT };

/// The Expert's look at the shot after this one.
pub(super) const GLANCE: Skill = Skill {
    pots: 3,
    speeds: &[0.5, 0.9, 1.5, 2.4, 3.8],
    tips: &[[0.0, 0.0], [0.0, -0.42], [0.0, 0.35]],
    rounds: Rounds::alike(&[Try(8, 4), Try(3, 12)]),
    ..EXPERT
};
