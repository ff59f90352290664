//! Layouts and strokes as text that keeps every bit, since one bit can change a break.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::Seat;
use crate::model::games::billiards::physics::{Ball, DVec2, Layout, Stroke};
use crate::model::games::billiards::rules::{Question, Stage};
use crate::model::vocabulary::{Words, meaning, word};

const STAGES: Words<Stage> = &[
    ("break", Stage::Break),
    ("may push out", Stage::MayPushOut),
    ("play", Stage::Play),
    ("illegal break", Stage::Choosing(Question::IllegalBreak)),
    ("eight on break", Stage::Choosing(Question::EightOnBreak)),
    ("foul on break", Stage::Choosing(Question::FoulOnBreak)),
    ("pushed out", Stage::Choosing(Question::PushOut)),
    ("first won", Stage::Won(Seat::First)),
    ("second won", Stage::Won(Seat::Second)),
];

/// Stores a type as the plain value that `write` makes of it, and that `read` checks.
macro_rules! stored_as {
    ($type:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                $write(self).serialize(out)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                $read(<$plain>::deserialize(from)?).ok_or_else(|| Error::custom(stringify!($type)))
            }
        }
    };
}

stored_as!(Layout, String, write_layout, |text: String| read_layout(&text));
stored_as!(Stroke, String, |&stroke| write_stroke(stroke), |text: String| read_stroke(&text));
stored_as!(Stage, String, |stage| word(STAGES, stage), |text: String| meaning(STAGES, &text));
stored_as!(Ball, u8, |&ball| Ball::number(ball), Ball::numbered);

pub fn write_stroke(stroke: Stroke) -> String {
    write_numbers(&[stroke.direction, stroke.speed, stroke.side, stroke.height, stroke.elevation])
}

/// Gives only a stroke that can be played.
pub fn read_stroke(text: &str) -> Option<Stroke> {
    let [direction, speed, side, height, elevation] = read_numbers(text)?;
    Some(Stroke { direction, speed, side, height, elevation }).filter(|it| it.check().is_ok())
}

/// Each ball as `number-x-y`, with `_` between balls. A cue ball that is not white has `c` before it.
pub fn write_layout(layout: &Layout) -> String {
    let entry = |(ball, place): (Ball, DVec2)| {
        let mark = if ball == layout.cue_ball && ball != Ball::CUE { "c" } else { "" };
        format!("{mark}{}-{}", ball.number(), write_numbers(&place.to_array()))
    };
    layout.iter().map(entry).collect::<Vec<_>>().join("_")
}

pub fn read_layout(text: &str) -> Option<Layout> {
    let mut layout = Layout::default();
    for entry in text.split_terminator('_') {
        let (number, place) = entry.split_once('-')?;
        let ball = Ball::numbered(number.trim_start_matches('c').parse().ok()?)?;
        layout[ball] = Some(DVec2::from_array(read_numbers(place)?));
        if number.starts_with('c') {
            layout.cue_ball = ball;
        }
    }
    Some(layout)
}

pub fn write_numbers(numbers: &[f64]) -> String {
    numbers.iter().map(|number| format!("{:x}", number.to_bits())).collect::<Vec<_>>().join("-")
}

pub fn read_numbers<const COUNT: usize>(text: &str) -> Option<[f64; COUNT]> {
    let number = |bits| u64::from_str_radix(bits, 16).ok().map(f64::from_bits);
    text.split('-').map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
