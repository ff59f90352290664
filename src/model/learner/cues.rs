//! The cues. Their fitted weights are in `weights.rs`, in the same order.

use super::cue::Summary::{Commonest, Rarest, Shares};
use super::cue::{Cue, Summary};
use super::history::Context::{Every, Last, Longest};
use super::history::Stream::{Both, Computer, Person, Steps, Story};
use super::history::{Context, Stream};

/// The part of a cue's record that survives a round.
const SLOW: f32 = 0.999;
const FAST: f32 = 0.92;

/// A save holds two records for each row, in this order. Adding, removing or moving a row needs a
/// new version of the save.
pub static RECORDED: [(Cue, f32); 44] = [
    (cue(Last(Person, 0), Person, 0.0, Commonest), SLOW),
    (cue(Last(Person, 0), Person, 1.0, Commonest), SLOW),
    (cue(Last(Person, 0), Person, 1.0, Rarest), SLOW),
    (cue(Last(Person, 0), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Person, 0), Steps, 0.6, Shares), SLOW),
    (cue(Last(Person, 0), Steps, 0.0, Commonest), SLOW),
    (cue(Last(Person, 0), Steps, 1.0, Rarest), SLOW),
    (cue(Last(Person, 1), Person, 0.9, Shares), SLOW),
    (cue(Last(Person, 1), Person, 1.0, Commonest), SLOW),
    (cue(Last(Person, 1), Person, 1.0, Rarest), SLOW),
    (cue(Last(Person, 1), Computer, 0.6, Shares), SLOW),
    (cue(Last(Person, 1), Computer, 0.9, Shares), SLOW),
    (cue(Last(Person, 2), Person, 0.6, Shares), SLOW),
    (cue(Last(Person, 2), Person, 0.9, Shares), SLOW),
    (cue(Last(Person, 2), Person, 1.0, Shares), SLOW),
    (cue(Last(Person, 2), Computer, 0.6, Shares), SLOW),
    (cue(Last(Person, 2), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Person, 3), Person, 0.6, Shares), SLOW),
    (cue(Last(Person, 3), Computer, 1.0, Commonest), SLOW),
    (cue(Longest(Person), Person, 0.0, Commonest), SLOW),
    (cue(Last(Computer, 1), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Computer, 2), Computer, 0.6, Shares), SLOW),
    (cue(Last(Computer, 2), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Computer, 3), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Both, 1), Person, 0.0, Commonest), SLOW),
    (cue(Last(Both, 1), Person, 1.0, Rarest), SLOW),
    (cue(Last(Both, 1), Computer, 0.6, Shares), SLOW),
    (cue(Last(Both, 1), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Both, 1), Computer, 1.0, Rarest), SLOW),
    (cue(Last(Both, 2), Computer, 1.0, Shares), SLOW),
    (cue(Last(Both, 2), Computer, 1.0, Commonest), SLOW),
    (cue(Last(Both, 3), Computer, 1.0, Commonest), SLOW),
    (cue(Longest(Both), Computer, 0.0, Commonest), SLOW),
    (cue(Last(Steps, 1), Steps, 0.0, Commonest), SLOW),
    (cue(Last(Steps, 2), Steps, 0.6, Shares), SLOW),
    (cue(Last(Steps, 2), Steps, 1.0, Commonest), SLOW),
    (cue(Last(Steps, 4), Steps, 1.0, Commonest), SLOW),
    (cue(Longest(Steps), Steps, 0.0, Commonest), SLOW),
    (cue(Last(Story, 1), Steps, 1.0, Shares), SLOW),
    (cue(Every(2), Person, 0.6, Shares), SLOW),
    (cue(Every(2), Person, 0.0, Commonest), FAST),
    (cue(Every(3), Person, 0.0, Commonest), SLOW),
    (cue(Every(6), Steps, 1.0, Shares), SLOW),
    (cue(Every(6), Steps, 0.0, Commonest), SLOW),
];

/// These count the same for everyone, so a save holds nothing for them.
pub static UNRECORDED: [Cue; 40] = [
    cue(Last(Person, 0), Person, 0.0, Shares),
    cue(Last(Person, 0), Person, 0.6, Shares),
    cue(Last(Person, 0), Person, 0.9, Shares),
    cue(Last(Person, 0), Person, 1.0, Shares),
    cue(Last(Person, 1), Person, 0.0, Shares),
    cue(Last(Person, 1), Person, 0.6, Shares),
    cue(Last(Person, 1), Person, 1.0, Shares),
    cue(Last(Person, 2), Person, 0.0, Shares),
    cue(Last(Person, 3), Person, 0.0, Shares),
    cue(Last(Person, 3), Person, 0.9, Shares),
    cue(Last(Person, 3), Person, 1.0, Shares),
    cue(Last(Person, 4), Person, 0.0, Shares),
    cue(Last(Person, 4), Person, 0.9, Shares),
    cue(Last(Person, 4), Person, 1.0, Shares),
    cue(Last(Steps, 0), Steps, 0.0, Shares),
    cue(Last(Steps, 0), Steps, 0.6, Shares),
    cue(Last(Steps, 0), Steps, 0.9, Shares),
    cue(Last(Steps, 0), Steps, 1.0, Shares),
    cue(Last(Steps, 1), Steps, 0.0, Shares),
    cue(Last(Steps, 1), Steps, 0.6, Shares),
    cue(Last(Steps, 1), Steps, 0.9, Shares),
    cue(Last(Steps, 1), Steps, 1.0, Shares),
    cue(Last(Steps, 2), Steps, 0.0, Shares),
    cue(Last(Steps, 2), Steps, 0.9, Shares),
    cue(Last(Steps, 2), Steps, 1.0, Shares),
    cue(Last(Steps, 3), Steps, 0.0, Shares),
    cue(Last(Steps, 3), Steps, 0.9, Shares),
    cue(Last(Steps, 3), Steps, 1.0, Shares),
    cue(Last(Steps, 4), Steps, 0.0, Shares),
    cue(Last(Steps, 4), Steps, 0.9, Shares),
    cue(Last(Steps, 4), Steps, 1.0, Shares),
    cue(Last(Computer, 1), Person, 0.9, Shares),
    cue(Last(Computer, 2), Person, 0.9, Shares),
    cue(Last(Both, 1), Person, 0.9, Shares),
    cue(Last(Both, 2), Person, 0.9, Shares),
    cue(Last(Both, 3), Person, 1.0, Shares),
    cue(Last(Story, 1), Steps, 0.8, Shares),
    cue(Last(Story, 2), Steps, 1.0, Shares),
    cue(Last(Person, 7), Person, 0.6, Shares),
    cue(Last(Steps, 7), Steps, 0.6, Shares),
];

const fn cue(context: Context, counted: Stream, fade: f32, summary: Summary) -> Cue {
    Cue { context, counted, fade, summary }
}
