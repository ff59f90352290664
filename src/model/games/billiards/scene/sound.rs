//! The sounds of a shot.

use super::super::physics::{DVec3, Event, EventKind, Shot};

/// In metres a second. A slower contact is a ball leaning on something, and is silent.
const FAINTEST: f64 = 0.03;
const LOUDEST: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Cue,
    Ball,
    Cushion,
    Pocket,
    /// A ball came down on the slate, or on a rail.
    Slate,
}

/// One audible event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShotSound {
    pub source: Source,
    /// From 0 to 1.
    pub loudness: f64,
}

impl ShotSound {
    fn new(source: Source, speed: f64) -> Option<Self> {
        (speed >= FAINTEST).then(|| Self { source, loudness: (speed / LOUDEST).sqrt().min(1.0) })
    }

    pub(super) fn of_stroke(shot: &Shot) -> Option<Self> {
        Self::new(Source::Cue, shot.start_of(shot.cue_ball)?.velocity.length())
    }

    /// An impact is as loud as the speed at which it parts.
    pub(super) fn of_event(event: &Event) -> Option<Self> {
        let ball = event.state();
        match event.kind {
            EventKind::Collision(other) => {
                let other = event.state_of(other)?;
                let apart = (other.position - ball.position).normalize_or(DVec3::Z);
                Self::new(Source::Ball, (other.velocity - ball.velocity).dot(apart))
            }
            EventKind::Cushion(cushion) => {
                Self::new(Source::Cushion, ball.velocity.truncate().dot(cushion.normal()).abs())
            }
            // However slowly it arrives, it falls.
            EventKind::Pocket(_) => Self::new(Source::Pocket, 1.0 + ball.velocity.length()),
            EventKind::Slate | EventKind::OffTable => {
                Self::new(Source::Slate, ball.velocity.z.abs())
            }
            EventKind::Rolls | EventKind::Spins | EventKind::Rests => None,
        }
    }
}
