//! How a person is shown.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    #[default]
    Blue,
    Yellow,
    Red,
    Green,
    Purple,
    Orange,
    Teal,
    Pink,
}

/// As text, it is the id of its drawing.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(prefix = "portrait-", serialize_all = "lowercase")]
pub enum Portrait {
    #[default]
    Fox,
    Owl,
    Panda,
    Cat,
    Frog,
    Rabbit,
    Lion,
    Penguin,
    Dog,
    Pig,
    Bear,
    Mouse,
}
