//! A stroke's values in the units that people read and type.

use std::ops::RangeInclusive;

use super::decimal;
use crate::model::games::billiards::physics::{DVec2, Stroke, StrokeError};

/// One of the five values of a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    /// Degrees clockwise from straight up the table.
    Direction,
    /// The cue's speed in metres a second.
    Power,
    /// Ball radii right of centre.
    Side,
    /// Ball radii above centre.
    Height,
    /// Degrees above level.
    Elevation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum TypingError {
    NotANumber,
    Direction,
    NotAPlace,
    #[from]
    Stroke(StrokeError),
}

impl Dial {
    pub const ALL: [Self; 5] =
        [Self::Direction, Self::Power, Self::Side, Self::Height, Self::Elevation];

    pub fn read(self, stroke: Stroke) -> f64 {
        match self {
            Self::Direction => (90.0 - stroke.direction.to_degrees()).rem_euclid(360.0),
            Self::Power => stroke.speed,
            Self::Side => stroke.side,
            Self::Height => stroke.height,
            Self::Elevation => stroke.elevation.to_degrees(),
        }
    }

    /// What it shows for `stroke`, to two decimal places at most.
    pub fn rounded(self, stroke: Stroke) -> f64 {
        // The remainder shows 359.999° as 0.
        (self.read(stroke) * 100.0).round() % 36_000.0 / 100.0
    }

    /// `stroke` with this dial at `value`, or as near to it as can be played.
    pub fn slide(self, stroke: Stroke, value: f64) -> Stroke {
        let Stroke { direction, speed, side, height, elevation } = self.set(stroke, value);
        let tip = DVec2::new(side, height).clamp_length_max(Stroke::MISCUE_LIMIT);
        let speed = nearest_in(Stroke::SPEEDS, speed);
        let elevation = nearest_in(Stroke::ELEVATIONS, elevation);
        Stroke { direction, speed, side: tip.x, height: tip.y, elevation }
    }

    /// `stroke` with this dial at exactly what was typed.
    pub fn typed(self, stroke: Stroke, text: &str) -> Result<Stroke, TypingError> {
        let value = decimal::read(text).ok_or(TypingError::NotANumber)?;
        if self == Self::Direction && value.abs() > 360.0 {
            return Err(TypingError::Direction);
        }
        let stroke = self.set(stroke, value);
        stroke.check()?;
        Ok(stroke)
    }

    fn set(self, stroke: Stroke, value: f64) -> Stroke {
        match self {
            Self::Direction => Stroke { direction: (90.0 - value).to_radians(), ..stroke },
            Self::Power => Stroke { speed: value, ..stroke },
            Self::Side => Stroke { side: value, ..stroke },
            Self::Height => Stroke { height: value, ..stroke },
            Self::Elevation => Stroke { elevation: value.to_radians(), ..stroke },
        }
    }
}

/// The speed of a cue drawn back by `pull`, from 0 to 1. Soft shots get most of the travel.
pub fn speed_of_pull(pull: f64) -> f64 {
    nearest_in(Stroke::SPEEDS, pull * pull * Stroke::SPEEDS.end())
}

/// A control with no size gives NaN, which must still make a stroke that can be played.
fn nearest_in(range: RangeInclusive<f64>, value: f64) -> f64 {
    let (least, most) = range.into_inner();
    if value.is_nan() { least } else { value.clamp(least, most) }
}

/// The reverse of [`speed_of_pull`].
pub fn pull_of_speed(speed: f64) -> f64 {
    (speed / Stroke::SPEEDS.end()).sqrt()
}

/// A place on the table, typed as centimetres from the left rail and from the head rail.
pub fn typed_place(text: &str) -> Result<DVec2, TypingError> {
    let numbers: Vec<_> = text
        .split_whitespace()
        .map(|word| decimal::read(word.trim_end_matches([',', '،', '，'])))
        .collect();
    match numbers[..] {
        [Some(across), Some(along)] => Ok(DVec2::new(across, along) / 100.0),
        _ => Err(TypingError::NotAPlace),
    }
}
