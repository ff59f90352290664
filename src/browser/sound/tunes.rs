//! What each sound is made of.

use crate::model::Sound;
use crate::model::hand::Feat;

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
            Self::Rattle => const { &[note(20, 50, 330), note(110, 50, 330)] },
            Self::Clash(feat) => clash(feat),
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

const fn clash(feat: Option<Feat>) -> &'static [Note] {
    let Some(feat) = feat else {
        return const { &[slide(0, 70, 520, 400), slide(80, 50, 520, 440)] };
    };
    match feat {
        Feat::Breaks => {
            const {
                &[
                    slide(0, 180, 220, 55),
                    slide(0, 50, 2400, 900),
                    slide(70, 40, 3100, 2000),
                    slide(130, 40, 2600, 1700),
                ]
            }
        }
        Feat::Squashes => const { &[slide(0, 200, 180, 50), slide(60, 140, 1500, 500)] },
        Feat::Covers => const { &[slide(0, 130, 350, 1300), slide(120, 110, 260, 120)] },
        Feat::Disproves => {
            const { &[slide(0, 90, 200, 110), note(90, 170, 147), note(90, 170, 156)] }
        }
        Feat::Snips => const { &[slide(0, 45, 4200, 2400), slide(110, 45, 4600, 2600)] },
        Feat::Saws => {
            const {
                &[
                    slide(0, 90, 170, 260),
                    slide(0, 90, 181, 277),
                    slide(85, 90, 260, 170),
                    slide(85, 90, 277, 181),
                    slide(170, 90, 170, 260),
                    slide(170, 90, 181, 277),
                ]
            }
        }
        Feat::Poisons => {
            const { &[slide(0, 70, 400, 800), slide(70, 70, 330, 660), slide(140, 110, 260, 520)] }
        }
        Feat::Eats => {
            const { &[slide(0, 60, 500, 160), slide(90, 60, 500, 160), slide(180, 80, 200, 420)] }
        }
        Feat::Vaporises => const { &[slide(0, 260, 3000, 200), slide(30, 230, 2000, 150)] },
    }
}
