//! What is printed.

use parlour::model::games::billiards::physics::{Ball, Event, EventKind, Shot, Table};
use serde::Serialize;
use serde_json::Value;

use crate::input::Start;

#[derive(Serialize)]
pub struct Report<'a> {
    pub shots: Vec<Outcome<'a>>,
}

#[derive(Serialize)]
pub struct Outcome<'a> {
    id: &'a Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    events: Option<Vec<Happening>>,
    rest: Vec<Resting>,
    pocketed: Vec<u8>,
    off_table: Vec<u8>,
    t_end: f64,
}

#[derive(Serialize)]
struct Happening {
    kind: &'static str,
    t: f64,
    balls: Vec<u8>,
    after: Vec<Moving>,
}

#[derive(Serialize)]
struct Moving {
    id: u8,
    pos: [f64; 3],
    vel: [f64; 3],
    spin: [f64; 3],
}

#[derive(Serialize)]
struct Resting {
    id: u8,
    pos: [f64; 3],
}

impl<'a> Outcome<'a> {
    pub fn new(start: &'a Start, table: &Table, shot: &Shot, with_events: bool) -> Self {
        Self {
            id: &start.id,
            events: with_events.then(|| shot.events().iter().map(Happening::new).collect()),
            rest: (shot.rest().iter())
                .map(|(ball, place)| Resting {
                    id: ball.number(),
                    pos: place.extend(table.radius()).into(),
                })
                .collect(),
            pocketed: shot.pocketed().map(|(ball, _)| ball.number()).collect(),
            off_table: shot.off_table().map(Ball::number).collect(),
            t_end: shot.duration(),
        }
    }
}

impl Happening {
    fn new(event: &Event) -> Self {
        let kind = match event.kind {
            EventKind::Collision(_) => "ball",
            EventKind::Cushion(_) => "cushion",
            EventKind::Slate => "slate",
            EventKind::Pocket(_) => "pocket",
            EventKind::OffTable => "off_table",
            EventKind::Rolls => "roll",
            EventKind::Spins => "spin",
            EventKind::Rests => "rest",
        };
        let after = event.after().map(|(ball, state)| Moving {
            id: ball.number(),
            pos: state.position.into(),
            vel: state.velocity.into(),
            spin: state.spin.into(),
        });
        let after: Vec<_> = after.collect();
        Self { kind, t: event.time, balls: after.iter().map(|ball| ball.id).collect(), after }
    }
}
