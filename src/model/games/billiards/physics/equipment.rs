//! The tables that games are played on, each with its balls and cue.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::table::{Cuts, POOL_CUTS, SNOOKER_CUTS};
use super::{Materials, fitted};

/// The radius of a pool ball, in metres.
pub const RADIUS: f64 = 0.028_575;
/// How high a pool cushion's nose and the top of its rail are, in metres.
pub const NOSE_HEIGHT: f64 = 0.036_576;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TableSize {
    /// 39 by 78 inches between the cushions.
    #[default]
    SevenFoot,
    /// 50 by 100 inches.
    NineFoot,
}

/// A table, with its balls and cue. Links and stored games name one, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Equipment {
    /// Pool with pooltool's constants, on which links and games of version 1 were played.
    Unfitted(TableSize),
    /// Pool, fitted to measurements like the rest.
    Pool(TableSize),
    /// Twelve feet, with rounded jaws.
    Snooker,
    /// Ten feet, with no pockets.
    Carom,
}

impl Equipment {
    pub const fn pool_size(self) -> Option<TableSize> {
        if let Self::Unfitted(size) | Self::Pool(size) = self { Some(size) } else { None }
    }

    pub(crate) const fn is_fitted(self) -> bool {
        !matches!(self, Self::Unfitted(_))
    }

    pub(super) const fn size(self) -> DVec2 {
        match (self, self.pool_size()) {
            (_, Some(TableSize::SevenFoot)) => DVec2::new(0.9906, 1.9812),
            (_, Some(TableSize::NineFoot)) => DVec2::new(1.27, 2.54),
            (Self::Snooker, _) => DVec2::new(1.778, 3.569),
            (_, None) => DVec2::new(1.42, 2.84),
        }
    }

    pub(super) const fn cuts(self) -> Option<&'static Cuts> {
        match self {
            Self::Unfitted(_) | Self::Pool(_) => Some(&POOL_CUTS),
            Self::Snooker => Some(&SNOOKER_CUTS),
            Self::Carom => None,
        }
    }

    pub(super) fn spec(self) -> Spec {
        match self {
            Self::Unfitted(_) => Spec {
                radius: RADIUS,
                mass: 0.170_097,
                cue_end_mass: 0.005_67,
                cue_traps: false,
                nose_height: NOSE_HEIGHT,
                materials: Materials::default(),
                rubber: Rubber { loss: 0.0, bite: 0.0, knee: 1.0, spring: 0.0, slate_share: 0.0 },
            },
            Self::Pool(_) => fitted::POOL,
            Self::Snooker => fitted::SNOOKER,
            Self::Carom => fitted::CAROM,
        }
    }
}

/// All that decides how a ball moves and bounces. Masses are in kilograms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spec {
    pub radius: f64,
    pub mass: f64,
    /// The part of the cue that a sideways push must move.
    pub cue_end_mass: f64,
    /// Whether a steep cue holds the ball down, which is what makes a massé.
    pub cue_traps: bool,
    pub nose_height: f64,
    pub materials: Materials,
    pub rubber: Rubber,
}

/// How a cushion differs from a rigid edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rubber {
    /// The restitution that it has lost by the hardest hits.
    pub loss: f64,
    /// The friction that it has gained by then, as the ball sinks in.
    pub bite: f64,
    /// The speed at which it is half-way to both.
    pub knee: f64,
    /// Restitution along its face: the share of a gripped ball's slip that it throws back.
    pub spring: f64,
    /// The nose drives a ball down. This is the share of that push which the slate gives back.
    pub slate_share: f64,
}

impl Spec {
    /// A cushion's restitution and friction for a ball that closes on it at `approach`.
    pub fn cushion_at(&self, approach: f64) -> (f64, f64) {
        let Self { materials, rubber, .. } = self;
        let hardness = approach / rubber.knee;
        let cubed = hardness * hardness * hardness;
        let sunk = cubed / (1.0 + cubed);
        (
            materials.cushion_restitution - rubber.loss * sunk,
            materials.cushion_friction + rubber.bite * sunk,
        )
    }

    /// A centre higher than this clears the rails.
    pub fn over_the_rail(&self) -> f64 {
        self.nose_height + self.radius
    }
}
