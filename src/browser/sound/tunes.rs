//! What each sound is made of.

use crate::model::sound::Sound;

/// A struck note: it starts sharply, and slides and fades away.
pub struct Note {
    pub start_ms: u16,
    pub length_ms: u16,
    pub from_hz: u16,
    pub to_hz: u16,
}

const fn slide(start_ms: u16, length_ms: u16, from_hz: u16, to_hz: u16) -> Note {
    Note { start_ms, length_ms, from_hz, to_hz }
}

const fn note(start_ms: u16, length_ms: u16, hz: u16) -> Note {
    slide(start_ms, length_ms, hz, hz)
}

impl Sound {
    pub const fn notes(self) -> &'static [Note] {
        match self {
            Self::Tap => const { &[slide(0, 80, 620, 380)] },
            Self::Rattle => const { &[note(60, 60, 330), note(200, 60, 330), note(340, 60, 330)] },
            Self::Win => const { &[note(0, 140, 587), note(90, 300, 880)] },
            Self::Fanfare => {
                const {
                    &[
                        note(0, 180, 523),
                        note(90, 180, 659),
                        note(180, 180, 784),
                        note(270, 450, 1047),
                    ]
                }
            }
            Self::Loss => const { &[note(0, 220, 392), slide(160, 420, 311, 277)] },
            Self::Tie => const { &[note(0, 170, 494), note(140, 280, 494)] },
            Self::Blow => const { &[slide(0, 170, 300, 70), slide(0, 40, 900, 300)] },
            Self::Block => const { &[note(0, 200, 1319), note(0, 140, 1865)] },
            Self::Miss => const { &[slide(0, 150, 300, 800)] },
            Self::Cue => const { &[slide(0, 45, 1000, 450)] },
            Self::Ball => const { &[slide(0, 30, 2900, 2300), slide(0, 22, 1500, 1200)] },
            Self::Cushion => const { &[slide(0, 90, 260, 130)] },
            Self::Pocket => const { &[slide(0, 130, 330, 120), slide(110, 160, 240, 100)] },
        }
    }
}
