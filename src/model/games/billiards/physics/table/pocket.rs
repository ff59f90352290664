//! The pockets, by name.

use serde::{Deserialize, Serialize};

use glam::DVec2;

/// A pocket, named as the breaker sees it from the head of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Pocket {
    #[serde(rename = "head left")]
    HeadLeft,
    #[serde(rename = "head right")]
    HeadRight,
    #[serde(rename = "side right")]
    SideRight,
    #[serde(rename = "foot right")]
    FootRight,
    #[serde(rename = "foot left")]
    FootLeft,
    #[serde(rename = "side left")]
    SideLeft,
}

impl Pocket {
    /// Every pocket, anticlockwise from the origin.
    pub const ALL: [Self; 6] = [
        Self::HeadLeft,
        Self::HeadRight,
        Self::SideRight,
        Self::FootRight,
        Self::FootLeft,
        Self::SideLeft,
    ];
}

/// A round opening in the slate. A ball drops once its centre is over it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hole {
    pub centre: DVec2,
    /// In metres.
    pub radius: f64,
}
