//! The tables that games are played on, each with its balls and cue.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::table::{Cuts, POOL_CUTS, SNOOKER_CUTS};
use super::{Materials, earlier, fitted};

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

/// What a table is for, which settles its shape and its balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Pool(TableSize),
    /// Twelve feet, with rounded jaws.
    Snooker,
    /// Ten feet, with no pockets.
    Carom,
}

impl Style {
    /// The table that a new game is played on.
    pub const fn equipment(self) -> Equipment {
        Equipment::Tracked(self)
    }

    pub(super) const fn size(self) -> DVec2 {
        match self {
            Self::Pool(TableSize::SevenFoot) => DVec2::new(0.9906, 1.9812),
            Self::Pool(TableSize::NineFoot) => DVec2::new(1.27, 2.54),
            Self::Snooker => DVec2::new(1.778, 3.569),
            Self::Carom => DVec2::new(1.42, 2.84),
        }
    }

    pub(super) const fn cuts(self) -> Option<&'static Cuts> {
        match self {
            Self::Pool(_) => Some(&POOL_CUTS),
            Self::Snooker => Some(&SNOOKER_CUTS),
            Self::Carom => None,
        }
    }
}

/// A table and its coefficients. Links and stored games name one, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Equipment {
    /// Pool with pooltool's constants, as in links of version 1.
    Unfitted(TableSize),
    /// With what whole shots on video showed, and a cue that cannot pass through things.
    Tracked(Style),
    /// Fitted to measurements of single collisions, as in links of version 2.
    #[serde(untagged)]
    Measured(Style),
}

impl Equipment {
    pub const fn style(self) -> Style {
        match self {
            Self::Unfitted(size) => Style::Pool(size),
            Self::Tracked(style) | Self::Measured(style) => style,
        }
    }

    pub const fn pool_size(self) -> Option<TableSize> {
        if let Style::Pool(size) = self.style() { Some(size) } else { None }
    }

    pub(crate) const fn is_fitted(self) -> bool {
        !matches!(self, Self::Unfitted(_))
    }

    pub(super) const fn spec(self) -> Spec {
        match self {
            Self::Unfitted(_) => earlier::UNFITTED,
            Self::Measured(Style::Pool(_)) => earlier::POOL,
            Self::Measured(Style::Snooker) => earlier::SNOOKER,
            Self::Measured(Style::Carom) => earlier::CAROM,
            Self::Tracked(Style::Pool(_)) => fitted::POOL,
            Self::Tracked(Style::Snooker) => fitted::SNOOKER,
            Self::Tracked(Style::Carom) => fitted::CAROM,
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
    /// Whether the cue rises over what is behind the ball.
    pub cue_is_solid: bool,
    pub nose_height: f64,
    pub materials: Materials,
}

impl Spec {
    /// A centre higher than this clears the rails.
    pub fn over_the_rail(&self) -> f64 {
        self.nose_height + self.radius
    }
}
