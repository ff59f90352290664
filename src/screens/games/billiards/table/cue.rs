//! The two long controls: the handle that draws the cue back, and the wheel for fine aim.

use super::Props;
use super::pad::Pad;
use crate::model::games::billiards::flow::{Dial, Move, decimal, pull_of_speed, speed_of_pull};
use crate::model::games::billiards::physics::Stroke;
use crate::screens::games::billiards::gestures::{Drag, Phase};
use crate::screens::prelude::*;
use crate::store::games::billiards::{AtTable, Pull, ViewingAction};

/// The share of the track that the handle travels.
const TRAVEL: f64 = 0.8;
/// A pull shorter than this many pixels is a tap, and one further aside than this has let go.
const LEAST_PULL: f64 = 20.0;
const MOST_ASIDE: f64 = 160.0;
/// A pull this near to the mark takes its speed exactly.
const SNAP: f64 = 0.025;
/// At a table's length, one pixel moves the aim by a third of a millimetre.
const DEGREES_PER_PIXEL: f64 = 0.01;

#[component]
pub fn Handle(Props { table }: &Props) -> Html {
    let store = use_store();
    let along = |speed| format!("{}%", decimal(pull_of_speed(speed) * TRAVEL * 100.0));
    let handle = along(if table.is_drawn() { table.stroke().speed } else { 0.0 });
    let on_drag = {
        let table = table.clone();
        move |drag| pull(&store, &table, drag)
    };
    html! {
        <Slider {table} dial={Dial::Power} {on_drag}>
            <svg aria-hidden="true">
                <rect class="charge" width="100%" height={handle.clone()} />
                <svg y={along(table.aim().stroke.speed)}><path class="mark" d="M0 28h200" /></svg>
                <svg x="50%" y={handle}><use href="#cue-handle" /></svg>
            </svg>
        </Slider>
    }
}

fn pull(store: &Store, table: &AtTable, drag: Drag) {
    let stroke = table.aim().stroke;
    let is_held = matches!(table.viewing.pull, Some(Pull::Hand(_)));
    let speed = pulled_speed(drag, stroke.speed);
    match drag.phase {
        _ if !table.can_shoot() => {}
        // The lower half is out of the handle's reach, so a sleeve that brushes it does nothing.
        Phase::Down if drag.start.y < drag.size.y / 2.0 => {
            store.dispatch(ViewingAction::Pull(Some(Pull::Hand(None))));
        }
        Phase::Move if is_held => store.dispatch(ViewingAction::Pull(Some(Pull::Hand(speed)))),
        phase => {
            store.dispatch(ViewingAction::Pull(None));
            if let Some(speed) = speed.filter(|_| is_held && phase == Phase::Up) {
                store.dispatch(Move::Aim(Stroke { speed, ..stroke }));
                store.dispatch(Move::Strike);
            }
        }
    }
}

fn pulled_speed(drag: Drag, marked: f64) -> Option<f64> {
    let moved = drag.now - drag.start;
    let pull = moved.y / (drag.size.y * TRAVEL);
    let is_on_mark = (pull - pull_of_speed(marked)).abs() < SNAP;
    (moved.y >= LEAST_PULL && moved.x.abs() <= MOST_ASIDE)
        .then(|| if is_on_mark { marked } else { speed_of_pull(pull) })
}

#[component]
pub fn Wheel(Props { table }: &Props) -> Html {
    let can_shoot = table.can_shoot();
    let on_drag = use_store().try_callback(move |drag: Drag| {
        let degrees = (drag.previous.y - drag.now.y) * DEGREES_PER_PIXEL;
        (can_shoot && drag.phase == Phase::Move).then_some(Move::Turn(degrees.to_radians()))
    });
    let rolled = -Dial::Direction.read(table.stroke()) / DEGREES_PER_PIXEL;
    html! {
        <Slider {table} dial={Dial::Direction} {on_drag}>
            <svg aria-hidden="true">
                <line x1="50%" x2="50%" y2="100%" stroke-dashoffset={decimal(rolled)} />
            </svg>
            <Icon symbol="turn-left" /><Icon symbol="turn-right" />
        </Slider>
    }
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    table: AtTable,
    dial: Dial,
    on_drag: Callback<Drag>,
    children: Html,
}

/// The arrow keys work wherever the focus is, so a slider needs no keys of its own.
#[component]
fn Slider(SliderProps { table, dial, on_drag, children }: &SliderProps) -> Html {
    let words = use_words();
    let value = dial.rounded(table.stroke());
    let (class, name, most) = match dial {
        Dial::Power => ("slider power", words.get("tool-power"), "9"),
        _ => ("slider wheel", words.get("tool-fine-aim"), "360"),
    };
    html! {
        <div
            {class}
            hidden={*dial != Dial::Power && !table.viewing.shows_wheel}
            role="slider"
            tabindex="0"
            aria-label={&name}
            aria-valuemax={most}
            aria-valuenow={value.to_string()}
            aria-disabled={(!table.can_shoot()).to_string()}
        >
            <Pad {on_drag}>{ children.clone() }</Pad>
        </div>
    }
}
